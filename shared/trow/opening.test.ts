import { describe, expect, test } from 'vitest';
import { trowFight, trowTable } from '../testing/fight.ts';

const NO_SURPRISE = { type: 'startFight', partyMaySurprise: false, foesMaySurprise: false } as const;
const sides = { party: [{ name: 'Asta', hd: 2, weapon: 'club' }], foes: [{ name: 'Troll', hd: 5, weapon: 'club' }] };

describe('surprise', () => {
  test.each([
    [[4, 4], 'round 1, foes'],
    [[5, 4], 'round 0, party'],
    [[6, 1], 'round 0, party'],
    [[4, 5], 'round 0, foes'],
    [[5, 6], 'round 1, foes'],
  ])('rolls of %j open with %s', (rolls, turn) => {
    expect(trowTable(sides).send({ type: 'startFight' }, { rolls }).turn()).toBe(turn);
  });

  test('only a side that is able to surprise rolls', () => {
    expect(
      trowTable(sides)
        .send({ type: 'startFight', partyMaySurprise: false }, { rolls: [5] })
        .turn(),
    ).toBe('round 0, foes');
    expect(
      trowTable(sides)
        .send({ type: 'startFight', foesMaySurprise: false }, { rolls: [5] })
        .turn(),
    ).toBe('round 0, party');
  });

  test('the surprised have no actions and no reactions, and then initiative is settled', () => {
    const foes = [
      { name: 'Troll', hd: 5, weapon: 'spear' },
      { name: 'Archer', hd: 1, weapon: 'bow' },
    ];
    const fight = trowFight({ ...sides, foes, surprise: true });
    expect(() => fight.pass('Troll')).toThrow("It is the party's turn.");
    expect(fight.attack('Asta', 'Troll', { rolls: [1] }).turn()).toBe('round 1, foes');
  });

  test('movement in the free turn is not limited by speed, and afterwards it is', () => {
    const fight = trowFight({ party: [{ name: 'Asta', hd: 9, at: [0, 0] }], foes: [{ name: 'Imp', hd: 1, at: [19, 9] }], surprise: true });
    expect(fight.move('Asta', [17, 0]).pass('Asta').at('Asta')).toEqual([17, 0]);
    expect(() => fight.move('Asta', [10, 0])).toThrow('only 6 more squares');
  });

  test('no turn goes by for the surprised, so a spear barred in the free turn is barred in the first round', () => {
    const fight = trowFight({ ...sides, foes: [{ name: 'Troll', hd: 5, weapon: 'spear' }], surprise: true });
    expect(() => fight.attack('Asta', 'Troll', { rolls: [4] }).attack('Troll', 'Asta')).toThrow('got inside');
  });
});

describe('initiative', () => {
  const band = (side: string, members: object[]) => members.map((member, index) => ({ name: `${side} ${index + 1}`, hd: 3, ...member }));
  const meeting = (party: object[], foes: object[]) => trowTable({ party: band('Hero', party), foes: band('Foe', foes) });
  const armed = (weapon: string) => [{ weapon }];

  test.each([
    ['the most HD in one member, not in all', [{ hd: 4 }], [{}, {}], 'party', 'HD'],
    ['more HD before any sword', armed('long sword'), [{ hd: 4 }], 'foes', 'HD'],
    ['a short sword against none', armed('mace'), armed('short sword'), 'foes', 'sword'],
    ['a greatsword against none', armed('greatsword'), armed('polearm'), 'party', 'sword'],
    ['a long sword against a short sword', armed('sword'), armed('short sword'), 'party', 'sword'],
    ['a long sword against a greatsword', armed('greatsword'), armed('long sword'), 'foes', 'sword'],
    ['a sword carried in the pack', armed('club'), [{ weapon: 'bow', items: ['short sword'] }], 'foes', 'sword'],
  ])('goes to %s', (_what, party, foes, first, by) => {
    expect(meeting(party, foes).send(NO_SURPRISE).event('initiativeSettled')).toMatchObject({ first, by });
  });

  test.each([
    ['no swords', armed('club'), armed('mace')],
    ['two long swords', armed('long sword'), armed('long sword')],
    ['a short sword and a greatsword', armed('short sword'), armed('greatsword')],
    ['a sword only on a lesser member', [{}, { hd: 2, weapon: 'long sword' }], armed('club')],
  ])('is a coin toss with %s', (_what, party, foes) => {
    const turns = [1, 2].map((coin) =>
      meeting(party, foes)
        .send(NO_SURPRISE, { rolls: [coin] })
        .turn(),
    );
    expect(turns).toEqual(['round 1, party', 'round 1, foes']);
  });

  test('goes by the maximum HD of those who stand', () => {
    expect(
      meeting([{ hd: 5 }], [{}])
        .harm('Hero 1', 4)
        .send(NO_SURPRISE)
        .turn(),
    ).toBe('round 1, party');
    expect(
      meeting([{ hd: 5 }, { hd: 1 }], [{}])
        .edit('Hero 1', { down: true })
        .send(NO_SURPRISE)
        .turn(),
    ).toBe('round 1, foes');
  });

  test('is settled once a fight', () => {
    const fight = meeting([{}], [{ hd: 9 }, { hd: 1 }])
      .send(NO_SURPRISE)
      .harm('Foe 1', 9);
    expect(fight.pass('Foe 2', 'Hero 1').turn()).toBe('round 2, foes');
  });

  test('does not tell the table its reason', () => {
    expect(
      meeting([{}], [{ hd: 9 }])
        .send(NO_SURPRISE)
        .event('initiativeSettled', 'table'),
    ).toEqual({ type: 'initiativeSettled', first: 'foes' });
  });
});
