import { expect, test } from 'vitest';
import { minimalFight } from '../testing/fight.ts';

const odo = { name: 'Odo', hp: 5, weapon: 'spear' };
const knifeman = { name: 'Knifeman', hp: 5, weapon: 'dagger' };
const ambush = (defender = {}, attacker = {}) =>
  minimalFight({
    party: [
      { ...odo, ...defender },
      { name: 'Wren', hp: 5 },
    ],
    foes: [
      { ...knifeman, ...attacker },
      { name: 'Imp', hp: 5 },
    ],
    first: 'foes',
  });

test.each([
  ['sword', 'dagger'],
  ['sword', 'fists'],
  ['spear', 'dagger'],
  ['spear', 'sword'],
])('a %s may counterattack a %s', (longer, shorter) => {
  expect(ambush({ weapon: longer }, { weapon: shorter }).attack('Knifeman', 'Odo').asked()).toEqual(['Odo: counterattack']);
});

test.each([
  ['dagger', 'dagger'],
  ['sword', 'axe'],
  ['spear', 'polearm'],
  ['sword', 'spear'],
  ['bow', 'dagger'],
  ['spear', 'sling'],
])('a %s may not counterattack a %s', (defender, attacker) => {
  expect(
    ambush({ weapon: defender }, { weapon: attacker })
      .attack('Knifeman', 'Odo', { rolls: [1] })
      .life().Odo,
  ).toBe(4);
});

test('a throw provokes none', () => {
  expect(
    ambush()
      .attack('Knifeman', 'Odo', { throw: true, rolls: [1] })
      .life().Odo,
  ).toBe(4);
});

test("a creature's stated length counts", () => {
  expect(
    ambush({ weapon: undefined, natural: { length: 'combat' } })
      .attack('Knifeman', 'Odo')
      .asked(),
  ).toEqual(['Odo: counterattack']);
});

test('it spends a turn and lands first, and then the attack goes on', () => {
  const fight = ambush()
    .attack('Knifeman', 'Odo')
    .answer('take', { rolls: [4, 2] });
  expect(fight.life()).toMatchObject({ Odo: 3, Knifeman: 1 });
  expect(fight.get('Odo').turnsLeft).toBe(0);
});

test('a counterattack that drops the attacker cancels the attack', () => {
  const fight = ambush({}, { hp: 3 })
    .attack('Knifeman', 'Odo')
    .answer('take', { rolls: [4] });
  expect(fight.life()).toMatchObject({ Odo: 5, Knifeman: 0 });
  expect(fight.turn()).toBe('round 1, party');
});

test('it does not change whose pick is next', () => {
  expect(
    ambush()
      .attack('Knifeman', 'Odo')
      .answer('take', { rolls: [1, 1] })
      .turn(),
  ).toBe('round 1, party');
});

test('declining keeps the turn', () => {
  const fight = ambush()
    .attack('Knifeman', 'Odo')
    .answer('decline', { rolls: [2] });
  expect(fight.get('Odo')).toMatchObject({ life: 3, turnsLeft: 1 });
});

test('it needs an unused turn', () => {
  const fight = ambush()
    .pass('Imp', 'Odo')
    .attack('Knifeman', 'Odo', { rolls: [2] });
  expect(fight.life()).toMatchObject({ Odo: 3, Knifeman: 5 });
});
