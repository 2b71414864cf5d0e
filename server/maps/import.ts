import type { MapPlan } from '../../shared/board/plan.ts';
import type { Square } from '../../shared/engine/step.ts';
import { BadInput } from '../../shared/formats/bad-input.ts';
import { type MapOptions, readPicture } from '../../shared/formats/maps/picture.ts';
import { readMap } from '../../shared/formats/maps/read.ts';
import type { ReadMap } from '../../shared/formats/maps/scene.ts';
import { MAP_BYTES } from '../../shared/protocol.ts';
import { cutTiles, type PlacedPicture, type Tile } from './cut.ts';
import { readMapJson } from './map-json.ts';
import { damaged, isPicture, opened, sizeOf } from './picture.ts';

export interface ImportedMap {
  plan: MapPlan;
  entrance?: Square;
  /** Empty for a map with no picture. */
  tiles: Tile[];
  /** The grid is a guess: ask for `columns` or `grid`, and import again. */
  needsGrid: boolean;
}

type OpenedMap = ReadMap & { needsGrid: boolean; picture?: PlacedPicture };

async function openJson(bytes: Buffer, fileName: string): Promise<OpenedMap> {
  const { json, image } = await readMapJson(bytes);
  const map = { ...readMap(json, fileName), needsGrid: false };
  const { placement, plan } = map;
  if (!placement) return map;
  if (!isPicture(image)) {
    const why = image.length > 0 ? 'The picture is only named in this file, or is not a PNG, JPEG or WebP' : 'This file holds no picture';
    plan.notices.unshift(`${why}, so only walls and doors are drawn.`);
    return map;
  }
  const pixels = await sizeOf(image);
  if (Math.abs(pixels.width / placement.width / (pixels.height / placement.height) - 1) > 0.02) {
    plan.notices.unshift(
      `Stretched the picture, ${pixels.width} by ${pixels.height} pixels, to fit the map. Check that the walls line up.`,
    );
  }
  return { ...map, picture: { bytes: image, pixels, placement } };
}

async function open(file: Uint8Array, options: MapOptions): Promise<OpenedMap> {
  if (file.length > MAP_BYTES) throw new BadInput(`This is larger than the limit of ${Math.round(MAP_BYTES / 1e6)} MB.`);
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  if (!isPicture(bytes)) return openJson(bytes, options.fileName);
  const pixels = await sizeOf(bytes);
  const map = readPicture(pixels, options);
  return { ...map, picture: map.placement && { bytes, pixels, placement: map.placement } };
}

/** All that an import would give but the tiles. The picture is still decoded, so that a damaged one is refused here too. */
export async function inspectMap(bytes: Uint8Array, options: MapOptions): Promise<OpenedMap> {
  const map = await open(bytes, options);
  if (map.picture) await opened(map.picture.bytes).resize(64, 64, { fit: 'fill' }).raw().toBuffer().catch(damaged);
  return map;
}

let queue: Promise<unknown> = Promise.resolve();

/** Tells the format by content. Imports run one at a time, since each holds a whole decoded picture. */
export function importMap(bytes: Uint8Array, options: MapOptions): Promise<ImportedMap> {
  const imported = queue.then(async () => {
    const { plan, entrance, needsGrid, picture } = await open(bytes, options);
    return { plan, entrance, needsGrid, tiles: picture ? await cutTiles(picture, plan) : [] };
  });
  const forget = (): void => {};
  queue = imported.then(forget, forget);
  return imported;
}
