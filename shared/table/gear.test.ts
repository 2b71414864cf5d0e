import { describe, expect, test } from 'vitest';
import { LIMITS } from '../engine/limits.ts';
import { minimalFight } from '../testing/fight.ts';

const armed = () =>
  minimalFight({
    party: [
      {
        name: 'Odo',
        hp: 5,
        attacks: 2,
        weapon: 'spear',
        shield: true,
        items: ['dagger', { name: 'torch', count: 3 }],
        coins: 50,
        speed: 6,
        at: [0, 0],
      },
      { name: 'Wren', hp: 5, at: [0, 1] },
    ],
    foes: [{ name: 'Orc', hp: 9, natural: {}, at: [4, 0] }],
  });
type Fight = ReturnType<typeof armed>;
const pack = (fight: Fight, name: string) => fight.get(name).items.map((item) => `${item.count} ${item.name}`);
const floor = (fight: Fight) => Object.values(fight.view().drops).map(({ count, name, x, y }) => `${count} ${name} at ${x},${y}`);
const wield = (weapon: string) => ({ type: 'wield', actor: 'Odo', weapon }) as const;
const pickUp = (fight: Fight, actor: string) => fight.send({ type: 'pickUp', actor, drop: Object.keys(fight.state.drops)[0] as string });

describe('changing what is in hand', () => {
  test('is free, and puts the old weapon in the pack', () => {
    const fight = armed().send(wield('dagger'));
    expect(fight.get('Odo')).toMatchObject({ weapon: 'dagger', turnsLeft: 2 });
    expect(pack(fight, 'Odo')).toEqual(['3 torch', '1 spear']);
  });

  test("is once a turn, on one's own turn", () => {
    const fight = armed().send(wield('dagger'));
    expect(() => fight.send(wield('spear'))).toThrow('already changed hands');
    expect(() => fight.pass('Odo').send(wield('spear'))).toThrow("It is the foes' turn.");
    expect(fight.pass('Orc').send(wield('')).get('Odo').weapon).toBe('');
  });

  test('has no limit outside a fight', () => {
    expect(armed().send({ type: 'endFight' }).send(wield('dagger')).send(wield('spear')).get('Odo').weapon).toBe('spear');
  });

  test('needs a weapon that one carries', () => {
    expect(() => armed().send(wield('sword'))).toThrow('does not have that');
    expect(() => armed().send(wield('torch'))).toThrow('no weapon');
  });
});

test('a thrown weapon lands at its target, leaves fists, and can be picked up again', () => {
  const fight = armed()
    .attack('Odo', 'Orc', { throw: true, rolls: [1] })
    .pass('Orc');
  expect([fight.get('Odo').weapon, floor(fight)]).toEqual(['', ['1 spear at 4,0']]);
  expect(() => pickUp(fight.move('Odo', [2, 0]), 'Odo')).toThrow('must be beside it');
  pickUp(fight.move('Odo', [3, 0]), 'Odo');
  expect([fight.get('Odo').weapon, fight.get('Odo').turnsLeft, floor(fight)]).toEqual(['spear', 1, []]);
});

test('a weapon picked up after a change of hands goes in the pack', () => {
  const fight = armed().send(wield('dagger')).send({ type: 'drop', actor: 'Odo', item: 'dagger', from: 'hand' });
  expect(pickUp(fight, 'Odo').get('Odo').weapon).toBe('');
  expect(pack(fight, 'Odo')).toContain('1 dagger');
});

test("dropping is free, even on the other side's turn: some or all, from hand, arm, pack or purse", () => {
  const fight = armed().pass('Wren');
  fight.send({ type: 'drop', actor: 'Odo', item: 'torch', count: 2 }).send({ type: 'drop', actor: 'Odo', item: 'coins', from: 'purse' });
  fight.send({ type: 'drop', actor: 'Odo', item: 'shield', from: 'arm' }).send({ type: 'drop', actor: 'Odo', item: 'spear', from: 'hand' });
  expect(floor(fight)).toEqual(['2 torch at 0,0', '50 coins at 0,0', '1 shield at 0,0', '1 spear at 0,0']);
  expect(fight.get('Odo')).toMatchObject({ weapon: '', shield: false, coins: 0, turnsLeft: 2 });
  expect(() => fight.send({ type: 'drop', actor: 'Odo', item: 'torch', count: 2 })).toThrow('does not have that');
});

test('a broken shield is still broken for whoever picks it up', () => {
  const fight = armed().edit('Odo', { shieldBroken: true }).send({ type: 'drop', actor: 'Odo', item: 'broken shield', from: 'arm' });
  expect(pickUp(fight, 'Wren').get('Wren')).toMatchObject({ shield: true, shieldBroken: true });
  expect(() => fight.send({ type: 'pickUp', actor: 'Wren', drop: 'gone' })).toThrow('no longer there');
});

describe('giving', () => {
  const torch = { type: 'give', actor: 'Odo', target: 'Wren', item: 'torch', count: 1 } as const;

  test('is free, and like things stack', () => {
    const fight = armed()
      .send(torch)
      .send(torch)
      .send({ ...torch, item: 'coins', from: 'purse', count: 20 });
    expect([pack(fight, 'Odo'), pack(fight, 'Wren')]).toEqual([['1 dagger', '1 torch'], ['2 torch']]);
    expect([fight.get('Odo').coins, fight.get('Wren').coins, fight.get('Odo').turnsLeft]).toEqual([30, 20, 2]);
  });

  test('needs an ally beside one', () => {
    expect(() => armed().move('Odo', [3, 0]).send(torch)).toThrow('must be beside Wren');
    expect(() =>
      armed()
        .move('Odo', [3, 0])
        .send({ ...torch, target: 'Orc' }),
    ).toThrow('no ally');
  });

  test('cannot overfill a purse, even by force', () => {
    const fight = armed().edit('Wren', { coins: LIMITS.count });
    expect(() => fight.send({ ...torch, item: 'coins', from: 'purse' }, { force: true })).toThrow('no room');
  });
});
