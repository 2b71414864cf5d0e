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

export type Tile = [part: string, bytes: Uint8Array];

export interface PlacedPicture {
  bytes: Buffer;
  pixels: Pixels;
  placement: Placement;
}

/** Along one axis of a tile: where the picture begins, and from there on the byte at which each pixel's source lies. */
interface Samples {
  first: number;
  sources: Int32Array;
}

interface Axis {
  /** Where the picture lies on the scene, in squares. */
  offset: number;
  squares: number;
  pixels: number;
  /** The bytes from one pixel to the next. */
  stride: number;
}

/** Each pixel takes the one under its centre, since smooth scaling would mix a square with its neighbours. */
function samplesAlong({ offset, squares, pixels, stride }: Axis, cell: number, tile: number): Samples {
  const start = tile * CHUNK * cell - Math.round(offset * cell);
  const [from, to] = [Math.max(0, start), Math.min(Math.round(squares * cell), start + CHUNK * cell)];
  const sourceOf = (at: number): number => Math.min(pixels - 1, Math.floor(((at + 0.5) * pixels) / (squares * cell)));
  return { first: from - start, sources: Int32Array.from({ length: Math.max(0, to - from) }, (_, at) => sourceOf(from + at) * stride) };
}

/** sharp's `affine` does the same, but takes longer than decoding. A pixel moves as one word, so both buffers need a byte to spare. */
function sample(picture: DataView, { first, sources }: Samples, down: Samples, tile: DataView, side: number): void {
  for (const [row, line] of down.sources.entries()) {
    let to = ((down.first + row) * side + first) * RGB;
    for (let column = 0; column < sources.length; column++, to += RGB)
      tile.setInt32(to, picture.getInt32(line + (sources[column] as number), true), true);
    tile.setUint8(to, 0);
  }
}

/** Cuts a picture into one tile for each chunk of a scene. What the picture does not cover is black. */
export async function cutTiles({ bytes, pixels, placement }: PlacedPicture, scene: { width: number; height: number }): Promise<Tile[]> {
  const own = Math.round(pixels.width / placement.width);
  const cell = Math.min(256, Math.max(16, Math.ceil(own / BLOCK) * BLOCK));
  const side = CHUNK * cell;
  const decoded = await opened(bytes).flatten().toColourspace('srgb').extend({ bottom: 1 }).raw().toBuffer().catch(damaged);
  const picture = new DataView(decoded.buffer, decoded.byteOffset, decoded.length);
  const across = { offset: placement.left, squares: placement.width, pixels: pixels.width, stride: RGB };
  const down = { offset: placement.top, squares: placement.height, pixels: pixels.height, stride: RGB * pixels.width };

  const columns = Math.ceil(scene.width / CHUNK);
  const count = columns * Math.ceil(scene.height / CHUNK);
  const tiles: Tile[] = [];
  let next = 0;
  const encoder = async (): Promise<void> => {
    const tile = new Uint8Array(side * side * RGB + 1);
    for (let index = next++; index < count; index = next++) {
      const [column, row] = [index % columns, Math.floor(index / columns)];
      sample(picture, samplesAlong(across, cell, column), samplesAlong(down, cell, row), new DataView(tile.fill(0).buffer), side);
      const encoding = sharp(tile.subarray(0, -1), { raw: { width: side, height: side, channels: RGB } }).jpeg(STORED);
      tiles[index] = [`${column}-${row}`, await encoding.toBuffer()];
    }
  };
  await Promise.all(Array.from({ length: ENCODERS }, encoder));
  return tiles;
}
