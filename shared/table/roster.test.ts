import { expect, test } from 'vitest';
import { overlaps } from '../board/squares.ts';
import { LIMITS } from '../engine/limits.ts';
import { minimalTable, type TestTable } from '../testing/fight.ts';

const goblin = { name: 'Goblin', hp: 3 };
const names = ({ everyone }: Pick<TestTable, 'everyone'>) => everyone.map((one) => one.name);
const heaped = ({ everyone }: Pick<TestTable, 'everyone'>) =>
  everyone.filter((one) => everyone.some((other) => other !== one && overlaps(one, other))).map((one) => one.name);

test('several of a kind are numbered, and later ones go on counting', () => {
  const table = minimalTable({ foes: [{ ...goblin, count: 2 }] }).add('foes', goblin);
  expect(names(table)).toEqual(['Goblin 1', 'Goblin 2', 'Goblin 3']);
  expect(names(minimalTable({ foes: [goblin, goblin] }))).toEqual(['Goblin', 'Goblin 2']);
});

test('everyone gets squares of their own, the big and the hidden too', () => {
  const foes = [
    { name: 'Lurker', hp: 3, hidden: true },
    { ...goblin, count: 30 },
    { name: 'Giant', hp: 9, size: 3, count: 2 },
  ];
  expect(heaped(minimalTable({ scene: 'gridded', party: [{ name: 'Odo', hp: 3, count: 9 }], foes }))).toEqual([]);
});

test('a group does not spread onto a square that a later member has asked for', () => {
  const table = minimalTable({
    foes: [
      { ...goblin, count: 9, at: [5, 5] },
      { name: 'Chief', hp: 6, at: [5, 6] },
    ],
  });
  expect([table.at('Goblin 1'), table.at('Chief'), heaped(table)]).toEqual([[5, 5], [5, 6], []]);
});

test('a newcomer needs a name and life, and a field left undefined takes its default', () => {
  const add = (sheet: Record<string, unknown>) => minimalTable({}).send({ type: 'add', members: [{ sheet }] });
  expect(() => add({ name: 'Orc' })).toThrow('needs a name and hp');
  expect(add({ name: 'Orc', maxLife: 4, life: undefined, side: undefined }).get('Orc')).toMatchObject({ side: 'foes', life: 4 });
});

test('a table holds only so many', () => {
  const table = minimalTable({ foes: [goblin] });
  expect(() => table.add('foes', { ...goblin, count: LIMITS.combatants })).toThrow('at most 500');
});
