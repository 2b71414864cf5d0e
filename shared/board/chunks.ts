import type { Id } from '../engine/fields.ts';
import { CHUNK, type Chunk } from '../engine/scenery.ts';
import { find, type TableState } from '../engine/state.ts';

export const NO_SQUARES = '0'.repeat(CHUNK * CHUNK);
export const EVERY_SQUARE = '1'.repeat(CHUNK * CHUNK);

export const chunkOf = (coordinate: number): number => Math.floor(coordinate / CHUNK);
export const chunkId = (scene: Id, column: number, row: number): string => `${scene} ${column} ${row}`;
export const placeInChunk = (x: number, y: number): number => (y % CHUNK) * CHUNK + (x % CHUNK);

export const chunkAt = (state: TableState, scene: Id, x: number, y: number): Chunk | undefined =>
  find(state.chunks, chunkId(scene, chunkOf(x), chunkOf(y)));

export const isMarked = (chunk: Chunk | undefined, layer: 'floor' | 'explored', x: number, y: number): boolean =>
  chunk !== undefined && (layer === 'floor' ? chunk.floor : chunk.explored)[placeInChunk(x, y)] === '1';

/** Whether the table may know what is on a square. */
export function isCharted(state: TableState, scene: Id, x: number, y: number): boolean {
  if (scene !== state.table.scene) return false;
  return state.scenes[scene]?.fog === 'off' || isMarked(chunkAt(state, scene, x, y), 'explored', x, y);
}
