import { expect, test } from 'vitest';
import { minimalFight } from '../testing/fight.ts';

const grappled = (held = {}, holder = {}) =>
  minimalFight({
    party: [
      { name: 'Hask', hp: 5, at: [1, 1], attacks: 2, ...holder },
      { name: 'Wren', hp: 5, at: [2, 2] },
    ],
    foes: [
      { name: 'Orc', hp: 5, weapon: 'dagger', at: [2, 1], reactions: 'never', ...held },
      { name: 'Imp', hp: 5, weapon: 'dagger', at: [1, 2] },
    ],
  }).attack('Hask', 'Orc', { rolls: [4] });

test('a natural 4 with fists deals no damage, even with Strength, and starts a grapple', () => {
  const fight = grappled({}, { specials: ['strength'] });
  expect(fight.event('struck')).toMatchObject({ damage: 0, effect: 'grappled' });
  expect(fight.get('Orc')).toMatchObject({ life: 5, heldBy: fight.get('Hask').id });
});

test('neither can move', () => {
  const fight = grappled();
  expect(() => fight.move('Orc', [3, 1])).toThrow('cannot move in a grapple');
  expect(() => fight.pass('Orc').move('Hask', [0, 1])).toThrow('cannot move in a grapple');
});

test('neither can counterattack', () => {
  const fight = grappled({ weapon: 'spear' }).edit('Orc', { reactions: 'ask' }).edit('Hask', { weapon: 'spear' });
  expect(fight.attack('Imp', 'Hask', { rolls: [1] }).asked()).toEqual([]);
  expect(fight.attack('Wren', 'Orc', { rolls: [1] }).asked()).toEqual([]);
});

test('the one held can attack only the holder', () => {
  const fight = grappled();
  expect(() => fight.attack('Orc', 'Wren')).toThrow('only the holder');
  expect(fight.attack('Orc', 'Hask', { rolls: [2] }).life().Hask).toBe(3);
});

test.each(['sword', 'spear', 'sling'])('the one held cannot use a %s', (weapon) => {
  expect(() => grappled({ weapon }).attack('Orc', 'Hask')).toThrow('only a close weapon');
});

const strong = { specials: ['strength'] };
test.each([
  [{}, {}, [4, 3], true],
  [{}, {}, [3, 3], false],
  [strong, {}, [3, 3], true],
  [{}, strong, [4, 3], false],
  [strong, strong, [4, 3], true],
])('breaking free takes a turn and the higher roll: held %j, holder %j, rolls %j, free %s', (held, holder, rolls, free) => {
  const fight = grappled(held, holder).act('breakFree', 'Orc', { rolls });
  expect([fight.get('Orc').heldBy === '', fight.get('Hask').holding === '']).toEqual([free, free]);
  expect(fight.get('Orc').turnsLeft).toBe(0);
});

test("the holder may let go at any time, even on the other side's turn", () => {
  const fight = grappled().act('letGo', 'Hask');
  expect(fight.get('Hask')).toMatchObject({ holding: '', turnsLeft: 1 });
  expect(fight.move('Orc', [3, 1]).at('Orc')).toEqual([3, 1]);
});

test.each(['Hask', 'Orc'])('it ends when %s is down or removed', (name) => {
  for (const fight of [grappled().harm(name, 5), grappled().remove(name)]) {
    expect(fight.everyone.filter((one) => one.holding || one.heldBy)).toEqual([]);
  }
});

test('it ends with the fight', () => {
  expect(grappled().send({ type: 'endFight' }).get('Orc').heldBy).toBe('');
});

test('nobody is in two grapples: a second natural 4 does nothing', () => {
  const fight = grappled()
    .pass('Imp')
    .attack('Wren', 'Orc', { rolls: [4] });
  expect(fight.event('struck')).toMatchObject({ damage: 0, effect: 'slipped' });
  expect(fight.get('Orc').heldBy).toBe(fight.get('Hask').id);
});
