import { describe, expect, test } from 'vitest';
import { minimalFight, minimalTable, type TestTable, trowFight } from '../testing/fight.ts';

describe('on a grid', () => {
  const apart = (weapon: string, at: number[], orc = {}) =>
    minimalFight({ party: [{ name: 'Odo', hp: 5, weapon, at: [0, 0] }], foes: [{ name: 'Orc', hp: 5, at, ...orc }] });
  const rooted = (weapon: string, at: number[], orc = {}) => apart(weapon, at, orc).edit('Odo', { moved: 6 });

  test('every melee weapon needs an adjacent target, a spear too', () => {
    expect(
      rooted('spear', [1, 1])
        .attack('Odo', 'Orc', { rolls: [1] })
        .life().Orc,
    ).toBe(4);
    expect(() => rooted('spear', [2, 0]).attack('Odo', 'Orc')).toThrow('out of reach');
  });

  test('a throw reaches 4 squares', () => {
    expect(
      rooted('javelin', [4, 4])
        .attack('Odo', 'Orc', { throw: true, rolls: [1] })
        .life().Orc,
    ).toBe(4);
    expect(() => rooted('javelin', [5, 0]).attack('Odo', 'Orc', { throw: true })).toThrow('a throw reaches 4 squares');
  });

  test.each([[[1, 0]], [[60, 60]]])('a shot reaches %j', (at) => {
    expect(
      rooted('bow', at)
        .attack('Odo', 'Orc', { rolls: [1] })
        .life().Orc,
    ).toBe(4);
  });

  test('an attack first walks as far as it needs to, if it can', () => {
    expect(
      apart('club', [7, 0])
        .attack('Odo', 'Orc', { rolls: [1] })
        .at('Odo'),
    ).toEqual([6, 0]);
    expect(
      apart('dagger', [7, 0])
        .attack('Odo', 'Orc', { throw: true, rolls: [1] })
        .at('Odo'),
    ).toEqual([3, 0]);
    expect(() => apart('club', [8, 0]).attack('Odo', 'Orc')).toThrow('out of reach');
  });

  test('a big creature is adjacent along its whole edge', () => {
    const fight = rooted('club', [3, 3], { size: 3 }).send({ type: 'place', target: 'Odo', to: { x: 6, y: 6 } });
    expect(fight.attack('Odo', 'Orc', { rolls: [1] }).life().Orc).toBe(4);
  });
});

describe('in an abstract scene', () => {
  const sides = (life: object) => ({
    party: [
      { name: 'Odo', ...life, weapon: 'club', items: ['sling'] },
      { name: 'Wren', ...life, weapon: 'club' },
    ],
    foes: [
      { name: 'Orc', ...life, weapon: 'club' },
      { name: 'Imp', ...life, weapon: 'club' },
    ],
  });
  const engaged = () => minimalFight(sides({ hp: 5 })).attack('Odo', 'Orc', { rolls: [1] });
  const ties = ({ everyone }: Pick<TestTable, 'everyone'>) =>
    everyone.flatMap((one) => one.engaged.map((id) => `${one.name}-${everyone.find((other) => other.id === id)?.name}`));

  test('a melee attack engages the two', () => {
    expect(ties(engaged())).toEqual(['Odo-Orc', 'Orc-Odo']);
  });

  test("an approach ends the attacker's other engagements, but not the target's", () => {
    expect(ties(engaged().attack('Orc', 'Wren', { rolls: [1] }))).toEqual(['Wren-Orc', 'Orc-Wren']);
    expect(ties(engaged().attack('Imp', 'Odo', { rolls: [1] }))).toEqual(['Odo-Orc', 'Odo-Imp', 'Orc-Odo', 'Imp-Odo']);
  });

  test('so does an approach on the unconscious, who engage nobody', () => {
    const fight = trowFight(sides({ hd: 3 }))
      .attack('Odo', 'Orc', { rolls: [1] })
      .edit('Wren', { down: true });
    expect(ties(fight.attack('Orc', 'Wren', { rolls: [1] }))).toEqual([]);
  });

  test('an engagement ends when either falls, or spends a turn to withdraw', () => {
    expect(ties(engaged().harm('Orc', 9))).toEqual([]);
    const fight = engaged().act('withdraw', 'Orc');
    expect([ties(fight), fight.get('Orc').turnsLeft]).toEqual([[], 0]);
    expect(() => fight.act('withdraw', 'Wren')).toThrow('not engaged');
  });

  test('being engaged does not hinder a shot, which ends no engagement and starts none', () => {
    const fight = engaged().pass('Orc', 'Wren', 'Imp').send({ type: 'wield', actor: 'Odo', weapon: 'sling' });
    expect(fight.attack('Odo', 'Imp', { rolls: [3] }).life().Imp).toBe(2);
    expect(ties(fight)).toEqual(['Odo-Orc', 'Orc-Odo']);
  });
});

test('an attack needs a fight, and draws a bystander into it', () => {
  const table = minimalTable({ party: [{ name: 'Odo', hp: 5 }], foes: [{ name: 'Orc', hp: 5, count: 2 }] });
  expect(() => table.attack('Odo', 'Orc 1')).toThrow('No fight is on.');
  table.send({ type: 'startFight', targets: ['Odo', 'Orc 1'] }, { rolls: [2] });
  expect(() => table.attack('Orc 2', 'Odo')).toThrow('not in the fight');
  expect(table.attack('Odo', 'Orc 2', { rolls: [1] }).get('Orc 2')).toMatchObject({ fighting: true, turnsLeft: 0 });
});
