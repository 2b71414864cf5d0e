import type { Segment } from '../../board/plan.ts';
import type { Square } from '../../engine/step.ts';
import { between } from './segments.ts';

/** A round room, by the square that holds it. */
export interface Rotunda extends Square {
  size: number;
}

const ARC_SEGMENTS = 7;

/** A little over half the room, so that the wall meets both posts of a door in the middle of a side. */
const radiusOf = ({ size }: Rotunda): number => Math.hypot(size / 2, 0.5);

const centreOf = ({ x, y, size }: Rotunda): Square => ({ x: x + size / 2, y: y + size / 2 });

/** Whether a token on a square would stand inside the room. */
export function holds(room: Rotunda, { x, y }: Square): boolean {
  const centre = centreOf(room);
  return Math.hypot(x + 0.5 - centre.x, y + 0.5 - centre.y) < radiusOf(room) - 0.05;
}

/** Whether the room covers any part of a square. */
export function covers(room: Rotunda, { x, y }: Square): boolean {
  const centre = centreOf(room);
  const gap = (from: number, to: number): number => Math.max(0, Math.abs(from + 0.5 - to) - 0.5);
  return Math.hypot(gap(x, centre.x), gap(y, centre.y)) < radiusOf(room) - 0.05;
}

/**
 * Four arcs and four flats, with a gap at each of `joins`, the edges where a corridor meets the room's square.
 * Every side has its flat, door or not, so that the wall's shape does not give a secret door away.
 */
export function rotundaWalls(room: Rotunda, joins: Segment[]): Segment[] {
  const centre = centreOf(room);
  const angleOf = ({ x, y }: Square): number => Math.atan2(y - centre.y, x - centre.x);
  const turn = (from: number, to: number): number => Math.abs(Math.atan2(Math.sin(to - from), Math.cos(to - from)));
  const posts = joins.map(
    ({ x1, y1, x2, y2 }) =>
      [
        { x: x1, y: y1 },
        { x: x2, y: y2 },
      ] as const,
  );
  const gaps = posts.map(([a, b]) => [angleOf(a), angleOf(b)] as const);
  const inGap = (angle: number): boolean => gaps.some(([a, b]) => turn(a, angle) + turn(angle, b) < turn(a, b) + 1e-9);

  const flat = Math.atan2(0.5, room.size / 2);
  const corners = posts.flat();
  for (let quarter = 0; quarter < 4; quarter++) {
    for (let step = 0; step <= ARC_SEGMENTS; step++) {
      const angle = (quarter * Math.PI) / 2 + flat + ((Math.PI / 2 - 2 * flat) * step) / ARC_SEGMENTS;
      if (!inGap(angle)) corners.push({ x: centre.x + radiusOf(room) * Math.cos(angle), y: centre.y + radiusOf(room) * Math.sin(angle) });
    }
  }
  corners.sort((a, b) => angleOf(a) - angleOf(b));
  return corners.flatMap((from, index) => {
    const to = corners[(index + 1) % corners.length] ?? from;
    return inGap(angleOf({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 })) ? [] : [between(from, to)];
  });
}
