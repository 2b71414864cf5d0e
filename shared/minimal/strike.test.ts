import { expect, test } from 'vitest';
import { type Entrant, minimalFight } from '../testing/fight.ts';

const facing = (hero: Partial<Entrant>, foe: Partial<Entrant> = {}) =>
  minimalFight({
    party: [{ name: 'Hero', hp: 6, weapon: 'sword', ...hero }],
    foes: [
      { name: 'Foe', hp: 5, ...foe },
      { name: 'Other', hp: 5 },
    ],
  });

test('damage is the die, plus bonuses, less armor, with no roll to hit', () => {
  const fight = facing({ weapon: 'axe', specials: ['strength'], magicDamage: 1 }, { armor: 'heavy', shield: true });
  fight.attack('Hero', 'Foe', { rolls: [5] });
  expect(fight.life().Foe).toBe(1);
  expect(fight.event('struck').terms).toEqual([
    [1, 'Strength'],
    [1, 'bonus'],
    [-3, 'armor'],
  ]);
});

test('damage is never below 0', () => {
  expect(
    facing({}, { armor: 'heavy' })
      .attack('Hero', 'Foe', { rolls: [1] })
      .life().Foe,
  ).toBe(5);
});

test.each([
  [4, 1, false],
  [5, 0, true],
  [8, 0, true],
])('%i damage to 5 hp leaves %i; down: %s', (face, life, down) => {
  expect(
    facing({})
      .attack('Hero', 'Foe', { rolls: [face] })
      .get('Foe'),
  ).toMatchObject({ life, down });
});

test('nobody attacks the fallen, an ally or themselves', () => {
  const fight = facing({}).harm('Foe', 5).add('party', { name: 'Page', hp: 2 });
  expect(() => fight.attack('Hero', 'Foe')).toThrow('already down');
  expect(() => fight.attack('Hero', 'Page')).toThrow('same side');
  expect(() => fight.attack('Hero', 'Hero', { force: true })).toThrow('themselves');
});

test('Warrior rank goes by maximum hp, not by what is left', () => {
  expect(
    facing({})
      .harm('Hero', 5)
      .attack('Hero', 'Foe', { rolls: [1] })
      .event('struck').die,
  ).toBe(8);
});

test('a creature rolls its stated die whatever its hp, and a 4 on it starts no grapple', () => {
  const fight = facing({ hp: 2, weapon: undefined, natural: { die: 12 } }).attack('Hero', 'Foe', { rolls: [4] });
  expect(fight.event('struck')).toMatchObject({ die: 12, damage: 4 });
  expect(fight.get('Foe').heldBy).toBe('');
});
