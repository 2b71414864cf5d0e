import { describe, expect, test } from 'vitest';
import { everyone } from '../engine/state.ts';
import { readEncounter } from '../formats/encounter.ts';
import { openTable } from '../table/new-table.ts';
import minimalAttacks from '../testing/vectors/minimal-attacks.json';
import minimalFights from '../testing/vectors/minimal-fights.json';
import trowAttacks from '../testing/vectors/trow-attacks.json';
import trowFights from '../testing/vectors/trow-fights.json';
import trowReactions from '../testing/vectors/trow-reactions.json';
import { chanceWith, seededDice } from './chance.ts';
import { firstBlow } from './first-blow.ts';
import { Arena } from './simulate.ts';

const FIGHTS = 1000;

function fraction(text: string): number {
  const [above, below = 1] = text.split('/').map(Number);
  return (above as number) / below;
}

describe.each([
  ['Minimal', minimalAttacks],
  ['Trow', trowAttacks],
])('%s attacks', (_name, vectors) => {
  test.each(vectors.map((vector, index) => ({ ...vector, index })))('vector $index has its exact odds', ({ encounter, damage }) => {
    const odds = firstBlow(readEncounter(encounter));
    const expected = damage.map(fraction);
    expect(odds.damage).toEqual(expected.map((chance) => expect.closeTo(chance, 12)));
    expect(odds.mean).toBeCloseTo(
      expected.reduce((sum, chance, amount) => sum + chance * amount, 0),
      12,
    );
  });
});

/** How many standard errors the party's share of wins lies from the exact one. */
function deviation({ encounter, partyWins }: { encounter: unknown; partyWins: number }, seed: number): number {
  const chance = chanceWith(seededDice(seed));
  const { state } = openTable(readEncounter(encounter), chance);
  let wins = 0;
  const arena = new Arena(state, everyone(state), chance);
  for (let fight = 0; fight < FIGHTS; fight++) if (arena.playOut().winner === 'party') wins++;
  return (wins / FIGHTS - partyWins) / Math.sqrt((partyWins * (1 - partyWins)) / FIGHTS);
}

describe.each([
  ['Minimal fights', minimalFights],
  ['Trow fights', trowFights],
  ['Trow fights with reactions', trowReactions],
])('%s', (_name, vectors) => {
  test.each(vectors.map((vector, index) => ({ ...vector, index })))('vector $index is won as often as it should be', (vector) => {
    expect(Math.abs(deviation(vector, vector.index + 1))).toBeLessThan(3.5);
  });
});

test('a fight in which nobody can be hurt is a draw after 100 rounds, and leaves the table as it was', () => {
  const tortoise = { name: 'Tortoise', hp: 3, natural: { armor: 9, die: 4 } };
  const chance = chanceWith(seededDice(1));
  const { state } = openTable(readEncounter({ ruleset: 'minimal', party: [tortoise], foes: [tortoise] }), chance);
  const before = structuredClone(state);
  expect(new Arena(state, everyone(state), chance).playOut()).toMatchObject({ winner: undefined, rounds: 100 });
  expect(state).toEqual(before);
});

test('odds need someone on each side', () => {
  expect(() => firstBlow(readEncounter({ ruleset: 'trow', party: [{ name: 'Asta', hd: 1 }] }))).toThrow('"foes" is missing or empty');
});
