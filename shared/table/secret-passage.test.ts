import { expect, test } from 'vitest';
import { readEncounter } from '../formats/encounter.ts';
import { TestTable } from '../testing/fight.ts';
import { Keeper } from '../testing/keeper.ts';

const map = ['#######', '#.s..s#', '#######', '#######'];

test('finding one end of a secret passage finds the other, and no other door', () => {
  const table = new TestTable(new Keeper(readEncounter({ ruleset: 'minimal', map, party: [{ name: 'Odo', hp: 5, at: [1, 1] }] })));
  const doors = Object.values(table.state.doors);
  table.send({ type: 'setDoor', door: doors[0].id, patch: { secret: false } });
  expect(doors.map((door) => door.secret)).toEqual([false, false, true, true]);
});
