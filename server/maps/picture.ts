import sharp, { type Sharp } from 'sharp';
import { BadInput } from '../../shared/formats/bad-input.ts';
import type { Pixels } from '../../shared/formats/maps/picture.ts';

// No picture is opened twice, so its cache would only hold on to memory.
sharp.cache(false);

export const PICTURE_SIDE = 16_000;

/** PNG, JPEG or WebP by its first bytes. Nothing else reaches a decoder: an SVG, for one, could name other files. */
export const isPicture = (bytes: Buffer): boolean => /^(89504e470d0a1a0a|ffd8ff|52494646.{8}57454250)/.test(bytes.toString('hex', 0, 12));

/** Upright. A decoder's mere warnings, which many honest files raise, are let pass. */
export const opened = (bytes: Buffer): Sharp => sharp(bytes, { autoOrient: true, failOn: 'error', limitInputPixels: PICTURE_SIDE ** 2 });

export function damaged(cause: unknown): never {
  throw new BadInput('The picture is damaged or cut short. Export or download it again.', { cause });
}

/** Reads only the header, so that a picture too large is refused before any work. */
export async function sizeOf(bytes: Buffer): Promise<Pixels> {
  const { width, height } = (await sharp(bytes, { failOn: 'error', limitInputPixels: false }).metadata().catch(damaged)).autoOrient;
  if (Math.max(width, height) <= PICTURE_SIDE) return { width, height };
  throw new BadInput(`The picture is ${width} by ${height} pixels. The limit is ${PICTURE_SIDE.toLocaleString('en')} a side.`);
}
