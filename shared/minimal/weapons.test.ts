import { describe, expect, test } from 'vitest';
import { type Entrant, minimalFight } from '../testing/fight.ts';
import { usesShield } from './armor.ts';
import { loadOf } from './load.ts';
import { WEAPONS, weaponOf } from './weapons.ts';

const BOOK = [
  ['fists', 'close', 4, 'strength'],
  ['dagger', 'close', 6, 'thrown'],
  ['club', 'close', 6, ''],
  ['sword', 'combat', 8, 'parry'],
  ['axe', 'combat', 8, 'heavy sunders strength'],
  ['mace', 'combat', 8, 'heavy sunders strength'],
  ['javelin', 'combat', 6, 'thrown'],
  ['staff', 'combat', 6, 'parry two-hands'],
  ['spear', 'reach', 8, 'thrown'],
  ['polearm', 'reach', 10, 'two-hands heavy sunders strength'],
  ['greataxe', 'reach', 10, 'two-hands heavy sunders strength'],
  ['sling', 'ranged', 6, ''],
  ['small bow', 'ranged', 6, 'two-hands'],
  ['bow', 'ranged', 8, 'two-hands'],
  ['crossbow', 'ranged', 8, 'two-hands'],
] as const;

const facing = (hero: Partial<Entrant>, foe: Partial<Entrant> = {}) =>
  minimalFight({ party: [{ name: 'Hero', hp: 6, ...hero }], foes: [{ name: 'Foe', hp: 30, natural: {}, reactions: 'never', ...foe }] });

test('the weapons are those of the book', () => {
  expect(['fists', ...WEAPONS.map((weapon) => weapon.name)]).toEqual(BOOK.map(([name]) => name));
});

describe.each(BOOK)('%s', (weapon, length, die, notes) => {
  const has = (note: string): boolean => notes.includes(note);

  test(`is ${length}, and a Warrior rolls a d${die} with it`, () => {
    const fight = facing({ weapon }).attack('Hero', 'Foe', { rolls: [3] });
    expect(fight.event('struck')).toMatchObject({ weapon, die, damage: 3, kind: length === 'ranged' ? 'shot' : 'melee' });
    expect(weaponOf(fight.get('Hero')).length).toBe(length === 'ranged' ? 'close' : length);
  });

  test('is capped at a d6 for someone with 5 hp', () => {
    const fight = facing({ weapon, hp: 5 }).attack('Hero', 'Foe', { rolls: [1] });
    expect(fight.event('struck').die).toBe(Math.min(die, 6));
  });

  test(`${has('strength') ? 'gains 1' : 'gains nothing'} from Strength`, () => {
    const fight = facing({ weapon, specials: ['strength'] }).attack('Hero', 'Foe', { rolls: [2] });
    expect(fight.event('struck').damage).toBe(has('strength') ? 3 : 2);
  });

  test(`is ${has('heavy') ? '' : 'not '}heavy, and ${has('two-hands') ? 'leaves no' : 'leaves a'} hand for a shield`, () => {
    const hero = facing({ weapon, shield: true }).get('Hero');
    expect([loadOf(hero), usesShield(hero)]).toEqual([Number(has('heavy')), !has('two-hands')]);
  });

  test(has('sunders') ? 'sunders' : 'does not sunder', () => {
    const fight = facing({ weapon }, { shield: true }).attack('Hero', 'Foe', { rolls: [Math.min(die, 6)] });
    expect(fight.get('Foe').shieldBroken).toBe(has('sunders'));
  });

  test(has('thrown') ? 'can be thrown' : 'cannot be thrown', () => {
    const hurl = () => facing({ weapon }).attack('Hero', 'Foe', { throw: true, rolls: [2] });
    if (has('thrown')) expect(hurl().event('struck')).toMatchObject({ kind: 'throw', die, damage: 2 });
    else expect(hurl).toThrow(/not for throwing|nothing in hand/);
  });

  test(has('parry') ? 'parries' : 'does not parry', () => {
    const parry = () => facing({ weapon }).act('parry', 'Hero');
    if (has('parry')) expect(parry().get('Hero').parrying).toBe(true);
    else expect(parry).toThrow('Parrying needs');
  });
});

describe('a crossbow', () => {
  test.each([
    [5, 2, 3],
    [6, 2, 5],
    [8, 2, 7],
    [6, 0, 6],
  ])('on a natural %i against armor %i deals %i', (face, armor, damage) => {
    const fight = facing({ weapon: 'crossbow' }, { natural: { armor } }).attack('Hero', 'Foe', { rolls: [face] });
    expect(fight.event('struck').damage).toBe(damage);
  });

  test('shoots once a round at most, where a bow shoots on every turn', () => {
    const shotOnce = (weapon: string) =>
      facing({ weapon, attacks: 2 })
        .attack('Hero', 'Foe', { rolls: [1] })
        .pass('Foe');
    expect(
      shotOnce('bow')
        .attack('Hero', 'Foe', { rolls: [1] })
        .life().Foe,
    ).toBe(28);
    const fight = shotOnce('crossbow');
    expect(() => fight.attack('Hero', 'Foe')).toThrow('once a round');
    expect(
      fight
        .pass('Hero')
        .attack('Hero', 'Foe', { rolls: [1] })
        .life().Foe,
    ).toBe(28);
  });
});
