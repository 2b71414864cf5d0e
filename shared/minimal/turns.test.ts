import { describe, expect, test } from 'vitest';
import { minimalFight } from '../testing/fight.ts';

const member = (name: string, more = {}) => ({ name, hp: 5, weapon: 'club', ...more });
const twoASide = (more = {}) => minimalFight({ party: [member('Odo'), member('Wren')], foes: [member('Orc'), member('Imp')], ...more });

describe('ping-pong', () => {
  test('the sides pick by turns, each in any order', () => {
    const fight = twoASide();
    const turns = ['Wren', 'Imp', 'Odo', 'Orc'].map((name) => fight.pass(name).turn());
    expect(turns).toEqual(['round 1, foes', 'round 1, party', 'round 1, foes', 'round 2, party']);
  });

  test('each attack on a sheet is a separate turn', () => {
    const fight = minimalFight({ party: [member('Odo')], foes: [member('Bear', { attacks: 3 })], first: 'foes' });
    expect(fight.attack('Bear', 'Odo', { rolls: [1] }).turn()).toBe('round 1, party');
    expect(fight.get('Bear').turnsLeft).toBe(2);
  });

  test('when a side has no turns left the other takes the rest of its own', () => {
    const fight = minimalFight({ party: [member('Odo')], foes: [member('Bear', { attacks: 2 }), member('Cub')] });
    const turns = ['Odo', 'Bear', 'Cub', 'Bear'].map((name) => fight.pass(name).turn());
    expect(turns).toEqual(['round 1, foes', 'round 1, foes', 'round 1, foes', 'round 2, party']);
  });

  test('nobody acts out of turn, or twice', () => {
    const fight = twoASide();
    expect(() => fight.pass('Orc')).toThrow("It is the party's turn.");
    expect(() => fight.pass('Odo', 'Wren')).toThrow("It is the foes' turn.");
    expect(() => fight.pass('Orc', 'Odo')).toThrow('Odo has no turn left this round.');
  });

  test('the fallen get no turns', () => {
    const fight = twoASide().harm('Imp', 5).pass('Odo', 'Orc', 'Wren');
    expect(fight.turn()).toBe('round 2, party');
    expect(() => fight.pass('Odo', 'Imp')).toThrow('Imp is down.');
  });
});

describe('claims', () => {
  test("any player may claim the party's turn, which keeps the others out", () => {
    const fight = twoASide();
    const [ann, bo] = [fight.player('Ann', 'Odo'), fight.player('Bo', 'Wren')];
    ann.act('claim', 'Odo');
    expect(() => bo.act('claim', 'Wren')).toThrow('Odo has the turn.');
    expect(() => bo.pass('Wren')).toThrow('Odo has the turn.');
  });

  test('a claim can be given back before moving or acting', () => {
    const fight = twoASide().act('claim', 'Odo').act('giveBack', 'Odo');
    expect(fight.pass('Wren').get('Odo').turnsLeft).toBe(1);
  });

  test('moving claims the turn for good', () => {
    const fight = twoASide({ party: [member('Odo', { at: [0, 0] }), member('Wren')] }).move('Odo', [1, 0]);
    expect(() => fight.act('giveBack', 'Odo')).toThrow('must finish it');
    expect(() => fight.act('claim', 'Odo').act('giveBack', 'Odo')).toThrow('must finish it');
    expect(() => fight.pass('Wren')).toThrow('Odo has the turn.');
  });

  test("nobody claims the other side's turn, or gives back one that is not theirs", () => {
    expect(() => twoASide().act('claim', 'Orc')).toThrow("It is the party's turn.");
    expect(() => twoASide().act('giveBack', 'Odo')).toThrow('Odo does not have the turn.');
  });

  test('the GM may hand the turn to anyone, even one who has had theirs', () => {
    const fight = twoASide().act('claim', 'Odo').send({ type: 'handTurn', target: 'Wren' }).pass('Wren');
    fight.send({ type: 'handTurn', target: 'Wren' });
    expect(fight.turn()).toBe('round 1, party');
    expect(fight.pass('Wren').turn()).toBe('round 1, foes');
    expect(fight.get('Odo').turnsLeft).toBe(1);
  });
});
