import { expect, test } from 'vitest';
import { minimalTable } from '../testing/fight.ts';
import { armorOf } from './armor.ts';

function armor(sheet: object, agilityArmor = false): number {
  const table = minimalTable({ party: [{ name: 'Hero', hp: 5, ...sheet }], settings: { agilityArmor } });
  return armorOf(table.state.settings, table.get('Hero'));
}

test.each([
  ['nothing', {}, 0],
  ['light armor', { armor: 'light' }, 1],
  ['heavy armor', { armor: 'heavy' }, 2],
  ['a shield', { shield: true }, 1],
  ['a shield with a two-handed weapon', { shield: true, weapon: 'polearm' }, 0],
  ['6 hp, the rank of Warrior', { hp: 6 }, 1],
  ['a magic bonus', { magicArmor: 2 }, 2],
  ['heavy armor, a shield and rank', { hp: 6, armor: 'heavy', shield: true }, 4],
  ['all that and magic, past the cap', { hp: 6, armor: 'heavy', shield: true, magicArmor: 2 }, 4],
  ['natural armor, which has no cap', { natural: { armor: 6 } }, 6],
  ["a creature's 20 hp, which are no rank", { hp: 20, natural: { armor: 1 } }, 1],
  ['Agility', { specials: ['agility'] }, 0],
])('%s: %j gives armor %i', (_what, sheet, expected) => {
  expect(armor(sheet)).toBe(expected);
});

test('a table may give Agility +1 armor, at load 0 only', () => {
  expect(armor({ specials: ['agility'] }, true)).toBe(1);
  expect(armor({ specials: ['agility'], weapon: 'axe' }, true)).toBe(0);
  expect(armor({}, true)).toBe(0);
});
