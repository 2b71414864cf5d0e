import type { Segment } from '../../board/plan.ts';
import type { Square } from '../../engine/step.ts';
import { BadInput } from '../bad-input.ts';
import { MAP_LIMITS } from './scene.ts';

const thousandths = (value: number): number => Math.round(value * 1000);

/** Adding zero turns -0 into 0. */
export const rounded = (value: number): number => thousandths(value) / 1000 + 0;

export const between = (from: Square, to: Square): Segment => ({ x1: from.x, y1: from.y, x2: to.x, y2: to.y });

export const hasLength = ({ x1, y1, x2, y2 }: Segment): boolean => rounded(x1) !== rounded(x2) || rounded(y1) !== rounded(y2);

/** The part that lies on the scene, rounded, if it has any length (Liang and Barsky's method). */
export function clipped({ x1, y1, x2, y2 }: Segment, width: number, height: number): Segment | undefined {
  let from = 0;
  let to = 1;
  for (const [start, run, side] of [
    [x1, x2 - x1, width],
    [y1, y2 - y1, height],
  ] as const) {
    if (Math.abs(run) < 0.0005) {
      if (rounded(start) < 0 || rounded(start) > side) return undefined;
      continue;
    }
    from = Math.max(from, Math.min(-start / run, (side - start) / run));
    to = Math.min(to, Math.max(-start / run, (side - start) / run));
  }
  const x = (share: number): number => Math.min(width, Math.max(0, rounded(x1 + (x2 - x1) * share)));
  const y = (share: number): number => Math.min(height, Math.max(0, rounded(y1 + (y2 - y1) * share)));
  const part = { x1: x(from), y1: y(from), x2: x(to), y2: y(to) };
  return from < to && hasLength(part) ? part : undefined;
}

const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));

const order = (x1: number, y1: number, x2: number, y2: number): number => x1 - x2 || y1 - y2;

/** The same for all segments of one line. Whole thousandths keep it exact, so merging never moves a wall. */
function lineOf({ x1, y1, x2, y2 }: Segment): string {
  const across = thousandths(x2) - thousandths(x1);
  const down = thousandths(y2) - thousandths(y1);
  const unit = divisor(across, Math.abs(down));
  return `${across / unit} ${down / unit} ${(across * thousandths(y1) - down * thousandths(x1)) / unit}`;
}

/** Joins clipped segments that touch or overlap along one line, and refuses more than a scene may hold. */
export function mergedWalls(segments: Segment[]): Segment[] {
  const forwards = segments.map(({ x1, y1, x2, y2 }) =>
    order(x1, y1, x2, y2) < 0 ? { x1, y1, x2, y2 } : { x1: x2, y1: y2, x2: x1, y2: y1 },
  );
  const lastOn = new Map<string, Segment>();
  const walls: Segment[] = [];
  for (const next of forwards.sort((a, b) => order(a.x1, a.y1, b.x1, b.y1))) {
    const line = lineOf(next);
    const last = lastOn.get(line);
    if (!last || order(last.x2, last.y2, next.x1, next.y1) < 0) {
      lastOn.set(line, next);
      if (walls.push(next) > MAP_LIMITS.walls) {
        throw new BadInput(`This map has more than ${MAP_LIMITS.walls.toLocaleString('en')} wall segments. Export a smaller part of it.`);
      }
    } else if (order(last.x2, last.y2, next.x2, next.y2) < 0) {
      last.x2 = next.x2;
      last.y2 = next.y2;
    }
  }
  return walls;
}
