import { describe, expect, test } from 'vitest';
import { minimalFight } from '../testing/fight.ts';

const skirmish = () =>
  minimalFight({
    party: [
      { name: 'Odo', hp: 5, weapon: 'club', at: [0, 0] },
      { name: 'Wren', hp: 5, at: [0, 1] },
    ],
    foes: [{ name: 'Orc', hp: 5, weapon: 'club', at: [12, 0] }],
  });

describe('forcing', () => {
  test('an attack out of turn and out of reach lands, spends the turn and leaves the order alone', () => {
    const fight = skirmish()
      .act('claim', 'Odo')
      .attack('Orc', 'Wren', { force: true, rolls: [2] });
    expect([fight.life().Wren, fight.get('Orc').turnsLeft, fight.turn()]).toEqual([3, 0, 'round 1, party']);
    expect(fight.state.fight.actor).toBe(fight.get('Odo').id);
  });

  test('is logged as a ruling, whose reason only the GM is told', () => {
    const fight = skirmish().move('Odo', [10, 0], { force: true });
    expect(fight.at('Odo')).toEqual([10, 0]);
    expect(fight.event('forced').why).toContain('only 6 more squares');
    expect(fight.event('forced', 'table')).not.toHaveProperty('why');
  });

  test('what needed no force is no ruling', () => {
    expect(skirmish().move('Odo', [1, 0], { force: true }).told()).toEqual(['moved']);
  });

  test('lets the fallen strike a last blow', () => {
    expect(
      skirmish()
        .harm('Odo', 5)
        .attack('Odo', 'Orc', { force: true, rolls: [2] })
        .life().Orc,
    ).toBe(3);
  });

  test('cannot do what has no meaning', () => {
    expect(() => skirmish().move('Odo', [99, 0], { force: true })).toThrow('off the board');
    expect(() => skirmish().act('breakFree', 'Odo', { force: true })).toThrow('Nobody is holding');
  });
});

describe('an edit', () => {
  test('sets only the fields that it names, and the table is told', () => {
    const fight = skirmish().edit('Odo', { life: 2, armor: 'heavy' });
    expect(fight.get('Odo')).toMatchObject({ life: 2, maxLife: 5, armor: 'heavy', weapon: 'club', turnsLeft: 1 });
    expect(fight.event('edited', 'table').edits).toEqual([
      ['life', 5, 2],
      ['armor', 'none', 'heavy'],
    ]);
  });

  test("tells the table of a foe's life only in words, and nothing of a secret", () => {
    const fight = skirmish();
    expect(fight.edit('Orc', { life: 4 }).event('edited', 'table').edits).toEqual([['health', 'unhurt', 'hurt']]);
    expect(fight.edit('Orc', { life: 3, notes: 'A coward', morale: 4, coins: 9 }).told('table')).toEqual([]);
  });

  test('keeps life within its maximum, and a token on the board', () => {
    expect(skirmish().edit('Odo', { maxLife: 3 }).get('Odo').life).toBe(3);
    expect(skirmish().edit('Odo', { life: 8 }).get('Odo').maxLife).toBe(8);
    expect(skirmish().edit('Odo', { x: 19, y: 99, size: 3 }).at('Odo')).toEqual([17, 11]);
  });

  test.each([
    [{ life: -1 }, 'life'],
    [{ weapon: 'cannon' }, 'no weapon called'],
    [{ id: 'other' }, 'id'],
    [{ heldBy: 'other' }, 'heldBy'],
    [{ mounted: true }, 'mounted'],
  ])('of %j is refused', (patch, reason) => {
    expect(() => skirmish().send({ type: 'edit', targets: ['Odo'], patch })).toThrow(reason);
  });
});

test('placing a token takes no turn and no movement', () => {
  const fight = skirmish().send({ type: 'place', target: 'Odo', to: { x: 19, y: 13 } });
  expect(fight.get('Odo')).toMatchObject({ x: 19, y: 13, moved: 0, turnsLeft: 1 });
  expect(fight.told('table')).toEqual(['placed']);
});

test('a change of one setting leaves the others, and the table is told', () => {
  const fight = skirmish().send({ type: 'changeSettings', patch: { agilityArmor: true } });
  fight.send({ type: 'changeSettings', patch: { moraleByTheBook: true, agilityArmor: undefined } });
  expect(fight.state.settings).toEqual({
    caughtUpOnly: false,
    smokeAddsTwo: false,
    oddsHidden: false,
    spectatorsChat: false,
    initiativeEachRound: false,
    sunderOnSixOrMore: false,
    agilityArmor: true,
    moraleByTheBook: true,
  });
  expect(fight.event('settingsChanged', 'table').edits).toEqual([['moraleByTheBook', false, true]]);
});

test('a ruling in words reaches the table', () => {
  expect(skirmish().send({ type: 'rule', text: 'The rope holds.' }).events('table')).toEqual([{ type: 'ruled', text: 'The rope holds.' }]);
});
