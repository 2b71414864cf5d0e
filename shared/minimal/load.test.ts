import { expect, test } from 'vitest';
import { minimalFight, minimalTable } from '../testing/fight.ts';
import { loadOf, speedOf } from './load.ts';

const rations = (count: number) => ({ items: [{ name: 'rations', count }] });

test.each([
  ['three normal items', rations(3), 0, 6],
  ['four', rations(4), 1, 4],
  ['seven', rations(7), 1, 4],
  ['eight', rations(8), 2, 4],
  ['eleven', rations(11), 2, 4],
  ['twelve', rations(12), 3, 0],
  ['a sword, light armor and a shield', { weapon: 'sword', armor: 'light', shield: true }, 0, 6],
  ['those and a dagger', { weapon: 'sword', armor: 'light', shield: true, items: ['dagger'] }, 1, 4],
  ['heavy armor', { armor: 'heavy' }, 1, 4],
  ['heavy armor, an axe and a chest', { armor: 'heavy', weapon: 'axe', items: ['chest'] }, 3, 0],
  ['notes, amulets and clothes', { items: ['note', 'amulet', 'clothes'].map((name) => ({ name, count: 9 })) }, 0, 6],
  ['three items and 99 coins', { ...rations(3), coins: 99 }, 0, 6],
  ['three items and 100 coins', { ...rations(3), coins: 100 }, 1, 4],
  ['Strength and nothing', { specials: ['strength'] }, 0, 6],
  ['Strength and four items', { ...rations(4), specials: ['strength'] }, 0, 6],
  ['Strength and twelve', { ...rations(12), specials: ['strength'] }, 2, 4],
  ['Agility and nothing', { specials: ['agility'] }, 0, 8],
  ['Agility and four items', { ...rations(4), specials: ['agility'] }, 1, 4],
  ['a stated speed, whatever the load', { ...rations(12), speed: 8 }, 3, 8],
])('%s: load and speed follow', (_what, sheet, load, speed) => {
  const hero = minimalTable({ party: [{ name: 'Hero', hp: 5, ...sheet }] }).get('Hero');
  expect([loadOf(hero), speedOf(hero)]).toEqual([load, speed]);
});

test('at load 3 one cannot move, until something is dropped', () => {
  const fight = minimalFight({ party: [{ name: 'Mule', hp: 5, ...rations(12), at: [0, 0] }], foes: [{ name: 'Orc', hp: 5 }] });
  expect(() => fight.move('Mule', [1, 0])).toThrow('carries too much');
  fight.send({ type: 'drop', actor: 'Mule', item: 'rations', count: 1 });
  expect(fight.move('Mule', [4, 0]).at('Mule')).toEqual([4, 0]);
});
