import type { Side } from '../engine/combatant.ts';
import type { Id } from '../engine/fields.ts';
import { sceneOf, type TableState } from '../engine/state.ts';
import type { Square } from '../engine/step.ts';
import { type Layout, layoutOf } from './layout.ts';
import { type Footprint, footprintAt } from './squares.ts';

/** What the ground allows, whoever stands on it. Every path, throw and shot asks this and nothing else. */
export interface Terrain {
  canStand(token: Footprint): boolean;
  /** For a step to one of the eight squares around. */
  canStep(from: Square, to: Square, size: number): boolean;
  inSight(from: Footprint, to: Footprint): boolean;
}

export function anySquare({ x, y, size }: Footprint, holds: (x: number, y: number) => boolean): boolean {
  for (let down = 0; down < size; down++) for (let across = 0; across < size; across++) if (holds(x + across, y + down)) return true;
  return false;
}

export function inSight(layout: Layout, from: Footprint, to: Footprint): boolean {
  if (from.size === 1 && to.size === 1) return layout.isClear(from.x, from.y, to.x, to.y);
  return layout.isOpen || anySquare(from, (x, y) => anySquare(to, (toX, toY) => layout.isClear(x, y, toX, toY)));
}

/** The party finds its way only through what it has explored, so that no path or refusal tells it what lies beyond. */
export function terrainOf(state: TableState, thing: { scene: Id; side?: Side }): Terrain {
  const layout = layoutOf(state, thing.scene);
  const inFog = thing.side === 'party' && thing.scene === state.table.scene && sceneOf(state, thing).fog !== 'off';
  const isBarred = (x: number, y: number): boolean => !layout.isFloor(x, y) || (inFog && !layout.isExplored(x, y));
  const isSplit = (x: number, y: number): boolean =>
    anySquare({ x, y, size: 2 }, (fromX, fromY) => anySquare({ x, y, size: 2 }, (toX, toY) => !layout.isClear(fromX, fromY, toX, toY)));
  // A wall anywhere under a large token splits one of the two by two blocks that it is made of.
  const straddles = (token: Footprint): boolean =>
    token.size > 1 && !layout.isOpen && anySquare(footprintAt(token, token.size - 1), isSplit);
  const canStand = (token: Footprint): boolean => !anySquare(token, isBarred) && !straddles(token);
  return {
    canStand,
    canStep: (from, to, size) =>
      size === 1
        ? !isBarred(to.x, to.y) && layout.isClear(from.x, from.y, to.x, to.y)
        : canStand(footprintAt(to, size)) &&
          !anySquare(footprintAt(from, size), (x, y) => !layout.isClear(x, y, x + to.x - from.x, y + to.y - from.y)),
    inSight: (from, to) => inSight(layout, from, to),
  };
}
