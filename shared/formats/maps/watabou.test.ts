import { expect, test } from 'vitest';
import type { Segment } from '../../board/plan.ts';
import type { Square } from '../../engine/step.ts';
import { readMap } from './read.ts';

const rect = (x: number, y: number, w = 1, h = w) => ({ x, y, w, h });
const door = (x: number, y: number, type: number) => ({ x, y, type, dir: { x: 1, y: 0 } });
/** An entrance, a room, a doorway and another room, from left to right. */
const dungeon = (types: number[], more = {}) =>
  readMap(
    {
      rects: [rect(0, 0), rect(1, -1, 3), rect(4, 0), rect(5, -1, 3)],
      doors: [door(0, 0, 3), ...types.map((type) => door(4, 0, type))],
      ...more,
    },
    'crypt.json',
  );

const sideOf = ({ x1, y1, x2, y2 }: Segment, x: number, y: number) => Math.sign((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1));
const cross = (a: Segment, b: Segment) =>
  sideOf(a, b.x1, b.y1) !== sideOf(a, b.x2, b.y2) && sideOf(b, a.x1, a.y1) !== sideOf(b, a.x2, a.y2);

/** Every square reached from one, by walls alone: a leak would spread off the floor. */
function reached(from: Square, walls: Segment[]): string[] {
  const seen = new Map([[`${from.x} ${from.y}`, from]]);
  for (const { x, y } of seen.values()) {
    for (const to of [
      { x: x + 1, y },
      { x: x - 1, y },
      { x, y: y + 1 },
      { x, y: y - 1 },
    ]) {
      const step = { x1: x + 0.5, y1: y + 0.5, x2: to.x + 0.5, y2: to.y + 0.5 };
      if (seen.size < 500 && !walls.some((wall) => cross(wall, step))) seen.set(`${to.x} ${to.y}`, to);
    }
  }
  return [...seen.keys()];
}

test('rooms are shifted to leave a margin, and walled all round', () => {
  const { plan, entrance } = dungeon([0]);
  expect(plan).toMatchObject({ name: 'crypt', width: 10, height: 5, notices: [] });
  expect(entrance).toEqual({ x: 1, y: 2 });
  expect(plan.walls).toHaveLength(16);
  expect(reached({ x: 1, y: 2 }, plan.walls).sort()).toEqual(plan.floor?.map(({ x, y }) => `${x} ${y}`).sort());
});

test.each([0, 2, 3, 8, 9])('type %i is no door', (type) => {
  expect(dungeon([type]).plan.doors).toEqual([]);
});

test.each([1, 4, 5, 7, 42])('type %i is a door on one edge of its square', (type) => {
  expect(dungeon([type]).plan.doors).toEqual([{ x1: 5, y1: 2, x2: 5, y2: 3, open: false, secret: false }]);
});

test('a secret door closes both ends of its square, counts once, and outranks a door that shares it', () => {
  const { plan, secretDoors } = dungeon([1, 6, 6]);
  expect(plan.doors).toMatchObject([
    { x1: 5, x2: 5, secret: true },
    { x1: 6, x2: 6, secret: true },
  ]);
  expect(secretDoors).toBe(1);
});

test('features are placed by their centres, and water is clipped to the floor', () => {
  const notes = [{ ref: '1', text: 'A key.', pos: { x: 2.5, y: 0.5 } }];
  const { plan } = dungeon([9], {
    title: 'Long '.repeat(20),
    story: 'Old.',
    notes,
    columns: [{ x: 2, y: 0 }],
    water: [rect(1, 1), rect(0, 1)],
  });
  expect(plan.features).toEqual([
    { kind: 'water', x: 2.5, y: 3.5 },
    { kind: 'stairs', x: 5.5, y: 2.5, across: 1, down: 0 },
    { kind: 'column', x: 3, y: 2 },
    { kind: 'note', x: 3.5, y: 2.5, text: '1. A key.' },
  ]);
  expect([plan.name.length, plan.story]).toEqual([60, 'Old.']);
});

test.each([2, 3, 4, 5, 7, 9])('a round room %i across can be crossed wherever corridors join it, and does not leak', (size) => {
  for (let at = 0; at < size; at++) {
    const { plan } = readMap({ rects: [rect(0, at), { ...rect(1, 0, size), rotunda: true }, rect(size + 1, at)] }, '');
    const squares = reached({ x: 1, y: at + 1 }, plan.walls);
    expect(squares).toContain(`${size + 2} ${at + 1}`);
    expect(plan.floor?.map(({ x, y }) => `${x} ${y}`)).toEqual(expect.arrayContaining(squares));
  }
});

test("a round room's shape does not give away a secret door", () => {
  const rects = [rect(0, 0), { ...rect(1, -2, 5), rotunda: true }];
  const plain = readMap({ rects }, '').plan;
  const secret = readMap({ rects: [...rects, rect(6, 0)], doors: [door(6, 0, 6)] }, '').plan;
  expect([...secret.walls, ...secret.doors]).toEqual(expect.arrayContaining(plain.walls.map((wall) => expect.objectContaining(wall))));
});
