import { expect, test } from 'vitest';
import { trowTable } from '../testing/fight.ts';
import { speedOf, weightCarried } from './load.ts';

const rope = (count: number) => ({ items: [{ name: 'rope', count }] });

test.each([
  ['light armor', { armor: 'light' }, 2, 6],
  ['heavy armor', { armor: 'heavy' }, 4, 4],
  ['a shield', { shield: true }, 1, 6],
  ['ten slots full', rope(10), 10, 6],
  ['one more than ten', rope(11), 11, 4],
  ['the same with eleven slots', { ...rope(11), slots: 11 }, 11, 6],
  ['199 coins', { coins: 199 }, 1, 6],
  ['a rider, whatever is carried', { ...rope(20), armor: 'heavy', mounted: true }, 24, 8],
  ['a creature that states its own', { natural: {}, speed: 4 }, 0, 4],
])('%s: weight and speed follow', (_what, sheet, weight, speed) => {
  const hero = trowTable({ party: [{ name: 'Hero', hd: 1, ...sheet }] }).get('Hero');
  expect([weightCarried(hero), speedOf(hero)]).toEqual([weight, speed]);
});
