import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { BadInput } from '../../shared/formats/bad-input.ts';
import { MAP_BYTES } from '../../shared/protocol.ts';
import { importMap } from './import.ts';
import { readMapJson } from './map-json.ts';

const red = (width: number, height: number) => sharp({ create: { width, height, channels: 3, background: 'red' } });
const uvtt = (image: string) => ({ resolution: { map_size: { x: 10, y: 4 }, pixels_per_grid: 32 }, image });
const imported = (file: unknown) => importMap(file instanceof Uint8Array ? file : Buffer.from(JSON.stringify(file)), { fileName: 'map' });

test.each(['png', 'jpeg', 'webp'] as const)('a %s in a Universal VTT file is cut into whole tiles', async (format) => {
  const { tiles, needsGrid } = await imported(uvtt((await red(320, 128).toFormat(format).toBuffer()).toString('base64')));
  expect([needsGrid, ...tiles.map(([part]) => part)]).toEqual([false, '0-0', '1-0']);
  for (const [, bytes] of tiles) expect(await sharp(bytes).metadata()).toMatchObject({ width: 256, height: 256 });
});

test.each(['', 'C:\\maps\\mill.png'])('an image of %j gives no tiles, and a notice', async (image) => {
  const { tiles, plan } = await imported(uvtt(image));
  expect(tiles).toEqual([]);
  expect(plan.notices[0]).toContain('only walls and doors');
});

test.each<[string, (text: string) => Buffer]>([
  ['plain', (text) => Buffer.from(text)],
  ['escaped', (text) => Buffer.from(text.replaceAll('/', '\\/').replaceAll('+', '\\u002B'))],
  ['in lines', (text) => Buffer.from(text.replace(/[\w+/]{76}/g, '$&\\r\\n'))],
  ['as a data address', (text) => Buffer.from(text.replace('"image":"', '"image" : "data:image/png;base64,'))],
  ['in UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
])('base64 longer than a slice is read whole: %s', async (_, write) => {
  const bytes = Buffer.alloc(2_500_001, Buffer.from([251, 255, 254, 7, 99, 250, 255]));
  const { json, image } = await readMapJson(write(JSON.stringify(uvtt(bytes.toString('base64')))));
  expect(image.equals(bytes)).toBe(true);
  expect(json).toEqual(uvtt(''));
});

test('a photograph is turned upright', async () => {
  const bytes = await red(350, 175).withMetadata({ orientation: 6 }).jpeg().toBuffer();
  const { plan, tiles } = await importMap(bytes, { fileName: 'photo.jpg', columns: 5 });
  expect([plan.width, plan.height, ...tiles.map(([part]) => part)]).toEqual([5, 10, '0-0', '0-1']);
});

test('a dragged square moves the picture onto the grid', async () => {
  const { tiles } = await importMap(await red(160, 160).png().toBuffer(), { fileName: '', grid: { cell: 32, left: 40, top: 64 } });
  const row = await sharp(tiles[0]?.[1]).extractChannel('red').raw().toBuffer();
  expect([23, 24, 183, 184].map((x) => (row[x] ?? 0) > 128)).toEqual([false, true, true, false]);
});

test('what cannot be used is refused with its cause, and the next import still runs', async () => {
  const png = await red(700, 700).png().toBuffer();
  await expect(imported(Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'))).rejects.toThrow('not a map');
  await expect(imported(png.subarray(0, png.length / 2))).rejects.toThrow('damaged or cut short');
  await expect(imported(await red(16_001, 8).png().toBuffer())).rejects.toThrow('16,000 a side');
  await expect(imported(new Uint8Array(MAP_BYTES + 1))).rejects.toThrow('larger than the limit');
  expect(await imported(png)).toMatchObject({ needsGrid: true, plan: { width: 10 } });
});

test('malformed JSON gives a plan that lies on its scene, or BadInput, and nothing else', async () => {
  const at = { x: 1, y: 0 };
  const files = [
    { ...uvtt(''), line_of_sight: [[at, { x: 3, y: 3 }]], portals: [{ bounds: [at, { x: 2, y: 2 }], closed: true }], lights: [] },
    {
      title: 'T',
      rects: [
        { ...at, w: 3, h: 3, rotunda: true },
        { x: 0, y: 1, w: 1, h: 1 },
      ],
      doors: [{ ...at, dir: at, type: 6 }],
      notes: [{ pos: at, text: 'N' }],
      columns: [at],
      water: [at],
    },
  ];
  const outcomes = { read: 0, refused: 0 };
  const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.integer({ min: -9, max: 250 }), fc.double());
  const property = fc.asyncProperty(fc.constantFrom(...files), fc.nat(40), junk, fc.nat(2000), async (file, place, value, length) => {
    let visited = 0;
    const text = JSON.stringify(file, (_, honest) => (visited++ === place ? value : honest)).slice(0, length);
    try {
      const { plan } = await imported(Buffer.from(text));
      for (const { x1, y1, x2, y2 } of [...plan.walls, ...plan.doors]) {
        expect(Math.min(x1, y1, x2, y2, plan.width - x1, plan.width - x2, plan.height - y1, plan.height - y2)).toBeGreaterThanOrEqual(0);
      }
      outcomes.read++;
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      outcomes.refused++;
    }
  });
  await fc.assert(property, { seed: 6, numRuns: 2000 });
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(200);
});

test.each([
  ['grey', (picture) => picture.toColourspace('b-w').png()],
  ['grey with transparency', (picture) => picture.ensureAlpha().toColourspace('b-w').png()],
  ['of 16 bits', (picture) => picture.toColourspace('rgb16').png()],
  ['with a palette', (picture) => picture.png({ palette: true })],
  ['in CMYK', (picture) => picture.toColourspace('cmyk').jpeg({ quality: 100 })],
])('a picture that is %s keeps each square in its place', async (_, save) => {
  const [cell, columns, rows] = [70, 10, 9];
  const isLight = (x, y) => (x * 3 + y * 5) % 7 < 3;
  const raw = { width: cell * columns, height: cell * rows, channels: 3 };
  const pixels = new Uint8Array(raw.width * raw.height * 3).map((_, at) =>
    isLight(Math.floor(((at / 3) % raw.width) / cell), Math.floor(at / 3 / raw.width / cell)) ? 255 : 0,
  );
  const { tiles } = await importMap(await save(sharp(pixels, { raw })).toBuffer(), { fileName: '', columns });
  expect(tiles).toHaveLength(4);
  for (const [part, bytes] of tiles) {
    const [left, top] = part.split('-').map((at) => at * 8);
    const green = await sharp(bytes).extractChannel('green').raw().toBuffer();
    const misplaced = green.filter((value, at) => {
      const [x, y] = [left + Math.floor((at % 576) / 72), top + Math.floor(at / 576 / 72)];
      return value > 128 !== (x < columns && y < rows && isLight(x, y));
    });
    expect(misplaced).toHaveLength(0);
  }
});
