import { expect, test } from 'vitest';
import { minimalFight, minimalTable } from '../testing/fight.ts';

const sides = { party: [{ name: 'Odo', hp: 5, weapon: 'club' }], foes: [{ name: 'Orc', hp: 5, weapon: 'spear' }] };

test.each([
  [1, 'round 0, party'],
  [2, 'round 1, party'],
  [3, 'round 1, party'],
  [4, 'round 1, foes'],
  [5, 'round 1, foes'],
  [6, 'round 0, foes'],
])('a roll of %i opens with %s', (face, turn) => {
  const fight = minimalTable(sides).send({ type: 'startFight' }, { rolls: [face] });
  expect(fight.turn()).toBe(turn);
});

test.each([
  [{ stealth: true }, 4, 3],
  [{ stealth: true }, 2, 1],
  [{ dark: true }, 3, 4],
  [{ dark: true }, 5, 6],
  [{ stealth: true, dark: true }, 3, 3],
  [{ modifier: 2, stealth: true }, 6, 3],
  [{ modifier: 4 }, 2, 1],
  [{ modifier: -4 }, 5, 6],
])('a plus favours the party, within 1 to 6: %j turns a %i into a %i', (situation, face, result) => {
  const fight = minimalTable(sides).send({ type: 'startFight', ...situation }, { rolls: [face] });
  expect(fight.event('initiativeRolled')).toMatchObject({ face, result, surprise: result === 1 || result === 6 });
});

test('a side that surprises takes all its turns, meets no counterattack, and opens the first round', () => {
  const fight = minimalFight({ ...sides, party: [{ name: 'Odo', hp: 5, weapon: 'club', attacks: 2 }], surprise: true });
  fight.attack('Odo', 'Orc', { rolls: [1] });
  expect(fight.asked()).toEqual([]);
  expect(() => fight.pass('Orc')).toThrow("It is the party's turn.");
  fight.attack('Odo', 'Orc', { rolls: [1] });
  expect(fight.turn()).toBe('round 1, party');
  expect(fight.everyone.map((one) => one.turnsLeft)).toEqual([2, 1]);
});

test('initiative is rolled once a fight', () => {
  expect(
    minimalFight({ ...sides, first: 'foes' })
      .pass('Orc', 'Odo')
      .turn(),
  ).toBe('round 2, foes');
});

test('a table may roll again each round, with the same modifiers and no surprise', () => {
  const fight = minimalTable({ ...sides, settings: { initiativeEachRound: true } });
  fight.send({ type: 'startFight', dark: true }, { rolls: [2] });
  fight.pass('Odo').act('pass', 'Orc', { rolls: [3] });
  expect(fight.turn()).toBe('round 2, foes');
  fight.pass('Orc').act('pass', 'Odo', { rolls: [6] });
  expect(fight.turn()).toBe('round 3, foes');
  expect(fight.get('Odo').turnsLeft).toBe(1);
});

test('at such a table the side that surprised still opens the first round, with no new roll', () => {
  const fight = minimalFight({ ...sides, first: 'foes', surprise: true, settings: { initiativeEachRound: true } });
  expect(fight.pass('Orc').turn()).toBe('round 1, foes');
});
