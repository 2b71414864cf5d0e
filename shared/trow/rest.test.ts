import { expect, test } from 'vitest';
import { trowTable } from '../testing/fight.ts';

const camp = () =>
  trowTable({
    party: [
      { name: 'Asta', hd: 6 },
      { name: 'Ulf', hd: 6 },
    ],
    foes: [{ name: 'Troll', hd: 6 }],
  }).harm(['Asta', 'Ulf', 'Troll'], 5);

test('each regains the lower of 2d6, up to the maximum', () => {
  const table = camp().send({ type: 'rest', targets: ['Asta', 'Ulf'] }, { rolls: [5, 2, 6, 6] });
  expect(table.life()).toEqual({ Asta: 3, Ulf: 6, Troll: 1 });
});

test('somewhere comfortable it is 1d6', () => {
  expect(
    camp()
      .send({ type: 'rest', targets: ['Asta'], comfortable: true }, { rolls: [4] })
      .life().Asta,
  ).toBe(5);
});

test('a rest heals the wound', () => {
  const table = camp()
    .harm('Asta', 1)
    .answer('roll', { rolls: [5, 1] });
  expect(table.send({ type: 'rest', targets: ['Asta'] }, { rolls: [1, 1] }).get('Asta')).toMatchObject({ life: 1, wounded: false });
});

test('the unconscious need bringing round first', () => {
  const table = camp()
    .harm('Asta', 1)
    .answer('roll', { rolls: [4, 1] });
  expect(() => table.send({ type: 'rest', targets: ['Asta'] })).toThrow('bringing round');
  expect(table.send({ type: 'rest', targets: ['Asta', 'Ulf'] }, { rolls: [1, 1] }).life()).toMatchObject({ Asta: 0, Ulf: 2 });
});

test('the table is not told what a foe regains', () => {
  const table = camp().send({ type: 'rest', targets: ['Troll'] }, { rolls: [2, 2] });
  expect([table.told('gm'), table.told('table')]).toEqual([['rested'], []]);
});
