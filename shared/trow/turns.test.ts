import { expect, test } from 'vitest';
import { trowFight } from '../testing/fight.ts';

const skirmish = () =>
  trowFight({
    party: [
      { name: 'Asta', hd: 2, at: [0, 0] },
      { name: 'Ulf', hd: 2, at: [0, 2] },
    ],
    foes: [{ name: 'Warg', hd: 2, count: 2 }],
  });

test('all of a side act, in any order, then all of the other', () => {
  const fight = skirmish();
  const turns = ['Ulf', 'Asta', 'Warg 2', 'Warg 1'].map((name) => fight.pass(name).turn());
  expect(turns).toEqual(['round 1, party', 'round 1, foes', 'round 1, foes', 'round 2, party']);
});

test('players need not wait for each other, and there is no turn to claim', () => {
  const fight = skirmish().move('Asta', [1, 0]).move('Ulf', [1, 2]).move('Asta', [2, 0]);
  expect([fight.at('Asta'), fight.at('Ulf')]).toEqual([
    [2, 0],
    [1, 2],
  ]);
  expect(() => fight.act('claim', 'Asta')).toThrow('no turn to claim');
});

test('the action ends a turn, so nobody moves after it', () => {
  expect(() => skirmish().pass('Asta').move('Asta', [1, 0])).toThrow('no turn left');
});
