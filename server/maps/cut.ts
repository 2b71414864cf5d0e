import { setImmediate as nextTurn } from 'node:timers/promises';
import sharp from 'sharp';
import { CHUNK } from '../../shared/engine/scenery.ts';
import type { Pixels } from '../../shared/formats/maps/picture.ts';
import type { Placement } from '../../shared/formats/maps/scene.ts';
import { damaged, opened } from './picture.ts';

/** JPEG codes each block of 8 by 8 pixels on its own, so squares made of whole blocks cannot bleed into each other. */
const BLOCK = 8;
const STORED = { quality: 90, chromaSubsampling: '4:4:4', optimiseCoding: false };
/** Half of Node's pool of threads, which files and the store need too. */
const ENCODERS = 2;
const RGB = 3;
/** A few milliseconds' work, after which other tables get their turn. */
const COPIES_AT_ONCE = 100_000;

export type Tile = [part: string, bytes: Uint8Array];

export interface PlacedPicture {
  bytes: Buffer;
  pixels: Pixels;
  placement: Placement;
}

/** So many pixels in a row that go from one place in the picture to one in a tile. */
interface Run {
  from: number;
  to: number;
  length: number;
}

/** One side of the picture: where it lies on the scene and how long it is, in squares and in pixels. */
interface Axis {
  offset: number;
  squares: number;
  pixels: number;
}

/** Each pixel takes the one under its centre, since smooth scaling would mix a square with its neighbours. */
function runsAlong({ offset, squares, pixels }: Axis, cell: number, tile: number): Run[] {
  const start = tile * CHUNK * cell - Math.round(offset * cell);
  const runs: Run[] = [];
  for (let at = Math.max(0, start); at < Math.min(Math.round(squares * cell), start + CHUNK * cell); at++) {
    const from = Math.min(pixels - 1, Math.floor(((at + 0.5) * pixels) / (squares * cell)));
    const last = runs.at(-1);
    if (last && last.from + last.length === from) last.length++;
    else runs.push({ from, to: at - start, length: 1 });
  }
  return runs;
}

/** A tile's pixels. Copying runs takes a fifth of the time of sharp's `affine`. */
class Canvas {
  readonly pixels: Uint8Array;
  /** The tile, and after it one line of the picture: a copy within a buffer is the cheapest kind. */
  private readonly memory: Uint8Array;

  constructor(
    private readonly picture: Uint8Array,
    private readonly pictureWidth: number,
    private readonly side: number,
  ) {
    this.memory = new Uint8Array((side * side + pictureWidth) * RGB);
    this.pixels = this.memory.subarray(0, side * side * RGB);
  }

  async paint(across: Run[], down: Run[]): Promise<void> {
    this.pixels.fill(0);
    let copies = 0;
    for (const { from, to, length } of across.length > 0 ? down : []) {
      for (let row = 0; row < length; row++) {
        this.paintRow(across, from + row, to + row);
        copies += across.length;
        if (copies < COPIES_AT_ONCE) continue;
        copies = 0;
        await nextTurn();
      }
    }
  }

  private paintRow(across: Run[], fromRow: number, toRow: number): void {
    const [first, last] = [across[0] as Run, across.at(-1) as Run];
    const [line, spare] = [fromRow * this.pictureWidth, this.side * this.side];
    this.memory.set(this.picture.subarray((line + first.from) * RGB, (line + last.from + last.length) * RGB), (spare + first.from) * RGB);
    for (const { from, to, length } of across)
      this.memory.copyWithin((toRow * this.side + to) * RGB, (spare + from) * RGB, (spare + from + length) * RGB);
  }
}

/** Cuts a picture into one tile for each chunk of a scene. What the picture does not cover is black. */
export async function cutTiles({ bytes, pixels, placement }: PlacedPicture, scene: { width: number; height: number }): Promise<Tile[]> {
  const own = Math.round(pixels.width / placement.width);
  const cell = Math.min(256, Math.max(16, Math.ceil(own / BLOCK) * BLOCK));
  const side = CHUNK * cell;
  const picture = await opened(bytes).flatten().toColourspace('srgb').raw().toBuffer().catch(damaged);
  const across = { offset: placement.left, squares: placement.width, pixels: pixels.width };
  const down = { offset: placement.top, squares: placement.height, pixels: pixels.height };

  const columns = Math.ceil(scene.width / CHUNK);
  const count = columns * Math.ceil(scene.height / CHUNK);
  const tiles: Tile[] = [];
  let next = 0;
  const encoder = async (): Promise<void> => {
    const canvas = new Canvas(picture, pixels.width, side);
    for (let index = next++; index < count; index = next++) {
      const [column, row] = [index % columns, Math.floor(index / columns)];
      await canvas.paint(runsAlong(across, cell, column), runsAlong(down, cell, row));
      const encoding = sharp(canvas.pixels, { raw: { width: side, height: side, channels: RGB } }).jpeg(STORED);
      tiles[index] = [`${column}-${row}`, await encoding.toBuffer()];
    }
  };
  await Promise.all(Array.from({ length: ENCODERS }, encoder));
  return tiles;
}
