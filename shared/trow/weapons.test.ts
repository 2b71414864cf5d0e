import { describe, expect, test } from 'vitest';
import { trowFight } from '../testing/fight.ts';
import { usesShield } from './defence.ts';
import { weightCarried } from './load.ts';
import { WEAPONS } from './weapons.ts';

const BOOK = [
  ['unarmed', 1, 0, ''],
  ['club', 2, 2, ''],
  ['dagger', 2, 1, 'thrown'],
  ['short sword', 2, 2, ''],
  ['long sword', 3, 2, ''],
  ['hand axe', 3, 2, ''],
  ['mace', 3, 2, ''],
  ['spear', 3, 3, ''],
  ['greatsword', 4, 3, 'two-hands'],
  ['polearm', 4, 3, 'two-hands'],
  ['bow', 3, 2, 'ranged two-hands'],
  ['crossbow', 4, 2, 'ranged two-hands'],
  ['sling', 3, 1, 'ranged disadvantage'],
  ['bolas', 2, 2, 'thrown disadvantage'],
] as const;

const facing = (hero: object, foe: object = {}) =>
  trowFight({ party: [{ name: 'Hero', hd: 3, ...hero }], foes: [{ name: 'Foe', hd: 9, ...foe }] });

test('the weapons are those of the book', () => {
  expect(['unarmed', ...WEAPONS.map((weapon) => weapon.name)]).toEqual(BOOK.map(([name]) => name));
});

describe.each(BOOK)('%s', (weapon, critical, weight, notes) => {
  const has = (note: string): boolean => notes.includes(note);
  const rolls = has('disadvantage') ? [6, 6] : [6];

  test(`has a critical of ${critical}`, () => {
    const fight = facing({ weapon }).attack('Hero', 'Foe', { rolls });
    expect(fight.event('attacked')).toMatchObject({ weapon, damage: critical, kind: has('ranged') ? 'shot' : 'melee' });
  });

  test(`weighs ${weight}, and ${has('two-hands') ? 'leaves no' : 'leaves a'} hand for a shield`, () => {
    expect(weightCarried(facing({ weapon }).get('Hero'))).toBe(weight);
    expect(usesShield(facing({ weapon, shield: true }).get('Hero'))).toBe(!has('two-hands'));
  });

  test(has('thrown') ? 'can be thrown' : 'cannot be thrown', () => {
    const hurl = () => facing({ weapon }).attack('Hero', 'Foe', { throw: true, rolls });
    if (has('thrown')) expect(hurl().event('attacked')).toMatchObject({ kind: 'throw', damage: critical });
    else expect(hurl).toThrow(/not for throwing|nothing in hand/);
  });
});

test('a dagger gains a die while grappling, in melee only, and no other weapon does', () => {
  const dice = (weapon: string, rolls: number[], thrown = false) =>
    facing({ weapon }).edit('Hero', { grappling: true }).attack('Hero', 'Foe', { rolls, throw: thrown }).event('attacked').pool.length;
  expect([dice('dagger', [1, 1]), dice('dagger', [1], true), dice('club', [1])]).toEqual([2, 1, 1]);
});

test("even a fighter's shield needs a 6 against a hand axe", () => {
  const damage = (shield: number) =>
    facing({ weapon: 'hand axe' }, { shield: true, fighter: true })
      .attack('Hero', 'Foe', { rolls: [4, shield] })
      .event('attacked').damage;
  expect([damage(5), damage(6)]).toEqual([1, 0]);
});

test.each([
  ['heavy', 5],
  ['light', 5],
  ['none', 4],
])('against a mace, 9 HD in %s armor have AC %i', (armor, ac) => {
  expect(
    facing({ weapon: 'mace' }, { armor })
      .attack('Hero', 'Foe', { rolls: [1] })
      .event('attacked').ac,
  ).toBe(ac);
});

describe('bolas', () => {
  const caught = () => facing({ weapon: 'bolas' }, { hd: 5, armor: 'heavy' }).attack('Hero', 'Foe', { rolls: [4, 4] });

  test('ignore worn armor but not the +1 for HD, and a hit ensnares', () => {
    expect(caught().event('attacked')).toMatchObject({ ac: 4, damage: 1, effect: 'ensnared' });
  });

  test('do not ensnare on a miss, or when a shield negates the hit', () => {
    expect(
      facing({ weapon: 'bolas' })
        .attack('Hero', 'Foe', { rolls: [6, 3] })
        .get('Foe').ensnared,
    ).toBe(false);
    expect(
      facing({ weapon: 'bolas' }, { shield: true })
        .attack('Hero', 'Foe', { rolls: [5, 5, 6] })
        .get('Foe').ensnared,
    ).toBe(false);
  });

  test('leave the ensnared unable to move or withdraw, and attacking at disadvantage', () => {
    const gridded = facing({ at: [0, 0] }).edit('Hero', { ensnared: true });
    expect(() => gridded.move('Hero', [1, 0])).toThrow('ensnared');
    expect(() => caught().act('withdraw', 'Foe')).toThrow('ensnared');
    expect(
      caught()
        .attack('Foe', 'Hero', { rolls: [6, 1] })
        .life().Hero,
    ).toBe(3);
  });

  test.each([
    [4, true],
    [5, false],
  ])('hold until a turn is spent on a save against paralysis: after a %i, ensnared is %s', (face, ensnared) => {
    const fight = caught().act('getFree', 'Foe', { rolls: [face] });
    expect([fight.get('Foe').ensnared, fight.turn()]).toEqual([ensnared, 'round 2, party']);
  });
});
