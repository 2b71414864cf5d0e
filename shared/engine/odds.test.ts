import { expect, test } from 'vitest';
import { highest } from './dice.ts';
import { exactOdds } from './odds.ts';

test('a later roll may depend on an earlier one', () => {
  const odds = exactOdds((dice) => (dice.roll(2) === 1 ? 0 : dice.roll(4)));
  expect(Object.fromEntries(odds)).toEqual({ 0: 1 / 2, 1: 1 / 8, 2: 1 / 8, 3: 1 / 8, 4: 1 / 8 });
});

test('faces with the same outcome are one branch', () => {
  let runs = 0;
  const odds = exactOdds((dice) => {
    runs++;
    return dice.read(3, 6, (faces) => highest(faces) === 6).outcome;
  });
  expect(runs).toBe(2);
  expect(odds.get(true)).toBeCloseTo(91 / 216, 12);
});

test('with no dice there is one certain result', () => {
  expect([...exactOdds(() => 'sure')]).toEqual([['sure', 1]]);
});
