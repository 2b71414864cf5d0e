import { describe, expect, test } from 'vitest';
import { trowFight } from '../testing/fight.ts';

const melee = (asta = {}, orc = {}) =>
  trowFight({
    party: [
      { name: 'Asta', hd: 1, weapon: 'club', at: [1, 1], ...asta },
      { name: 'Ulf', hd: 3, at: [0, 1] },
    ],
    foes: [
      { name: 'Orc', hd: 3, at: [2, 1], ...orc },
      { name: 'Imp', hd: 3, at: [2, 2] },
    ],
    first: 'foes',
  });
const saving = (face: number) =>
  melee()
    .attack('Orc', 'Asta', { rolls: [3] })
    .answer('roll', { rolls: [face] });

test.each([
  [1, { dead: true, down: true }],
  [3, { dead: true, down: true }],
  [4, { dead: false, down: true }],
  [5, { dead: false, down: false, wounded: true }],
  [6, { dead: false, down: false, wounded: false }],
])('a death save of %i gives %j', (face, fate) => {
  expect(saving(face).get('Asta')).toMatchObject({ life: 0, ...fate });
});

test('it uses the saving dice and keeps the highest, with none extra for a kobold', () => {
  const fight = melee({ hd: 4, kobold: true })
    .harm('Asta', 4)
    .answer('roll', { rolls: [1, 5] });
  expect(fight.event('facedDeath').fate).toBe('wounded');
});

test('the fight waits for the save', () => {
  expect(() =>
    melee()
      .attack('Orc', 'Asta', { rolls: [3] })
      .pass('Imp'),
  ).toThrow('Waiting for Asta.');
});

test('monsters and nameless NPCs just die, and the named save', () => {
  expect(melee().harm('Orc', 3).get('Orc').dead).toBe(true);
  expect(melee({ npc: true }).harm('Asta', 1).get('Asta').dead).toBe(true);
  expect(
    melee({}, { named: true })
      .harm('Orc', 3, { rolls: [6] })
      .get('Orc').down,
  ).toBe(false);
});

test('naming a monster at the table gives it the save', () => {
  const fight = melee().send({ type: 'nameMonster', target: 'Orc', name: 'Grisk' });
  expect(fight.told('table')).toEqual(['named']);
  expect(fight.harm('Grisk', 3, { rolls: [4] }).get('Grisk')).toMatchObject({ down: true, dead: false });
});

test('after a 6 one fights on at 0 HD, and saves again at any damage, any number of times', () => {
  const fight = saving(6)
    .attack('Imp', 'Asta', { rolls: [3] })
    .answer('roll', { rolls: [6] });
  expect(fight.attack('Asta', 'Orc', { rolls: [3] }).life().Orc).toBe(2);
  expect(
    fight
      .pass('Ulf')
      .attack('Orc', 'Asta', { rolls: [2] })
      .asked(),
  ).toEqual([]);
  expect(fight.attack('Imp', 'Asta', { rolls: [3] }).asked()).toEqual(['Asta: deathSave']);
});

test('the wounded attack at disadvantage', () => {
  expect(
    saving(5)
      .pass('Imp')
      .attack('Asta', 'Orc', { rolls: [6, 2] })
      .life().Orc,
  ).toBe(3);
});

test.each([
  ['wounded', 5],
  ['unconscious', 4],
])('damage kills the %s, with no save', (_state, face) => {
  const fight = saving(face).attack('Imp', 'Asta', { rolls: [3] });
  expect([fight.get('Asta').dead, fight.asked()]).toEqual([true, []]);
});

test('the dead cannot be attacked', () => {
  expect(() => saving(1).attack('Imp', 'Asta')).toThrow('Asta is dead.');
});

test('regaining any HD heals the wound', () => {
  expect(saving(5).edit('Asta', { life: 1 }).get('Asta').wounded).toBe(false);
});

test('a save that is owed lapses if the GM gives the HD back, and outlasts the fight if not', () => {
  const owed = () => melee().attack('Orc', 'Asta', { rolls: [3] });
  expect(owed().edit('Asta', { life: 1 }).asked()).toEqual([]);
  expect(owed().send({ type: 'endFight' }).asked()).toEqual(['Asta: deathSave']);
});

describe('bringing someone round', () => {
  const aid = { type: 'bringRound', actor: 'Ulf', target: 'Asta' } as const;

  test("takes an ally's turn, and leaves them wounded, to act from the next round", () => {
    const fight = saving(4).pass('Imp').send(aid);
    expect(fight.get('Asta')).toMatchObject({ down: false, wounded: true, life: 0, turnsLeft: 1 });
    expect(fight.turn()).toBe('round 2, foes');
  });

  test('needs an ally beside them', () => {
    expect(() => saving(4).send({ ...aid, actor: 'Imp' })).toThrow('no ally');
    expect(() => saving(4).pass('Imp').move('Ulf', [0, 4]).send(aid)).toThrow('must be beside');
  });

  test.each([1, 5])('does nothing after a save of %i', (face) => {
    expect(() => saving(face).pass('Imp').send(aid)).toThrow('not unconscious');
  });
});
