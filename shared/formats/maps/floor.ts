import type { Segment } from '../../board/plan.ts';
import type { Square } from '../../engine/step.ts';
import { BadInput } from '../bad-input.ts';
import { covers, holds, rotundaWalls } from './rotunda.ts';
import { clipped, mergedWalls } from './segments.ts';

export interface Room extends Square {
  w: number;
  h: number;
  round: boolean;
}

export const SIDES: readonly Square[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

export const edgeOf = ({ x, y }: Square, side: Square): Segment => ({
  x1: side.x > 0 ? x + 1 : x,
  y1: side.y > 0 ? y + 1 : y,
  x2: side.x < 0 ? x : x + 1,
  y2: side.y < 0 ? y : y + 1,
});

const squaresOf = ({ x, y, w, h }: Room): Square[] =>
  Array.from({ length: w * h }, (_, index) => ({ x: x + (index % w), y: y + Math.floor(index / w) }));

export interface Layout {
  floor: Square[];
  walls: Segment[];
  isFloor(square: Square): boolean;
  /** How many round rooms had to be drawn square. */
  squared: number;
}

/** The floor and walls of rooms that lie at least a square inside the scene. */
export function layOut(rooms: Room[], width: number, height: number): Layout {
  // Real rooms barely overlap. This bounds the work on a file whose rooms all do.
  if (rooms.reduce((area, { w, h }) => area + w * h, 0) > 4 * width * height)
    throw new BadInput('The rooms in rects lie on top of each other.');
  const indexOf = ({ x, y }: Square): number => y * width + x;
  const roomsAt = new Uint16Array(width * height);
  const countAt = (square: Square): number => roomsAt[indexOf(square)] ?? 0;
  for (const square of rooms.flatMap(squaresOf)) roomsAt[indexOf(square)] = countAt(square) + 1;

  const floor = new Map<number, Square>();
  const walls: Segment[] = [];
  let squared = 0;
  for (const room of rooms) {
    const squares = squaresOf(room);
    const rotunda = { x: room.x, y: room.y, size: room.w };
    const joins: Segment[] = [];
    const edges: Segment[] = [];
    let round = room.round && room.w === room.h && room.w > 1;
    for (const square of squares) {
      if (countAt(square) > 1) round = false;
      for (const side of SIDES) {
        const next = { x: square.x + side.x, y: square.y + side.y };
        if (next.x >= room.x && next.x < room.x + room.w && next.y >= room.y && next.y < room.y + room.h) continue;
        (countAt(next) > 0 ? joins : edges).push(edgeOf(square, side));
        // A corridor that misses the circle would lead nowhere.
        if (countAt(next) > 0 && !holds(rotunda, square)) round = false;
      }
    }
    if (room.round && !round) squared++;
    for (const square of squares) if (!round || covers(rotunda, square)) floor.set(indexOf(square), square);
    walls.push(...(round ? rotundaWalls(rotunda, joins) : edges));
  }
  return {
    floor: [...floor.values()].sort((a, b) => indexOf(a) - indexOf(b)),
    walls: mergedWalls(walls.flatMap((wall) => clipped(wall, width, height) ?? [])),
    isFloor: (square) => square.x >= 0 && square.x < width && floor.has(indexOf(square)),
    squared,
  };
}
