import { LIMITS } from '../engine/limits.ts';
import type { Filing } from './filing.ts';
import { middleOf } from './pieces.ts';

export interface Swept {
  width: number;
  height: number;
  filing: Filing;
}

/** Narrower than any gap that whole-number walls can leave. */
const SHUT = 1e-12;

// The directions still open past each square of the row before: 0 is along the row, and 1 across it.
const lows = new Float64Array(LIMITS.boardSide);
const highs = new Float64Array(LIMITS.boardSide);

const directionOf = (along: number, across: number): number => across / Math.max(1e-9, along + across);

/**
 * Visits every square whose middle might be seen from one, and few others, so the cost follows what is in view and not the
 * size of the map. Each square passes on the directions that reach it, less those that its walls close.
 */
export function sweep(ground: Swept, fromX: number, fromY: number, range: number, visit: (x: number, y: number) => void): void {
  visit(fromX, fromY);
  for (const stepX of [1, -1]) for (const stepY of [1, -1]) sweepQuarter(ground, fromX, fromY, stepX, stepY, range, visit);
}

function sweepQuarter(
  ground: Swept,
  fromX: number,
  fromY: number,
  stepX: number,
  stepY: number,
  range: number,
  visit: (x: number, y: number) => void,
): void {
  const columns = Math.min(range, stepX > 0 ? ground.width - 1 - fromX : fromX);
  const rows = Math.min(range, stepY > 0 ? ground.height - 1 - fromY : fromY);
  const { ends, starts } = ground.filing;
  const eyeX = middleOf(fromX);
  const eyeY = middleOf(fromY);
  let first = 0;
  let last = -1;

  for (let row = 0; row <= rows && (row === 0 || first <= last); row++) {
    const lastBefore = last;
    let column = first;
    let low = 1;
    let high = 0;
    first = columns + 1;
    last = -1;
    for (; column <= columns && (column <= lastBefore || high > low || column + row === 0); column++) {
      if (column <= lastBefore) {
        low = Math.min(low, lows[column] as number);
        high = Math.max(high, highs[column] as number);
      }
      if (column + row === 0) {
        low = 0;
        high = 1;
      } else if (high > low) {
        const x = fromX + column * stepX;
        const y = fromY + row * stepY;
        const span = 1 / (column + row);
        low = Math.max(low, (row - 0.5) * span);
        high = Math.min(high, (row + 0.5) * span);
        // A square on an axis is in two quarters, and is visited from one.
        const ours = (column > 0 || stepX > 0) && (row > 0 || stepY > 0);
        if (ours && row * span >= low - SHUT && row * span <= high + SHUT) visit(x, y);
        const start = starts[y * ground.width + x] as number;
        const end = starts[y * ground.width + x + 1] as number;
        // Twice round, since one piece may bring the edge of the gap up to another.
        for (let stop = end, round = 0; round < 2; round++, stop -= 4) {
          for (let at = start; at < stop; at += 4) {
            const one = directionOf(((ends[at] as number) - eyeX) * stepX, ((ends[at + 1] as number) - eyeY) * stepY);
            const other = directionOf(((ends[at + 2] as number) - eyeX) * stepX, ((ends[at + 3] as number) - eyeY) * stepY);
            const least = Math.min(one, other);
            const most = Math.max(one, other);
            if (least <= low + SHUT) low = Math.max(low, most);
            if (most >= high - SHUT) high = Math.min(high, least);
          }
        }
      }
      if (high - low > SHUT) {
        first = Math.min(first, column);
        last = column;
      } else {
        low = 1;
        high = 0;
      }
      lows[column] = low;
      highs[column] = high;
    }
  }
}
