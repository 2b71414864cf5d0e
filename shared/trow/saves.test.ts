import { expect, test } from 'vitest';
import { trowTable } from '../testing/fight.ts';
import type { SaveKind } from './save-dice.ts';

const saved = (sheet: object, kind: SaveKind, rolls: number[]) =>
  trowTable({ party: [{ name: 'Hero', hd: 1, ...sheet }] })
    .send({ type: 'callSave', targets: ['Hero'], kind })
    .answer('roll', { rolls })
    .event('saved');
const ones = (count: number): number[] => Array(count).fill(1);
const hall = () =>
  trowTable({
    party: [
      { name: 'Asta', hd: 3 },
      { name: 'Ulf', hd: 3 },
    ],
    foes: [{ name: 'Troll', hd: 13 }],
  });

test.each([
  ['trap', 6, 2],
  ['breath', 6, 2],
  ['spell', 6, 2],
  ['paralysis', 5, 1],
  ['poison', 5, 1],
  ['death ray', 5, 1],
] as const)('a save against %s needs a %i, and a kobold rolls %i', (kind, needs, koboldDice) => {
  expect([saved({}, kind, [needs - 1]).made, saved({}, kind, [needs]).made]).toEqual([false, true]);
  expect(saved({ kobold: true }, kind, ones(koboldDice)).faces).toHaveLength(koboldDice);
});

test.each([
  [1, 1],
  [3, 1],
  [4, 2],
  [6, 2],
  [7, 3],
  [9, 3],
  [10, 4],
  [12, 4],
  [13, 5],
  [20, 5],
])('a player character of level %i rolls %i', (hd, dice) => {
  expect(saved({ hd }, 'poison', ones(dice)).faces).toHaveLength(dice);
});

test('the highest die counts, and a sheet can state its own number', () => {
  expect(saved({ saveDice: 3 }, 'spell', [2, 6, 1])).toMatchObject({ faces: [2, 6, 1], made: true });
  expect(saved({ hd: 13, saveDice: 1 }, 'spell', [2]).made).toBe(false);
});

test('saves go by maximum HD', () => {
  const table = trowTable({ party: [{ name: 'Hero', hd: 4 }] })
    .harm('Hero', 3)
    .send({ type: 'callSave', targets: ['Hero'], kind: 'poison' });
  expect(table.answer('roll', { rolls: [1, 5] }).event('saved').made).toBe(true);
});

test('NPCs on either side have one die, which is rolled without asking', () => {
  const table = hall().add('party', { name: 'Guide', hd: 13, npc: true });
  table.send({ type: 'callSave', targets: ['Troll', 'Guide'], kind: 'poison' }, { rolls: [5, 1] });
  expect([table.told(), table.asked()]).toEqual([['saved', 'saved'], []]);
});

test('each player rolls their own, in any order, and only a failure has its effect', () => {
  const table = hall();
  const [ann, bo] = [table.player('Ann', 'Asta'), table.player('Bo', 'Ulf')];
  table.send({ type: 'callSave', targets: ['Asta', 'Ulf'], kind: 'breath', damage: 2, condition: 'burning' });
  expect(() => ann.answer('roll', { who: 'Ulf' })).toThrow('not yours');
  bo.answer('roll', { who: 'Ulf', rolls: [5] });
  ann.answer('roll', { rolls: [6] });
  expect(table.get('Ulf')).toMatchObject({ life: 1, conditions: ['burning'] });
  expect(table.get('Asta')).toMatchObject({ life: 3, conditions: [] });
});

test('the GM can roll for them all at once, and a failure may call for a death save', () => {
  const table = hall().send({ type: 'callSave', targets: ['Asta', 'Ulf'], kind: 'poison', damage: 3 });
  table.send({ type: 'answerAll', prompts: Object.keys(table.state.prompts) }, { rolls: [5, 4] });
  expect(table.asked()).toEqual(['Ulf: deathSave']);
});

test('the table does not learn the cost of failing beforehand', () => {
  const table = hall().send({ type: 'callSave', targets: ['Asta'], kind: 'spell', damage: 2, condition: 'newt' });
  expect(Object.values(table.view().prompts)).toMatchObject([{ kind: 'spell', damage: 0, condition: '' }]);
});

test.each([
  [2, ['Asta: trap']],
  [3, []],
])('a trap rolled to trigger on a %i asks %j, and the roll is secret', (face, asked) => {
  const table = hall().send({ type: 'callSave', targets: ['Asta'], kind: 'trap', rollToTrigger: true }, { rolls: [face] });
  expect([table.asked(), table.told('table')]).toEqual([asked, []]);
});
