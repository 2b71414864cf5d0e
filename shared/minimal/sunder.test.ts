import { expect, test } from 'vitest';
import { minimalFight } from '../testing/fight.ts';

const axeAgainst = (foe: object, sunderOnSixOrMore = false) =>
  minimalFight({
    party: [{ name: 'Hask', hp: 6, weapon: 'axe', attacks: 5 }],
    foes: [{ name: 'Foe', hp: 40, natural: {}, ...foe }],
    surprise: true,
    settings: { sunderOnSixOrMore },
  });

test('the shield goes first, then heavy armor down to 0, and each blow meets the armor as it was', () => {
  const fight = axeAgainst({ armor: 'heavy', shield: true });
  const blows = [1, 2, 3, 4].map(() => fight.attack('Hask', 'Foe', { rolls: [6] }).event('struck'));
  expect(blows.map(({ damage, effect }) => [damage, effect])).toEqual([
    [3, 'brokeShield'],
    [4, 'dentedArmor'],
    [5, 'dentedArmor'],
    [6, undefined],
  ]);
});

test('a shield that is not in use is spared', () => {
  const fight = axeAgainst({ armor: 'heavy', shield: true, weapon: 'bow' }).attack('Hask', 'Foe', { rolls: [6] });
  expect(fight.get('Foe')).toMatchObject({ shieldBroken: false, dents: 1 });
});

test('light and natural armor cannot be sundered', () => {
  const fight = axeAgainst({ armor: 'light', natural: { armor: 2 } });
  fight.attack('Hask', 'Foe', { rolls: [6] }).attack('Hask', 'Foe', { rolls: [6] });
  expect(fight.life().Foe).toBe(34);
});

test.each([
  [5, false, false],
  [6, false, true],
  [7, false, false],
  [5, true, false],
  [6, true, true],
  [8, true, true],
])('a natural %i, with "6 or more" %s, sunders: %s', (face, orMore, broken) => {
  expect(
    axeAgainst({ shield: true }, orMore)
      .attack('Hask', 'Foe', { rolls: [face] })
      .get('Foe').shieldBroken,
  ).toBe(broken);
});

test('the damage outlasts the fight and a night, until it is repaired', () => {
  const fight = axeAgainst({ armor: 'heavy', shield: true });
  fight.attack('Hask', 'Foe', { rolls: [6] }).attack('Hask', 'Foe', { rolls: [6] });
  fight.send({ type: 'endFight' }).send({ type: 'sleep', targets: ['Foe'] });
  expect(fight.get('Foe')).toMatchObject({ shieldBroken: true, dents: 1 });
  expect(fight.send({ type: 'repair', target: 'Foe' }).get('Foe')).toMatchObject({ shieldBroken: false, dents: 0 });
  expect(() => fight.send({ type: 'repair', target: 'Foe' })).toThrow('nothing to repair');
});

test('a change of armor leaves the dents behind', () => {
  const fight = axeAgainst({ armor: 'heavy' }).attack('Hask', 'Foe', { rolls: [6] });
  expect(fight.edit('Foe', { armor: 'light' }).get('Foe').dents).toBe(0);
});
