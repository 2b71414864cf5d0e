import { describe, expect, test } from 'vitest';
import { isCharted } from '../board/chunks.ts';
import type { MapPlan } from '../board/plan.ts';
import { Terrain } from '../board/terrain.ts';
import type { Door, Scene } from '../engine/scenery.ts';
import { type Entrant, minimalFight, minimalTable, type Setup, type TestTable, trowFight } from '../testing/fight.ts';
import { throughJson } from '../testing/keeper.ts';
import type { AREA_TOOLS, LINE_TOOLS } from './sketch.ts';

type Tool = (typeof AREA_TOOLS)[number] | (typeof LINE_TOOLS)[number];

const sketch = <T extends TestTable>(table: T, tool: Tool, x1: number, y1: number, x2: number, y2: number): T =>
  table.send({ type: 'sketch', scene: table.state.table.scene, tool, from: { x: x1, y: y1 }, to: { x: x2, y: y2 } });
const at = (name: string, x: number, y: number, more?: object): Entrant => ({ name, hp: 5, at: [x, y], ...more });
const doorOf = (table: TestTable): Door => Object.values(table.state.doors)[0] as Door;
const useDoor = (table: TestTable, actor: string) => table.send({ type: 'useDoor', actor, door: doorOf(table).id });
const setDoor = (table: TestTable, patch: Partial<Door>) => table.send({ type: 'setDoor', door: doorOf(table).id, patch });
const setScene = (table: TestTable, patch: Partial<Scene>) => table.send({ type: 'editScene', scene: table.state.table.scene, patch });
const charted = (table: TestTable, x: number, y: number): boolean => isCharted(table.view(), table.state.table.scene, x, y);
const received = (table: TestTable): string => JSON.stringify([table.view(), table.keeper.log('table')]);

describe('a wall', () => {
  test('has a corner that no step cuts', () => {
    const table = sketch(minimalTable({ party: [at('Odo', 1, 1)] }), 'wall', 2, 0, 2, 2);
    expect(table.move('Odo', [2, 2]).event('moved').path).toEqual([
      { x: 1, y: 2 },
      { x: 2, y: 2 },
    ]);
  });

  test('with a gap of one square stops a large creature', () => {
    const table = minimalTable({ width: 8, height: 5, party: [at('Odo', 0, 4), at('Ogre', 0, 0, { size: 2 })] });
    sketch(table, 'wall', 4, 1, 4, 5).move('Odo', [5, 4]);
    expect(() => table.move('Ogre', [5, 0])).toThrow('There is no way there.');
    expect(sketch(table, 'erase', 3, 0, 5, 2).move('Ogre', [5, 0]).at('Ogre')).toEqual([5, 0]);
  });

  test('cannot be straddled by any part of a large creature', () => {
    const { state } = sketch(minimalTable({ scene: 'gridded' }), 'wall', 2, 1, 3, 1);
    expect([0, 1].map((y) => new Terrain(state, state.table).canStand({ x: 0, y, size: 3 }))).toEqual([false, true]);
  });

  test.each([
    ['sword', false, 'out of reach'],
    ['dagger', true, 'too far'],
    ['bow', false, 'out of sight'],
  ])('stops a %s, and so does a door until it is opened', (weapon, thrown, why) => {
    const fight = sketch(
      minimalFight({ party: [at('Odo', 3, 3, { weapon })], foes: [at('Orc', 4, 3, { reactions: 'never' })] }),
      'wall',
      4,
      0,
      4,
      14,
    );
    expect(() => fight.attack('Odo', 'Orc', { throw: thrown })).toThrow(why);
    expect(() => sketch(fight, 'door', 4, 3, 4, 4).attack('Odo', 'Orc', { throw: thrown })).toThrow(why);
    expect(
      useDoor(fight, 'Odo')
        .attack('Odo', 'Orc', { throw: thrown, rolls: [2] })
        .life().Orc,
    ).toBe(3);
  });

  test('holds a readied bow until the mover comes into its sight', () => {
    const fight = trowFight({ party: [{ name: 'Odo', hd: 1, at: [8, 1] }], foes: [{ name: 'Orc', hd: 1, weapon: 'bow', at: [0, 0] }] });
    sketch(fight, 'wall', 5, 0, 5, 6);
    expect(fight.move('Odo', [5, 1]).asked()).toEqual([]);
    expect(sketch(fight, 'erase', 4, 0, 6, 6).move('Odo', [3, 1]).asked()).toEqual(['Orc: readied shot']);
  });
});

const MAP = ['....#.....', '....+.....', '....#.....', '....#.....'];
const rooms = (more?: Setup) => minimalTable({ map: MAP, party: [at('Odo', 3, 1)], foes: [at('Orc', 8, 1)], ...more });

describe('a door', () => {
  test('is opened and shut by a player beside it, and never through a wall', () => {
    const table = rooms({ party: [at('Odo', 1, 1)] });
    const ann = table.player('Ann', 'Odo');
    expect(() => useDoor(ann, 'Odo')).toThrow('must be beside the door');
    expect(doorOf(useDoor(ann.move('Odo', [3, 2]), 'Odo')).open).toBe(true);
    expect(doorOf(useDoor(ann, 'Odo')).open).toBe(false);
    sketch(table, 'wall', 0, 2, 4, 2);
    expect(() => useDoor(ann, 'Odo')).toThrow('must be beside the door');
  });

  test('on a diagonal is seen and opened from the next square', () => {
    const table = minimalTable({ party: [at('Odo', 1, 0)] });
    setScene(sketch(sketch(table, 'wall', 0, 3, 3, 0), 'door', 1, 2, 2, 1), { fog: 'sight' });
    expect([charted(table, 1, 1), Object.keys(table.view().doors).length]).toEqual([false, 1]);
    expect(useDoor(table, 'Odo').move('Odo', [3, 3]).at('Odo')).toEqual([3, 3]);
  });

  test('is found to be locked only by trying it', () => {
    const table = rooms();
    const before = received(table);
    expect(received(setDoor(table, { locked: true }))).toBe(before);
    expect(() => useDoor(table.player('Ann', 'Odo'), 'Odo')).toThrow('It is locked.');
  });

  test.each(['sight', 'off'] as const)('that is secret is sent exactly as a wall would be, with the fog %s', (fog) => {
    const open = () => minimalTable({ party: [at('Odo', 3, 1)], fog });
    const secret = setDoor(sketch(sketch(open(), 'wall', 8, 0, 8, 14), 'door', 8, 1, 8, 3), { secret: true });
    expect(JSON.stringify(secret.view())).toBe(JSON.stringify(sketch(open(), 'wall', 8, 0, 8, 14).view()));
    expect(() => useDoor(secret.move('Odo', [7, 1]), 'Odo')).toThrow('There is no such door.');
    expect(setDoor(secret, { secret: false }).told('table')).toEqual(['doorSet']);
    expect(doorOf(useDoor(secret, 'Odo')).open).toBe(true);
  });

  test('that is secret looks like a wall even with no wall near it', () => {
    const line = { x1: 2.3, y1: 1.1, x2: 3.4, y2: 2.9 };
    const chunks = (more: Partial<MapPlan>) => {
      const plan = { name: '', width: 20, height: 14, walls: [], doors: [], features: [], story: '', notices: [], ...more };
      return minimalTable({})
        .send({ type: 'addScene', outline: { fog: 'off' }, plan, show: true })
        .view().chunks;
    };
    expect(chunks({ doors: [{ ...line, open: false, secret: true }] })).toEqual(chunks({ walls: [line] }));
  });
});

describe('the fog', () => {
  test('lets nothing of a room out until its door is opened, and undo puts it back', async () => {
    const other = rooms({ map: ['....#.~..#', '....+..o..', '....##s###', '....#..>..'], foes: [at('Troll', 7, 1, { hp: 9 })] });
    const table = rooms({ foes: [at('Orc', 8, 1, { items: ['rope'] })] });
    const anonymous = (text: string): string => text.replace(/<\d+>/g, '');
    table.move('Orc', [7, 1]).send({ type: 'drop', actor: 'Orc', item: 'rope' });
    expect(anonymous(received(other))).toBe(anonymous(received(table)));
    const before = throughJson(table.view());
    useDoor(table, 'Odo');
    expect([table.seen('Orc')?.x, charted(table, 9, 1), Object.keys(table.view().drops).length]).toEqual([7, true, 1]);
    await table.undo();
    expect(table.view()).toEqual(before);
  });

  test('refuses a move into the unknown in the same words, whatever is there', () => {
    const table = useDoor(useDoor(rooms(), 'Odo'), 'Odo');
    for (const to of [
      [4, 0],
      [5, 3],
      [8, 1],
    ] as [number, number][])
      expect(() => table.move('Odo', to)).toThrow('There is no way there.');
  });

  test('remembers the ground, and not the monsters', () => {
    const table = useDoor(useDoor(rooms(), 'Odo'), 'Odo');
    expect([charted(table, 8, 1), table.seen('Orc')]).toEqual([true, undefined]);
    expect(table.move('Orc', [7, 1]).told('table')).toEqual([]);
  });

  test('shows only the end of a path that comes out of the dark, and nothing of one that goes into it', () => {
    const table = useDoor(rooms({ foes: [at('Orc', 5, 3)] }), 'Odo');
    expect(table.move('Orc', [5, 1]).event('moved', 'table').path).toEqual([{ x: 5, y: 1 }]);
    expect([table.move('Orc', [5, 3]).told('table'), table.seen('Orc')]).toEqual([[], undefined]);
  });

  test('lifts for what any member sees, along the whole of a walk', () => {
    const table = minimalTable({ width: 30, party: [at('Odo', 0, 0), at('Wren', 20, 10)], foes: [at('Orc', 22, 10), at('Hob', 23, 10)] });
    setScene(table, { fog: 'sight', sight: 2 });
    expect([table.seen('Orc')?.name, table.seen('Hob'), charted(table, 2, 2), charted(table, 3, 0)]).toEqual([
      'Orc',
      undefined,
      true,
      false,
    ]);
    table.move('Odo', [2, 2]).move('Odo', [4, 0]);
    expect([charted(table, 4, 4), charted(table, 5, 4)]).toEqual([true, false]);
  });

  test('by hand lifts only where the GM says, and can be turned off', () => {
    const table = sketch(minimalTable({ party: [at('Odo', 1, 1)], foes: [at('Orc', 8, 1)] }), 'cover', 5, 0, 20, 14);
    expect([table.move('Odo', [4, 1]).seen('Orc'), charted(table, 5, 1)]).toEqual([undefined, false]);
    expect(sketch(table, 'reveal', 8, 1, 9, 2).seen('Orc')).toBeDefined();
    expect(sketch(table, 'cover', 8, 1, 9, 2).seen('Orc')).toBeUndefined();
    expect(setScene(table, { fog: 'off' }).seen('Orc')).toBeDefined();
  });

  test('does not hide a foe in a grapple', () => {
    const fight = minimalFight({ party: [at('Odo', 1, 1)], foes: [at('Orc', 2, 1, { reactions: 'never' })] }).attack('Odo', 'Orc', {
      rolls: [4],
    });
    expect(sketch(fight, 'cover', 2, 0, 20, 14).seen('Orc')).toBeDefined();
    expect(fight.send({ type: 'endFight' }).seen('Orc')).toBeUndefined();
  });
});
