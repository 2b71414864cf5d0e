import { expect, test } from 'vitest';
import type { Combatant } from '../engine/combatant.ts';
import { everyone, type TableState } from '../engine/state.ts';
import type { Square } from '../engine/step.ts';
import { readEncounter } from '../formats/encounter.ts';
import { chanceWith, seededDice } from '../lab/chance.ts';
import { openTable } from '../table/new-table.ts';
import { Random } from '../testing/random-encounter.ts';
import { layoutOf } from './layout.ts';
import { Walker } from './paths.ts';
import type { MapPlan, Segment } from './plan.ts';
import { Terrain } from './terrain.ts';

// The slow way: every line against every whole wall, with none of the board's own geometry.

const [WIDTH, HEIGHT] = [11, 10];
const block = (width: number, height: number, at: Square = { x: 0, y: 0 }): Square[] =>
  Array.from({ length: width * height }, (_, index) => ({ x: at.x + (index % width), y: at.y + Math.floor(index / width) }));
const SQUARES = block(WIDTH, HEIGHT);
const key = ({ x, y }: Square): number => y * WIDTH + x;

const side = (a: Square, b: Square, c: Square): number => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
const liesOn = (a: Square, b: Square, c: Square): boolean =>
  side(a, b, c) === 0 && (a.x - c.x) * (b.x - c.x) + (a.y - c.y) * (b.y - c.y) <= 0;

function meets({ x1, y1, x2, y2 }: Segment, from: Square, to: Square): boolean {
  const [a, b] = [
    { x: x1, y: y1 },
    { x: x2, y: y2 },
  ];
  const [c, d] = [
    { x: from.x + 0.5, y: from.y + 0.5 },
    { x: to.x + 0.5, y: to.y + 0.5 },
  ];
  const across = side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
  return across || liesOn(a, b, c) || liesOn(a, b, d) || liesOn(c, d, a) || liesOn(c, d, b);
}

/** Along the grid, on its diagonals and half squares, where ties are, or anywhere at all. */
function anySegment(random: Random): Segment {
  const grain = random.pick([1, 1, 2, 1000]);
  const [x1, y1] = [random.between(3 * grain, (WIDTH - 3) * grain) / grain, random.between(3 * grain, (HEIGHT - 3) * grain) / grain];
  const stretch = (): number => random.between(-3 * grain, 3 * grain) / grain;
  const length = stretch() || 1;
  const [across, down] =
    grain > 2
      ? [length, stretch()]
      : random.pick([
          [length, 0],
          [0, length],
          [length, length],
          [length, -length],
        ] as const);
  return { x1, y1, x2: x1 + across, y2: y1 + down };
}

function anyBoard(seed: number): { state: TableState; clear(from: Square, to: Square): boolean; range: number } {
  const random = new Random(seed);
  const walls = Array.from({ length: random.between(1, 8) }, () => anySegment(random));
  const doors = Array.from({ length: 3 }, () => ({ ...anySegment(random), open: random.oneIn(2), secret: false }));
  const plan: MapPlan = { name: '', width: WIDTH, height: HEIGHT, walls, doors, features: [], story: '', notices: [] };
  const foes = [{ name: 'Walker', hp: 1, size: 1 + (seed % 3), at: [random.between(0, 7), random.between(0, 6)] }];
  const encounter = readEncounter({ ruleset: 'minimal', width: WIDTH, height: HEIGHT, fog: 'off', foes });
  const range = random.pick([0, 0, 4]);
  const { state } = openTable({ ...encounter, scene: { ...encounter.scene, sight: range }, plan }, chanceWith(seededDice(0)));
  const solid = [...walls, ...doors.filter((door) => !door.open)];
  return { state, range, clear: (from, to) => key(from) === key(to) || !solid.some((wall) => meets(wall, from, to)) };
}

const SEEDS = Array.from({ length: 45 }, (_, seed) => seed + 1);

test('sight agrees with the slow way', () => {
  const counts = { clear: 0, blocked: 0 };
  for (const seed of SEEDS) {
    const { state, clear, range } = anyBoard(seed);
    const [layout, terrain] = [layoutOf(state, state.table.scene), new Terrain(state, state.table)];
    for (const from of SQUARES.filter((_, index) => index % 7 === seed % 7)) {
      const where = `seed ${seed}, from ${from.x}, ${from.y}`;
      const seen = SQUARES.filter((to) => clear(from, to));
      const inSight = SQUARES.filter((to) => terrain.inSight({ ...from, size: 1 }, { ...to, size: 1 }));
      expect(inSight.map(key).join(), where).toBe(seen.map(key).join());
      const lit = seen.filter((to) => !range || Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) <= range);
      expect(
        layout
          .vistaFrom(from.x, from.y)
          .toSorted((a, b) => a - b)
          .join(),
        where,
      ).toBe(lit.map(key).join());
      counts.clear += seen.length;
      counts.blocked += SQUARES.length - seen.length;
    }
  }
  expect(Math.min(counts.clear, counts.blocked)).toBeGreaterThan(10_000);
});

test('paths agree with the slow way, for tokens of every size', () => {
  let detours = 0;
  for (const seed of SEEDS) {
    const { state, clear } = anyBoard(seed);
    const mover = everyone(state)[0] as Combatant;
    const under = (at: Square): Square[] => block(mover.size, mover.size, at);
    const apart = (a: Square, b: Square): number => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
    const places = block(WIDTH - mover.size + 1, HEIGHT - mover.size + 1).filter((at) =>
      under(at).every((a) => under(at).every((b) => apart(a, b) > 1 || clear(a, b))),
    );
    const mayStep = (from: Square, to: Square): boolean =>
      apart(from, to) === 1 && under(from).every((a) => clear(a, { x: a.x + to.x - from.x, y: a.y + to.y - from.y }));
    const steps = new Map([[key(mover), 0]]);
    const queue: Square[] = [mover];
    for (const from of queue) {
      for (const to of places.filter((place) => !steps.has(key(place)) && mayStep(from, place))) {
        steps.set(key(to), (steps.get(key(from)) as number) + 1);
        queue.push(to);
      }
    }

    const walker = new Walker(state, mover);
    const within = queue.slice(1).filter((at) => (steps.get(key(at)) as number) <= 6);
    expect(walker.reachable(6).map(key).sort(), `seed ${seed}`).toEqual(within.map(key).sort());
    for (const to of SQUARES.filter((_, index) => index % 5 === seed % 5)) {
      const path = walker.route(to, Infinity);
      expect(path?.length, `seed ${seed}, to ${to.x}, ${to.y}`).toBe(steps.get(key(to)));
      expect(path?.every((square, index) => mayStep(path[index - 1] ?? mover, square))).not.toBe(false);
      if (path && path.length > apart(mover, to)) detours++;
    }
  }
  expect(detours).toBeGreaterThan(50);
});
