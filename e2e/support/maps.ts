import sharp from 'sharp';

const PIXELS = 32;

/** Two rooms of 6 by 6 squares with a door between them. Only the far one has any red in it. */
export async function twoRooms(): Promise<{ name: string; mimeType: string; buffer: Buffer }> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${12 * PIXELS}" height="${6 * PIXELS}" viewBox="0 0 12 6">
    <rect width="6" height="6" fill="#4a7a5a"/><rect x="6" width="6" height="6" fill="#f00"/></svg>`;
  const points = (...pairs: number[][]) => pairs.map(([x, y]) => ({ x, y }));
  const map = {
    format: 0.3,
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 12, y: 6 }, pixels_per_grid: PIXELS },
    line_of_sight: [points([6, 0], [6, 3]), points([6, 4], [6, 6]), points([9.123, 0.5], [9.123, 1.5])],
    portals: [{ bounds: points([6, 3], [6, 4]), closed: true }],
    image: (await sharp(Buffer.from(svg)).png().toBuffer()).toString('base64'),
  };
  return { name: 'Two rooms.dd2vtt', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(map)) };
}

/** Counts colour under transparency too, since that could be recovered. */
export async function hasRed(picture: Buffer): Promise<boolean> {
  const pixels = await sharp(picture).ensureAlpha().raw().toBuffer();
  return pixels.some((red, at) => at % 4 === 0 && red > 150 && (pixels[at + 1] as number) < 70);
}
