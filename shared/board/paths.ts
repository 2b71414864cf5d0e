import { type Combatant, hasFled } from '../engine/combatant.ts';
import { everyone, type TableState } from '../engine/state.ts';
import type { Square } from '../engine/step.ts';
import { Covered, keyOf, sameSquare } from './squares.ts';
import { Terrain } from './terrain.ts';

const DIRECTIONS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
] as const;

/** A path that bent round a hidden monster would give it away, so only its fellow foes allow for it. */
export function knowsOf(mover: Combatant, other: Combatant): boolean {
  return !(other.hidden || other.unseen) || (mover.side === 'foes' && other.side === 'foes');
}

const LARGEST = 3;
const LONGEST_DETOUR = 40;

/** The others who stand in its scene: at least those who are within so many squares. */
export function standingNear<C extends Combatant>(state: TableState<C>, one: C, within = Infinity): C[] {
  return everyone(state).filter(
    (other) =>
      Math.abs(other.x - one.x) <= within + LARGEST &&
      Math.abs(other.y - one.y) <= within + LARGEST &&
      other.id !== one.id &&
      !other.down &&
      !hasFled(other) &&
      other.scene === one.scene,
  );
}

interface Reached extends Square {
  from?: Reached;
  /** Length as the crow flies, which picks the straightest of equally short paths. */
  length: number;
}

function pathTo(end: Reached): Square[] {
  const path: Square[] = [];
  for (let at = end; at.from; at = at.from) path.push({ x: at.x, y: at.y });
  return path.reverse();
}

/** Where one combatant can walk, as far as it knows. Allies can be passed through, standing enemies cannot. */
export class Walker {
  private readonly terrain: Terrain;
  private readonly enemies = new Covered();
  private readonly allies = new Covered();

  /** It need know only of those within the longest walk that it will be asked about. */
  constructor(
    state: TableState,
    private readonly mover: Combatant,
    within = Infinity,
  ) {
    this.terrain = new Terrain(state, mover);
    for (const other of standingNear(state, mover, within)) {
      if (knowsOf(mover, other)) (other.side === mover.side ? this.allies : this.enemies).add(other);
    }
  }

  mayEndOn(square: Square): boolean {
    return !this.allies.touches(square, this.mover.size) && !this.enemies.touches(square, this.mover.size);
  }

  reachable(steps: number): Square[] {
    return [...this.rings(steps)].flat().filter((square) => this.mayEndOn(square));
  }

  /** A shortest path, without the square that it starts from. */
  route(to: Square, steps: number): Square[] | undefined {
    const least = Math.max(Math.abs(to.x - this.mover.x), Math.abs(to.y - this.mover.y));
    if (least > steps || !this.mayEndOn(to)) return undefined;
    const straight = this.straightTo(to, least);
    if (straight) return straight;
    // Round a corner is seldom much longer, and a search that knows how far it may stray is small.
    for (let most = least; ; most = Math.min(steps, most * 2 + 2)) {
      for (const ring of this.rings(most, to)) {
        const end = ring.find((square) => sameSquare(square, to));
        if (end) return pathTo(end);
      }
      if (most === steps) return undefined;
      if (most > LONGEST_DETOUR) return this.routeWhere((square) => sameSquare(square, to), steps);
    }
  }

  /** A shortest path to any square that will do. */
  routeWhere(willDo: (square: Square) => boolean, steps: number): Square[] | undefined {
    for (const ring of this.rings(steps)) {
      const [end] = ring.filter((square) => willDo(square) && this.mayEndOn(square)).sort((a, b) => a.length - b.length);
      if (end) return pathTo(end);
    }
    return undefined;
  }

  mayStep(from: Square, to: Square): boolean {
    if (Math.abs(to.x - from.x) > 1 || Math.abs(to.y - from.y) > 1) return false;
    return this.terrain.canStep(from, to, this.mover.size) && !this.enemies.touches(to, this.mover.size);
  }

  /** Most moves are in the open, where no search is needed. */
  private straightTo(to: Square, steps: number): Square[] | undefined {
    const { x, y } = this.mover;
    const path: Square[] = [];
    for (let step = 1; step <= steps; step++) {
      const square = { x: Math.round(x + ((to.x - x) * step) / steps), y: Math.round(y + ((to.y - y) * step) / steps) };
      if (!this.mayStep(path.at(-1) ?? this.mover, square)) return undefined;
      path.push(square);
    }
    return path;
  }

  /** The squares one step away, then two, and so on. With a goal, only those from which the steps left could reach it. */
  private *rings(steps: number, goal?: Square): Generator<Reached[]> {
    let ring: Reached[] = [{ x: this.mover.x, y: this.mover.y, length: 0 }];
    const passed = new Set([keyOf(this.mover.x, this.mover.y)]);
    for (let step = 0; step < steps && ring.length > 0; step++) {
      const found = new Map<number, Reached>();
      for (const from of ring) {
        for (const [across, down] of DIRECTIONS) {
          const key = keyOf(from.x + across, from.y + down);
          const astray = goal && Math.max(Math.abs(goal.x - from.x - across), Math.abs(goal.y - from.y - down)) >= steps - step;
          if (astray || passed.has(key)) continue;
          const to = { x: from.x + across, y: from.y + down, from, length: from.length + (across && down ? Math.SQRT2 : 1) };
          if (to.length < (found.get(key)?.length ?? Infinity) && this.mayStep(from, to)) found.set(key, to);
        }
      }
      for (const key of found.keys()) passed.add(key);
      ring = [...found.values()];
      yield ring;
    }
  }
}
