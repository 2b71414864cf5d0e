import { expect, test } from 'vitest';
import { minimalTable } from '../testing/fight.ts';
import { isWarrior } from './sheet.ts';

const camp = () =>
  minimalTable({
    party: [
      { name: 'Odo', hp: 5 },
      { name: 'Wren', hp: 4 },
    ],
  });

test("a night's rest restores all hp, to the fallen too", () => {
  const table = camp()
    .harm(['Odo', 'Wren'], 4)
    .send({ type: 'sleep', targets: ['Odo', 'Wren'] });
  expect(table.life()).toEqual({ Odo: 5, Wren: 4 });
  expect(table.get('Wren').down).toBe(false);
});

test('what 0 hp means is for the GM, who can stand someone up again', () => {
  const table = camp().edit('Odo', { life: 0 });
  expect(table.get('Odo').down).toBe(true);
  expect(table.edit('Odo', { life: 1 }).get('Odo').down).toBe(false);
});

test('the GM makes a Warrior by raising maximum hp to 6', () => {
  const table = camp();
  expect(isWarrior(table.get('Odo'))).toBe(false);
  expect(isWarrior(table.edit('Odo', { maxLife: 6 }).get('Odo'))).toBe(true);
});

test('a new character rolls 1d6 hp', () => {
  const create = (face: number) =>
    camp()
      .player('Ann')
      .send({ type: 'createCharacter', sheet: { name: 'Pell' } }, { rolls: [face] });
  expect(create(6).get('Pell')).toMatchObject({ life: 6, maxLife: 6, owner: 'Ann' });
  expect(() => create(7)).toThrow('for a d6');
});
