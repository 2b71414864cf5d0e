import type { Id } from '../engine/fields.ts';
import { sceneOf, type TableState } from '../engine/state.ts';
import type { Square } from '../engine/step.ts';
import { type Covered, footprintAt } from './squares.ts';
import { terrainOf } from './terrain.ts';

/** The free square nearest to `near` for a token of this size, if the scene has one. */
export function freeSquare(state: TableState, scene: Id, near: Square, size: number, taken: Covered): Square | undefined {
  const { width, height } = sceneOf(state, { scene });
  const terrain = terrainOf(state, { scene });
  const centre = { x: Math.min(near.x, width - 1), y: Math.min(near.y, height - 1) };
  const away = ({ x, y }: Square): number => Math.abs(x - centre.x) * 1.01 + Math.abs(y - centre.y);
  for (let radius = 0; radius < Math.max(width, height); radius++) {
    const ring: Square[] = [];
    for (let offset = -radius; offset <= radius; offset++) {
      for (const edge of [radius, -radius]) {
        ring.push({ x: centre.x + offset, y: centre.y + edge }, { x: centre.x + edge, y: centre.y + offset });
      }
    }
    const free = ring.filter((square) => terrain.canStand(footprintAt(square, size)) && !taken.touches(square, size));
    if (free.length > 0) return free.reduce((best, square) => (away(square) < away(best) ? square : best));
  }
  return undefined;
}

/** Where a side gathers when nobody says: six squares apart, across the middle. */
export function musterPoint(state: TableState, scene: Id, side: 'party' | 'foes'): Square {
  const { width, height } = sceneOf(state, { scene });
  return { x: Math.max(0, Math.floor(width / 2) + (side === 'party' ? -3 : 3)), y: Math.floor(height / 2) };
}
