import type { Side } from '../engine/combatant.ts';
import type { Id } from '../engine/fields.ts';
import { sceneOf, type TableState } from '../engine/state.ts';
import type { Square } from '../engine/step.ts';
import { type Layout, layoutOf } from './layout.ts';
import { type Footprint, footprintAt } from './squares.ts';

export function anySquare({ x, y, size }: Footprint, holds: (x: number, y: number) => boolean): boolean {
  for (let down = 0; down < size; down++) for (let across = 0; across < size; across++) if (holds(x + across, y + down)) return true;
  return false;
}

export function inSight(layout: Layout, from: Footprint, to: Footprint): boolean {
  if (from.size === 1 && to.size === 1) return layout.isClear(from.x, from.y, to.x, to.y);
  return layout.isOpen || anySquare(from, (x, y) => anySquare(to, (toX, toY) => layout.isClear(x, y, toX, toY)));
}

/** What the ground allows, whoever stands on it. Every path, throw and shot asks this and nothing else. */
export class Terrain {
  private readonly layout: Layout;
  /** The party finds its way only through what it has explored, so that no path or refusal tells it what lies beyond. */
  private readonly inFog: boolean;

  constructor(state: TableState, thing: { scene: Id; side?: Side }) {
    this.layout = layoutOf(state, thing.scene);
    this.inFog = thing.side === 'party' && thing.scene === state.table.scene && sceneOf(state, thing).fog !== 'off';
  }

  canStand(token: Footprint): boolean {
    return !anySquare(token, (x, y) => this.isBarred(x, y)) && !this.straddles(token);
  }

  /** For a step to one of the eight squares around. */
  canStep(from: Square, to: Square, size: number): boolean {
    if (size === 1) return !this.isBarred(to.x, to.y) && this.layout.isClear(from.x, from.y, to.x, to.y);
    return (
      this.canStand(footprintAt(to, size)) &&
      !anySquare(footprintAt(from, size), (x, y) => !this.layout.isClear(x, y, x + to.x - from.x, y + to.y - from.y))
    );
  }

  inSight(from: Footprint, to: Footprint): boolean {
    return inSight(this.layout, from, to);
  }

  private isBarred(x: number, y: number): boolean {
    return !this.layout.isFloor(x, y) || (this.inFog && !this.layout.isExplored(x, y));
  }

  /** A wall anywhere under a large token splits one of the two by two blocks that it is made of. */
  private straddles(token: Footprint): boolean {
    const { layout } = this;
    const isSplit = (x: number, y: number): boolean =>
      anySquare({ x, y, size: 2 }, (fromX, fromY) => anySquare({ x, y, size: 2 }, (toX, toY) => !layout.isClear(fromX, fromY, toX, toY)));
    return token.size > 1 && !layout.isOpen && anySquare(footprintAt(token, token.size - 1), isSplit);
  }
}
