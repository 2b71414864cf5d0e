import type { Id } from '../engine/fields.ts';
import { sceneOf, type TableState } from '../engine/state.ts';
import type { Square } from '../engine/step.ts';
import { type Covered, footprintAt } from './squares.ts';
import { Terrain } from './terrain.ts';

const ROOM_TO_GATHER = 8;

/** The free square nearest to `near` for a token of this size, if the scene has one. */
export function freeSquare(state: TableState, scene: Id, near: Square, size: number, taken: Covered): Square | undefined {
  const { width, height } = sceneOf(state, { scene });
  const terrain = new Terrain(state, { scene });
  const centre = { x: Math.min(near.x, width - 1), y: Math.min(near.y, height - 1) };
  const away = ({ x, y }: Square): number => Math.abs(x - centre.x) * 1.01 + Math.abs(y - centre.y);
  let beyondAWall: Square | undefined;
  for (let radius = 0; radius < Math.max(width, height); radius++) {
    const ring: Square[] = [];
    // Negating 0 gives -0, after which V8 keeps every coordinate as a boxed float.
    const back = 0 - radius;
    for (let offset = back; offset <= radius; offset++) {
      for (const edge of [radius, back]) {
        ring.push({ x: centre.x + offset, y: centre.y + edge }, { x: centre.x + edge, y: centre.y + offset });
      }
    }
    const free = ring
      .filter((square) => terrain.canStand(footprintAt(square, size)) && !taken.touches(square, size))
      .sort((a, b) => away(a) - away(b));
    // A group should not spill through a wall into the next room.
    const inView = free.find((square) => terrain.inSight(footprintAt(centre, 1), footprintAt(square, size)));
    if (inView) return inView;
    beyondAWall ??= free[0];
    if (beyondAWall && radius >= ROOM_TO_GATHER) break;
  }
  return beyondAWall;
}

/** Where a side gathers when nobody says: the party where it comes in, and the foes just past the middle. */
export function musterPoint(state: TableState, scene: Id, side: 'party' | 'foes'): Square {
  const { width, height, x, y } = sceneOf(state, { scene });
  return side === 'party' ? { x, y } : { x: Math.floor(width / 2) + 3, y: Math.floor(height / 2) };
}
