import { FINE } from '../engine/scenery.ts';
import type { Square } from '../engine/step.ts';
import type { Segment } from './plan.ts';

// Segments here are in thousandths of a square.

export function segmentsIn(walls: readonly number[]): Segment[] {
  const segments: Segment[] = [];
  for (let at = 0; at < walls.length; at += 4) {
    segments.push({ x1: walls[at] as number, y1: walls[at + 1] as number, x2: walls[at + 2] as number, y2: walls[at + 3] as number });
  }
  return segments;
}

/** In a fixed order and without repeats, so that the list says nothing of how its pieces came to be. */
export function wallsOf(pieces: Segment[]): number[] {
  const sorted = pieces.toSorted((a, b) => a.x1 - b.x1 || a.y1 - b.y1 || a.x2 - b.x2 || a.y2 - b.y2);
  const walls: number[] = [];
  for (const [index, piece] of sorted.entries())
    if (!samePiece(piece, sorted[index - 1])) walls.push(piece.x1, piece.y1, piece.x2, piece.y2);
  return walls;
}

export const samePiece = (a: Segment, b: Segment | undefined): boolean => a.x1 === b?.x1 && a.y1 === b.y1 && a.x2 === b.x2 && a.y2 === b.y2;

function gridCrossings(from: number, to: number): number[] {
  const shares: number[] = [];
  for (let line = Math.floor(Math.min(from, to) / FINE) + 1; line * FINE < Math.max(from, to); line++)
    shares.push((line * FINE - from) / (to - from));
  return shares;
}

/** Cut wherever it crosses the grid. */
export function piecesOf({ x1, y1, x2, y2 }: Segment): Segment[] {
  if (x2 < x1 || (x2 === x1 && y2 < y1)) return piecesOf({ x1: x2, y1: y2, x2: x1, y2: y1 });
  const shares = [0, ...gridCrossings(x1, x2), ...gridCrossings(y1, y2), 1].sort((a, b) => a - b);
  const points = shares.map((share) => ({ x: Math.round(x1 + (x2 - x1) * share), y: Math.round(y1 + (y2 - y1) * share) }));
  return points.slice(1).flatMap((to, index) => {
    const from = points[index] as Square;
    return from.x === to.x && from.y === to.y ? [] : [{ x1: from.x, y1: from.y, x2: to.x, y2: to.y }];
  });
}

/** The square that a piece lies in, or the two that it lies between. */
export function squaresBeside({ x1, y1, x2, y2 }: Segment): Square[] {
  const [x, y] = [Math.floor((x1 + x2) / 2 / FINE), Math.floor((y1 + y2) / 2 / FINE)];
  if (x1 === x2 && x1 % FINE === 0 && x > 0)
    return [
      { x, y },
      { x: x - 1, y },
    ];
  if (y1 === y2 && y1 % FINE === 0 && y > 0)
    return [
      { x, y },
      { x, y: y - 1 },
    ];
  return [{ x, y }];
}

const turn = (ax: number, ay: number, bx: number, by: number, cx: number, cy: number): number =>
  (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);

/** Touching counts, so that no step or glance cuts a wall's corner or slips between two pieces. */
export function crosses({ x1, y1, x2, y2 }: Segment, ax: number, ay: number, bx: number, by: number): boolean {
  const [start, end] = [turn(ax, ay, bx, by, x1, y1), turn(ax, ay, bx, by, x2, y2)];
  if (start * end > 0 || turn(x1, y1, x2, y2, ax, ay) * turn(x1, y1, x2, y2, bx, by) > 0) return false;
  if (start !== 0 || end !== 0) return true;
  const overlap = (a: number, b: number, c: number, d: number): boolean =>
    Math.max(a, b) >= Math.min(c, d) && Math.max(c, d) >= Math.min(a, b);
  return overlap(ax, bx, x1, x2) && overlap(ay, by, y1, y2);
}

export function distanceTo({ x1, y1, x2, y2 }: Segment, x: number, y: number): number {
  const share = Math.min(1, Math.max(0, ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / ((x2 - x1) ** 2 + (y2 - y1) ** 2 || 1)));
  return Math.hypot(x1 + (x2 - x1) * share - x, y1 + (y2 - y1) * share - y);
}

export const middleOf = (square: number): number => square * FINE + FINE / 2;
