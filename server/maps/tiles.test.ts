import sharp from 'sharp';
import { expect, test } from 'vitest';
import { importMap } from './import.ts';
import { renderTile } from './tiles.ts';

const known = Array.from({ length: 64 }, (_, square) => square % 3 === 0);

/** One tile of noise, in which the squares that are not known depend on `secret`. */
async function tileOf(cell: number, secret: number): Promise<Uint8Array> {
  const side = cell * 8;
  const pixels = new Uint8Array(side * side * 3).map((_, index) => {
    const [x, y] = [Math.floor(index / 3) % side, Math.floor(index / 3 / side)];
    return Math.imul(index + (known[Math.floor(y / cell) * 8 + Math.floor(x / cell)] ? 0 : secret), 2654435761) >>> 24;
  });
  const png = await sharp(pixels, { raw: { width: side, height: side, channels: 3 } })
    .png()
    .toBuffer();
  return (await importMap(png, { fileName: '', columns: 8 })).tiles[0]?.[1] ?? new Uint8Array();
}

test.each([10, 32, 50, 70, 150, 270])(
  'at %i pixels a square, pictures that differ only in unknown squares give the same bytes',
  async (cell) => {
    const [one, other] = [await tileOf(cell, 1), await tileOf(cell, 2)];
    expect(Buffer.compare(one, other)).not.toBe(0);
    for (const size of [undefined, 12])
      expect(Buffer.compare((await renderTile(one, known, size)).bytes, (await renderTile(other, known, size)).bytes)).toBe(0);
  },
);

test('known squares are opaque and the rest clear', async () => {
  const alpha = await sharp((await renderTile(await tileOf(32, 1), known, undefined)).bytes)
    .extractChannel('alpha')
    .raw()
    .toBuffer();
  expect(alpha.every((value, index) => value === (known[(index >> 13) * 8 + ((index % 256) >> 5)] ? 255 : 0))).toBe(true);
});

test.each([
  [16, 128],
  [64, 256],
])('asked for %i pixels a square, a tile of 32 is %i wide', async (size, width) => {
  for (const [squares, format] of [
    [known, 'webp'],
    [known.map(() => true), 'jpeg'],
  ]) {
    const { type, bytes } = await renderTile(await tileOf(32, 1), squares, size);
    expect({ type, ...(await sharp(bytes).metadata()) }).toMatchObject({ type: format, format, width });
  }
});
