import sharp from 'sharp';
import { CHUNK } from '../../shared/engine/scenery.ts';

const WHOLE = { quality: 85, optimiseCoding: false };
const MASKED = { quality: 82, effort: 0 };

export interface RenderedTile {
  type: 'jpeg' | 'webp';
  bytes: Buffer;
}

/**
 * A stored tile with only the squares that are `known`, 64 of them row by row.
 * The rest are wiped before scaling and encoding, since both would smear them into what is shown.
 */
export async function renderTile(stored: Uint8Array, known: boolean[], pixelsPerSquare: number | undefined): Promise<RenderedTile> {
  // With nothing to wipe, it needs no transparency, and can be decoded straight to a smaller size.
  if (pixelsPerSquare && known.length === CHUNK ** 2 && known.every(Boolean)) {
    const side = CHUNK * Math.round(pixelsPerSquare);
    return { type: 'jpeg', bytes: await sharp(stored).resize(side, side, { withoutEnlargement: true }).jpeg(WHOLE).toBuffer() };
  }
  const { data, info } = await sharp(stored).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const cell = info.width / CHUNK;
  for (let square = 0; square < CHUNK ** 2; square++) {
    if (known[square]) continue;
    const [left, top] = [(square % CHUNK) * cell, Math.floor(square / CHUNK) * cell];
    for (let y = top; y < top + cell; y++) data.fill(0, (y * info.width + left) * 4, (y * info.width + left + cell) * 4);
  }
  const side = CHUNK * Math.max(1, Math.min(cell, Math.round(pixelsPerSquare ?? cell)));
  const masked = sharp(data, { raw: { width: info.width, height: info.height, channels: 4 } });
  return { type: 'webp', bytes: await masked.resize(side, side).webp(MASKED).toBuffer() };
}
