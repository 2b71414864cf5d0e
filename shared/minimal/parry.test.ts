import { expect, test } from 'vitest';
import { minimalFight } from '../testing/fight.ts';

const parried = (hero = {}) =>
  minimalFight({
    party: [{ name: 'Brann', hp: 5, weapon: 'sword', reactions: 'never', ...hero }],
    foes: [{ name: 'Ogre', hp: 30, natural: { die: 6 }, attacks: 2 }],
  }).act('parry', 'Brann');

test('a parry spends a turn for +1 armor until the round ends', () => {
  const fight = parried();
  expect(fight.get('Brann').turnsLeft).toBe(0);
  const blow = () => fight.attack('Ogre', 'Brann', { rolls: [2] }).event('struck').damage;
  expect([blow(), blow()]).toEqual([1, 1]);
  fight.pass('Brann');
  expect(blow()).toBe(2);
});

test('it adds 2 to the next blow only, even in a later round', () => {
  const fight = parried().pass('Ogre', 'Ogre');
  expect(fight.attack('Brann', 'Ogre', { rolls: [3] }).event('struck').damage).toBe(5);
  expect(
    fight
      .pass('Ogre', 'Ogre')
      .attack('Brann', 'Ogre', { rolls: [3] })
      .event('struck').damage,
  ).toBe(3);
});

test('the next blow may be a counterattack', () => {
  const fight = parried({ attacks: 2, reactions: 'always' }).attack('Ogre', 'Brann', { rolls: [3, 1] });
  expect(fight.life()).toEqual({ Brann: 5, Ogre: 25 });
});

test('neither bonus stacks with itself', () => {
  const fight = parried({ attacks: 3 }).pass('Ogre').act('parry', 'Brann');
  expect(fight.attack('Ogre', 'Brann', { rolls: [3] }).event('struck').damage).toBe(2);
  expect(fight.attack('Brann', 'Ogre', { rolls: [3] }).event('struck').damage).toBe(5);
});

test('a shield and a parry give +1 between them', () => {
  expect(
    parried({ shield: true })
      .attack('Ogre', 'Brann', { rolls: [3] })
      .event('struck').damage,
  ).toBe(2);
});

test('the +2 lapses when the fight ends, and there is no parrying outside one', () => {
  const fight = parried().send({ type: 'endFight' });
  expect(() => fight.act('parry', 'Brann')).toThrow('No fight is on.');
  fight.send({ type: 'startFight' }, { rolls: [2] });
  expect(fight.attack('Brann', 'Ogre', { rolls: [3] }).event('struck').damage).toBe(3);
});
