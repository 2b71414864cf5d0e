import { BadInput } from '../bad-input.ts';
import type { ReadMap } from './scene.ts';
import { readUvtt } from './uvtt.ts';
import { isFields } from './values.ts';
import { readWatabou } from './watabou.ts';

export const NOT_A_MAP =
  'This is not a map that Longreach reads. Use a Universal VTT file (.dd2vtt, .uvtt), the JSON of a One Page Dungeon, or a PNG, JPEG or WebP picture.';

/** Tells the format of parsed JSON by its content. */
export function readMap(file: unknown, fileName: string): ReadMap {
  if (isFields(file) && 'rects' in file) return readWatabou(file, fileName);
  if (isFields(file) && ('resolution' in file || 'line_of_sight' in file)) return readUvtt(file, fileName);
  throw new BadInput(NOT_A_MAP);
}
