import { expect, test } from 'vitest';
import { minimalFight } from './fight.ts';

const duel = () => minimalFight({ party: [{ name: 'Odo', hp: 5, weapon: 'club' }], foes: [{ name: 'Orc', hp: 5 }] });

test.each([
  [[], 'no roll for a d6'],
  [[7], 'a 7 for a d6'],
  [[1, 2], 'left over: 2'],
])('a script of %j for one d6 fails the test', (rolls, message) => {
  expect(() => duel().attack('Odo', 'Orc', { rolls })).toThrow(message);
});

test('a fault in the middle of an action leaves the table as it was', () => {
  const fight = duel();
  const before = structuredClone(fight.state);
  expect(() => fight.attack('Odo', 'Orc')).toThrow('no roll');
  expect(fight.state).toEqual(before);
});
