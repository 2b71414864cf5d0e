import { expect, test } from 'vitest';
import { minimalFight, minimalTable, trowTable } from '../testing/fight.ts';

const skirmish = () =>
  minimalFight({
    party: [
      { name: 'Odo', hp: 5, weapon: 'spear' },
      { name: 'Wren', hp: 5, weapon: 'dagger' },
    ],
    foes: [
      { name: 'Orc', hp: 5, weapon: 'club' },
      { name: 'Imp', hp: 2 },
    ],
  });

test('undo and redo go many deep, through rounds, removals and the end of the fight', async () => {
  const fight = skirmish();
  const states = [structuredClone(fight.state)];
  for (const step of [
    () => fight.attack('Wren', 'Imp', { throw: true, rolls: [2] }),
    () => fight.add('foes', { name: 'Troll', hp: 9 }),
    () => fight.pass('Orc'),
    () => fight.attack('Odo', 'Orc', { rolls: [3] }),
    () => fight.remove('Orc'),
    () => fight.harm('Troll', 9),
  ]) {
    states.push(structuredClone(step().state));
  }
  for (const state of states.toReversed().slice(1)) {
    await fight.undo();
    expect(fight.state).toEqual(state);
  }
  for (const state of states.slice(1)) {
    await fight.redo();
    expect(fight.state).toEqual(state);
  }
  await expect(fight.redo()).rejects.toThrow('nothing to redo');
  expect(fight.keeper.folded()).toEqual(fight.state);
});

test('an attack and the answer to its prompt are one action', async () => {
  const fight = skirmish().pass('Wren');
  const before = structuredClone(fight.state);
  const after = structuredClone(fight.attack('Orc', 'Odo').answer('take', { rolls: [1, 1] }).state);
  await fight.undo();
  expect(fight.state).toEqual(before);
  expect(fight.event('undone', 'table').entries).toHaveLength(1);
  await fight.redo();
  expect(fight.state).toEqual(after);
});

test('so are a save that is called on several and all of their rolls', async () => {
  const table = trowTable({ party: [{ name: 'Hero', hd: 3, count: 2 }] });
  table.send({ type: 'callSave', targets: ['Hero 1', 'Hero 2'], kind: 'trap', damage: 1 });
  await table
    .answer('roll', { who: 'Hero 2', rolls: [1] })
    .answer('roll', { rolls: [1] })
    .undo();
  expect([table.life(), table.asked()]).toEqual([{ 'Hero 1': 3, 'Hero 2': 3 }, []]);
});

test('an edit between the two is an action of its own, and undoing the answer opens the prompt again', async () => {
  const fight = skirmish()
    .pass('Wren')
    .attack('Orc', 'Odo')
    .edit('Imp', { life: 1 })
    .answer('decline', { rolls: [1] });
  await fight.undo();
  expect([fight.asked(), fight.life().Imp]).toEqual([['Odo: counterattack'], 1]);
});

test('a new action leaves nothing to redo', async () => {
  const fight = skirmish().pass('Odo');
  await fight.undo();
  await expect(fight.pass('Wren').redo()).rejects.toThrow('nothing to redo');
});

test('undo passes over seats, owners and habits, and they do not cost the redo', async () => {
  const fight = skirmish().pass('Odo');
  fight.player('Ann', 'Odo').send({ type: 'setReactions', target: 'Odo', habit: 'always' });
  await fight.undo();
  expect(fight.get('Odo')).toMatchObject({ turnsLeft: 1, owner: 'Ann', reactions: 'always' });
  fight.player('Bo');
  await fight.redo();
  expect([fight.get('Odo').turnsLeft, Object.keys(fight.state.seats)]).toEqual([0, ['Ann', 'Bo']]);
});

test('a character whose arrival is undone comes back with its player', async () => {
  const table = minimalTable({}).add('party', { name: 'Pell', hp: 3 });
  table.player('Ann', 'Pell');
  await table.undo();
  expect(table.everyone).toEqual([]);
  await table.redo();
  expect(table.get('Pell').owner).toBe('Ann');
});

test('the opening of the table cannot be undone', async () => {
  await expect(minimalTable({ party: [{ name: 'Odo', hp: 3 }] }).undo()).rejects.toThrow('nothing to undo');
});

test("the table's log is numbered with no gaps where the secrets are, and undoing one tells it nothing", async () => {
  const fight = skirmish().edit('Orc', { notes: 'A coward' }).pass('Odo');
  await fight.send({ type: 'rollDisposition', targets: ['Orc'] }, { rolls: [1, 1] }).undo();
  expect(fight.told('table')).toEqual([]);
  await fight.undo();
  expect(fight.keeper.log('table').map((entry) => entry.n)).toEqual([1, 2, 3]);
  expect([fight.event('undone', 'table').entries, fight.event('undone', 'gm').entries]).toEqual([[2], [4]]);
});
