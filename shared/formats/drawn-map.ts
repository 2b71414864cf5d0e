import type { MapPlan, Segment } from '../board/plan.ts';
import { LIMITS } from '../engine/limits.ts';
import { BadInput } from './bad-input.ts';

const FEATURES = { o: 'column', '~': 'water', '>': 'stairs' } as const;
const KNOWN = '# .+so~>';

/** A map typed as rows of characters: `#` or a space is rock, `.` floor, `+` a door, `s` a secret one, `o` a column, `~` water, `>` stairs. */
export function readDrawnMap(rows: string[]): MapPlan {
  const [width, height] = [Math.max(4, ...rows.map((row) => row.length)), Math.max(4, rows.length)];
  if (Math.max(width, height) > LIMITS.boardSide) throw new BadInput(`map is larger than ${LIMITS.boardSide} squares a side.`);
  const isFloor = (x: number, y: number): boolean => !'# '.includes(rows[y]?.[x] ?? '#');
  const plan: Required<MapPlan> = { name: '', width, height, walls: [], doors: [], floor: [], features: [], story: '', notices: [] };
  for (const [y, row] of rows.entries()) {
    for (const [x, sign] of row.split('').entries()) {
      if (!KNOWN.includes(sign)) throw new BadInput(`map, row ${y + 1}, has "${sign}". The signs are # . + s o ~ > and a space.`);
      if (!isFloor(x, y)) continue;
      const edge = (x1: number, y1: number, x2: number, y2: number): Segment => ({ x1: x + x1, y1: y + y1, x2: x + x2, y2: y + y2 });
      const [north, south, west, east] = [edge(0, 0, 1, 0), edge(0, 1, 1, 1), edge(0, 0, 0, 1), edge(1, 0, 1, 1)];
      const sides = [
        [north, 0, -1],
        [south, 0, 1],
        [west, -1, 0],
        [east, 1, 0],
      ] as const;
      plan.floor.push({ x, y });
      plan.walls.push(...sides.flatMap(([side, across, down]) => (isFloor(x + across, y + down) ? [] : [side])));
      const eastWest = isFloor(x - 1, y) && isFloor(x + 1, y);
      const ends = eastWest ? [west, east] : [north, south];
      if (sign === '+' || sign === 's')
        plan.doors.push(...ends.slice(0, sign === 's' ? 2 : 1).map((end) => ({ ...end, open: false, secret: sign === 's' })));
      const kind = FEATURES[sign as keyof typeof FEATURES];
      if (kind) plan.features.push({ kind, x: x + 0.5, y: y + 0.5, across: Number(eastWest), down: Number(!eastWest) });
    }
  }
  return plan;
}
