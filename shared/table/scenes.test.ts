import { describe, expect, test } from 'vitest';
import type { Scene } from '../engine/scenery.ts';
import { everyone, RULESET_IDS, sceneOf, type TableState } from '../engine/state.ts';
import { readEncounter } from '../formats/encounter.ts';
import { writeEncounter } from '../formats/write-encounter.ts';
import { minimalFight, minimalTable, type TestTable, trowFight } from '../testing/fight.ts';
import { Keeper, throughJson } from '../testing/keeper.ts';
import { Random, randomEncounter } from '../testing/random-encounter.ts';
import { templateOf } from './bestiary.ts';

const odo = { name: 'Odo', hp: 6, weapon: 'sword', items: ['rope'], at: [2, 2] };
const orc = { name: 'Orc', hp: 9, at: [3, 2], reactions: 'never' };

function prepareCrypt(table: TestTable): string {
  const { scene, plan, members } = readEncounter({
    ruleset: 'minimal',
    map: ['..+..'],
    notes: 'Haunted',
    foes: [{ name: 'Wight', hp: 4, at: [4, 0] }],
  });
  return table.send({ type: 'addScene', outline: { ...scene, name: 'Crypt' }, plan, members }).event('sceneAdded').scene;
}

describe('a scene', () => {
  test('that is prepared, edited or removed tells the table nothing', () => {
    const table = minimalFight({ party: [odo], foes: [orc] });
    const received = () => JSON.stringify([table.view(), table.keeper.log('table')]);
    const before = received();
    const scene = prepareCrypt(table);
    table
      .send({ type: 'editScene', scene, patch: { fog: 'off' } })
      .harm('Wight', 1)
      .move('Wight', [3, 0]);
    expect(received()).toBe(before);
    table.send({ type: 'removeScene', scene });
    expect([received(), table.everyone.length, table.state.doors]).toEqual([before, 2, {}]);
  });

  test('that is shown takes the party with its wounds and gear, and ends a fight and a chase', async () => {
    const table = minimalFight({ party: [odo], foes: [orc] }).harm('Odo', 2);
    const [first, scene] = [table.state.table.scene, prepareCrypt(table)];
    const before = throughJson(table.act('flee', 'Odo').state);
    table.send({ type: 'showScene', scene });
    expect(table.seen('Odo')).toMatchObject({ scene, life: 4, weapon: 'sword', items: [{ name: 'rope' }], track: '' });
    expect([table.turn(), table.state.chase.on, table.asked(), table.seen('Orc'), table.seen('Wight')]).toEqual([
      'no fight',
      false,
      [],
      undefined,
      undefined,
    ]);
    expect(table.send({ type: 'showScene', scene: first }).at('Odo')).toEqual([2, 2]);
    await table.undo();
    await table.undo();
    expect(table.state).toEqual(before);
  });

  test('cannot be removed from under the table or a character, nor be both abstract and fogged', () => {
    const table = minimalTable({ party: [odo] });
    const scene = prepareCrypt(table);
    expect(() => table.send({ type: 'removeScene', scene: table.state.table.scene })).toThrow('another scene first');
    expect(() => table.send({ type: 'sendToScene', targets: ['Odo'], scene }).send({ type: 'removeScene', scene })).toThrow(
      'Odo is still there',
    );
    expect(() => table.send({ type: 'addScene', outline: { kind: 'abstract', fog: 'sight' } })).toThrow('no fog');
  });
});

describe('a custom weapon', () => {
  test('follows the rules of its kind with its own die, through the pack, a throw and the floor', () => {
    const fang = { name: 'Fang', like: 'dagger', die: 12 };
    const fight = minimalFight({ party: [{ ...odo, items: [fang] }], foes: [orc] }).send({ type: 'wield', actor: 'Odo', weapon: 'Fang' });
    expect(fight.attack('Odo', 'Orc', { throw: true, rolls: [7] }).event('struck')).toMatchObject({ weapon: 'Fang', die: 12 });
    fight.pass('Orc').send({ type: 'pickUp', actor: 'Odo', drop: Object.keys(fight.state.drops)[0] as string });
    expect(fight.get('Odo')).toMatchObject({ weapon: 'dagger', heirloom: [{ name: 'Fang', power: 12 }], items: [{ name: 'sword' }] });
  });

  test('has its own critical in Trow', () => {
    const fight = trowFight({
      party: [{ name: 'Odo', hd: 1, weapon: { name: 'Doom', like: 'sword', critical: 7 } }],
      foes: [{ name: 'Orc', hd: 9 }],
    });
    expect(fight.attack('Odo', 'Orc', { rolls: [6] }).life().Orc).toBe(2);
  });
});

test.each(RULESET_IDS)('a %s scene that is written out reads back the same', (ruleset) => {
  const [life, power] = ruleset === 'minimal' ? ['hp', 'die'] : ['hd', 'critical'];
  const rare = {
    ...{ name: 'Rare', [life as string]: 3, color: '#aa3311', notes: 'Shy', morale: 9, speed: 8, conditions: ['cursed'] },
    ...{ weapon: { name: 'Fang', like: 'dagger', [power as string]: 10 }, disposition: { now: 'low', high: 'Sings' } },
    items: [
      { name: 'idol', weight: 7, count: 2 },
      { name: 'Thorn', like: 'spear' },
    ],
  };
  const written = (state: TableState) => writeEncounter(state, sceneOf(state, state.table) as Scene);
  const sheets = (state: TableState) => everyone(state).map((one) => ({ ...one, id: '', scene: '', met: false }));
  for (let seed = 1; seed <= 10; seed++) {
    const encounter = randomEncounter(new Random(seed), ruleset, seed % 2 ? 'gridded' : 'abstract');
    const members = [...encounter.members, ...readEncounter({ ruleset, foes: [rare] }).members];
    const { state } = new Keeper({ ...encounter, members });
    const copy = new Keeper(readEncounter(JSON.parse(written(state)))).state;
    expect(sheets(copy)).toEqual(sheets(state));
  }
});

describe("a table's bestiary", () => {
  test('keeps a monster unhurt and unnumbered, out of sight of the table, until it is forgotten', () => {
    const table = minimalTable({ foes: [{ ...orc, count: 2, weapon: 'axe' }] }).harm('Orc 2', 3);
    table.send({ type: 'keepBeasts', sheets: [templateOf(table.state, table.get('Orc 2'))] });
    expect(Object.values(table.state.beasts)).toMatchObject([{ name: 'Orc', life: 9, weapon: 'axe' }]);
    expect([table.view().beasts, table.told('table')]).toEqual([{}, []]);
    expect(table.send({ type: 'forgetBeast', beast: Object.keys(table.state.beasts)[0] as string }).state.beasts).toEqual({});
  });

  test('has one monster to a name', () => {
    const keep = (table: TestTable, ...lives: number[]) =>
      table.send({ type: 'keepBeasts', sheets: lives.map((maxLife) => ({ name: 'Orc', maxLife })) });
    expect(Object.values(keep(keep(minimalTable({}), 1), 2, 3).state.beasts)).toMatchObject([{ maxLife: 3 }]);
  });
});

test('a player revises their own looks at any time, and their kit between fights', () => {
  const table = minimalFight({ party: [odo, { name: 'Wren', hp: 1 }], foes: [orc] });
  const ann = table.player('Ann', 'Odo');
  const revise = (patch: Record<string, unknown>, target = 'Odo') => ann.send({ type: 'revise', target, patch });
  expect(revise({ conditions: ['muddy'] }).event('revised', 'table').edits).toEqual([['conditions', [], ['muddy']]]);
  expect(() => revise({ armor: 'heavy' })).toThrow('only between fights');
  expect(() => revise({ maxLife: 99 })).toThrow('Only the GM');
  expect(() => revise({ name: 'Fool' }, 'Wren')).toThrow('not yours');
  table.send({ type: 'endFight' });
  expect(revise({ armor: 'heavy' }).get('Odo').armor).toBe('heavy');
});
