import sharp from 'sharp';
import type { Pixels } from '../../shared/formats/maps/picture.ts';
import type { Placement } from '../../shared/formats/maps/scene.ts';
import { damaged, opened } from './picture.ts';

/** A tile covers this many squares each way. */
export const TILE_SQUARES = 8;
const WEBP = { quality: 82, effort: 0 };

/** JPEG codes each block of 8 by 8 pixels on its own, so squares made of whole blocks cannot bleed into each other. */
const BLOCK = 8;
const STORED = { quality: 90, chromaSubsampling: '4:4:4', optimiseCoding: false };
/** Half of Node's pool of threads, which files and the store need too. */
const ENCODERS = 2;

export type Tile = [part: string, bytes: Uint8Array];

export interface PlacedPicture {
  bytes: Buffer;
  pixels: Pixels;
  placement: Placement;
}

/** Cuts a picture into the tiles of a scene that is so many squares in size. What the picture does not cover is black. */
export async function cutTiles({ bytes, pixels, placement }: PlacedPicture, scene: { width: number; height: number }): Promise<Tile[]> {
  const own = Math.round(pixels.width / placement.width);
  const cell = Math.min(256, Math.max(16, Math.ceil(own / BLOCK) * BLOCK));
  const [across, down] = [(placement.width * cell) / pixels.width, (placement.height * cell) / pixels.height];
  const picture = opened(bytes).flatten().toColourspace('srgb');
  // Smooth scaling would mix each square with its neighbours. So would `resize`, which samples at a pixel's corner, not its centre.
  if (across !== 1 || down !== 1) picture.affine([across, 0, 0, down], { interpolator: 'nearest', odx: -0.5, ody: -0.5 });
  const { data, info } = await picture.raw().toBuffer({ resolveWithObject: true }).catch(damaged);
  const { width, height } = info;

  const side = TILE_SQUARES * cell;
  /** Along one axis: which of the picture's pixels a tile holds, and the padding on either side of them. */
  const span = (tile: number, offset: number, length: number) => {
    const start = tile * side - Math.round(offset * cell);
    const [from, to] = [Math.max(0, start), Math.min(length, start + side)];
    return { from, size: to - from, before: from - start, after: start + side - to };
  };
  const encode = (column: number, row: number): Promise<Buffer> => {
    const [x, y] = [span(column, placement.left, width), span(row, placement.top, height)];
    return sharp(data, { raw: { width, height, channels: info.channels }, limitInputPixels: false })
      .extract({ left: x.from, top: y.from, width: x.size, height: y.size })
      .extend({ left: x.before, right: x.after, top: y.before, bottom: y.after })
      .jpeg(STORED)
      .toBuffer();
  };

  const columns = Math.ceil(scene.width / TILE_SQUARES);
  const count = columns * Math.ceil(scene.height / TILE_SQUARES);
  const tiles: Tile[] = [];
  let next = 0;
  const encoder = async (): Promise<void> => {
    for (let index = next++; index < count; index = next++) {
      const [column, row] = [index % columns, Math.floor(index / columns)];
      tiles[index] = [`${column}-${row}`, await encode(column, row)];
    }
  };
  await Promise.all(Array.from({ length: ENCODERS }, encoder));
  return tiles;
}

/**
 * A stored tile as a WebP that holds only the squares that are `known`, 64 of them row by row.
 * The rest are wiped before scaling and encoding, since both would smear them into what is shown.
 */
export async function renderTile(stored: Uint8Array, known: boolean[], pixelsPerSquare: number | undefined): Promise<Buffer> {
  // With nothing to wipe, the JPEG can be decoded straight to a smaller size.
  if (pixelsPerSquare && known.length === TILE_SQUARES ** 2 && known.every(Boolean)) {
    const side = TILE_SQUARES * Math.round(pixelsPerSquare);
    return sharp(stored).resize(side, side, { withoutEnlargement: true }).webp(WEBP).toBuffer();
  }
  const { data, info } = await sharp(stored).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const cell = info.width / TILE_SQUARES;
  for (let square = 0; square < TILE_SQUARES ** 2; square++) {
    if (known[square]) continue;
    const [left, top] = [(square % TILE_SQUARES) * cell, Math.floor(square / TILE_SQUARES) * cell];
    for (let y = top; y < top + cell; y++) data.fill(0, (y * info.width + left) * 4, (y * info.width + left + cell) * 4);
  }
  const side = TILE_SQUARES * Math.max(1, Math.min(cell, Math.round(pixelsPerSquare ?? cell)));
  return sharp(data, { raw: { width: info.width, height: info.height, channels: 4 } })
    .resize(side, side)
    .webp(WEBP)
    .toBuffer();
}
