import { describe, expect, test } from 'vitest';
import { trowFight } from '../testing/fight.ts';

/** The script holds exactly the dice that the attack must roll. */
const blow = (hero: object, foe: object, rolls: number[], thrown = false) =>
  trowFight({ party: [{ name: 'Hero', hd: 3, weapon: 'long sword', ...hero }], foes: [{ name: 'Foe', hd: 3, ...foe }] })
    .attack('Hero', 'Foe', { rolls, throw: thrown })
    .event('attacked');
const ones = (count: number): number[] => Array(count).fill(1);

test.each([
  ['none', 3, 3],
  ['light', 3, 4],
  ['heavy', 3, 5],
  ['none', 4, 4],
  ['light', 4, 5],
  ['heavy', 4, 6],
  ['heavy', 14, 6],
])('armor "%s" at %i HD is AC %i, which a die must reach', (armor, hd, ac) => {
  expect(blow({}, { armor, hd }, [ac - 1])).toMatchObject({ ac, damage: 0 });
  expect(blow({}, { armor, hd }, [ac]).damage).toBe(ac === 6 ? 3 : 1);
});

test.each([
  [1, 1],
  [5, 1],
  [6, 2],
  [9, 2],
  [10, 3],
  [13, 3],
  [14, 4],
  [30, 4],
])('at %i HD melee rolls %i dice, for monsters too', (hd, dice) => {
  expect(blow({ hd }, {}, ones(dice)).pool).toHaveLength(dice);
  expect(blow({ hd, weapon: undefined, natural: {} }, {}, ones(dice)).pool).toHaveLength(dice);
});

test('a shot or a throw rolls one die whatever the HD, plus those on the sheet', () => {
  expect(blow({ hd: 14, weapon: 'bow' }, {}, ones(1)).pool).toHaveLength(1);
  expect(blow({ weapon: 'bow', rangedDice: 2 }, {}, ones(3)).pool).toHaveLength(3);
  expect(blow({ hd: 14, weapon: 'dagger', rangedDice: 1 }, {}, ones(2), true).pool).toHaveLength(2);
  expect(blow({ rangedDice: 2 }, {}, ones(1)).pool).toHaveLength(1);
});

test('armor and attack dice go by maximum HD', () => {
  const fight = trowFight({ party: [{ name: 'Hero', hd: 6 }], foes: [{ name: 'Foe', hd: 4 }] }).harm(['Hero', 'Foe'], 3);
  expect(fight.attack('Hero', 'Foe', { rolls: [3, 3] }).event('attacked')).toMatchObject({ ac: 4, damage: 0 });
});

test("an attack's damage lands at once, so it calls for one death save", () => {
  const fight = trowFight({ party: [{ name: 'Hero', hd: 10, weapon: 'mace' }], foes: [{ name: 'Foe', hd: 1, named: true }] });
  fight.attack('Hero', 'Foe', { rolls: [3, 6, 2, 5] });
  expect(fight.event('attacked').pool.map((die) => die.result)).toEqual(['hit', 'critical', 'miss']);
  expect(fight.event('attacked').damage).toBe(4);
  expect(fight.get('Foe')).toMatchObject({ life: 0, wounded: true, down: false });
});

test("a creature states its natural weapon's critical", () => {
  expect(blow({ weapon: undefined, natural: { critical: 5 } }, {}, [6]).damage).toBe(5);
});

describe('a shield', () => {
  test.each([
    [true, 4, 1],
    [true, 5, 0],
    [false, 5, 1],
    [false, 6, 0],
  ])('with fighter %s and a roll of %i lets %i through', (fighter, face, damage) => {
    expect(blow({}, { shield: true, fighter }, [3, face]).damage).toBe(damage);
  });

  test('rolls once for each die that hits, criticals too, and not for a miss', () => {
    const { pool } = blow({ hd: 10 }, { shield: true }, [6, 6, 1, 3, 2]);
    expect(pool.map(({ shield, damage }) => [shield, damage])).toEqual([
      [6, 0],
      [undefined, 0],
      [2, 1],
    ]);
  });

  test('does nothing beside a two-handed weapon', () => {
    expect(blow({}, { shield: true, weapon: 'greatsword' }, [3]).damage).toBe(1);
  });
});

test.each([
  ['a critical from someone on foot is 1 less', {}, 6, 2],
  ['a hit is still 1', {}, 3, 1],
  ['a critical is at least 1', { weapon: 'unarmed' }, 6, 1],
  ['a polearm deals its full critical', { weapon: 'polearm' }, 6, 4],
  ['so does another rider', { mounted: true }, 6, 3],
])('against a rider, %s', (_what, hero, face, damage) => {
  expect(blow(hero, { mounted: true }, [face]).damage).toBe(damage);
});

test.each([
  [false, 5, 0],
  [false, 6, 1],
  [true, 5, 1],
  [true, 6, 3],
])('against the unhittable, with blessed %s, a %i deals %i', (blessed, face, damage) => {
  expect(blow({ blessed }, { unhittable: true }, [face]).damage).toBe(damage);
});

describe('disadvantage', () => {
  test('rolls each die twice and keeps the worse', () => {
    const { pool } = blow({ weapon: 'sling', rangedDice: 2 }, {}, [6, 2, 4, 6, 6, 6]);
    expect(pool.map((die) => die.result)).toEqual(['miss', 'hit', 'critical']);
  });

  test('does not stack', () => {
    const fight = trowFight({ party: [{ name: 'Hero', hd: 3, weapon: 'sling' }], foes: [{ name: 'Foe', hd: 3 }] });
    fight.edit('Hero', { wounded: true, ensnared: true }).attack('Hero', 'Foe', { rolls: [3, 4] });
    expect(fight.life().Foe).toBe(2);
  });
});
