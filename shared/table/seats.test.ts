import { expect, test } from 'vitest';
import { READY_MADE } from '../content/ready-made.ts';
import { minimalTable, trowTable } from '../testing/fight.ts';

const inn = () =>
  minimalTable({
    party: [
      { name: 'Odo', hp: 5 },
      { name: 'Wren', hp: 5 },
      { name: 'Guide', hp: 5, npc: true },
    ],
    foes: [{ name: 'Orc', hp: 5 }],
  });
const take = (target: string, seat = 'Ann') => ({ type: 'assign', target, seat }) as const;

test('a player takes one free character, and the GM can give them more', () => {
  const table = inn();
  const ann = table.player('Ann').send(take('Odo'));
  expect(() => ann.send(take('Wren'))).toThrow('You have a character.');
  expect(() => table.player('Bo').send(take('Odo', 'Bo'))).toThrow('Someone already plays Odo.');
  expect(
    table
      .send(take('Wren'))
      .send(take('Guide'))
      .everyone.map((one) => one.owner),
  ).toEqual(['Ann', 'Ann', 'Ann', '']);
});

test("a player cannot take an NPC or a foe, or give away another's character", () => {
  const table = inn();
  table.player('Bo', 'Wren');
  const ann = table.player('Ann');
  for (const name of ['Guide', 'Orc']) expect(() => ann.send(take(name))).toThrow('Only the GM');
  expect(() => ann.send(take('Wren', ''))).toThrow('not yours');
  expect(() => table.send(take('Orc'))).toThrow('only members of the party');
});

test('a character who goes over to the foes is no longer theirs', () => {
  const table = inn();
  const ann = table.player('Ann', 'Odo');
  table.edit('Odo', { side: 'foes' });
  expect(() => ann.move('Odo', [0, 0])).toThrow('not yours');
});

test('nor is a foe whose joining the party has been undone', async () => {
  const table = inn().edit('Orc', { side: 'party' });
  const ann = table.player('Ann', 'Orc');
  await table.undo();
  expect(() => ann.move('Orc', [0, 0])).toThrow('not yours');
});

test("a player chooses a new character's gear, but not its life or magic", () => {
  const ann = inn().player('Ann');
  expect(() => ann.send({ type: 'createCharacter', sheet: { name: 'Pell', maxLife: 9 } })).toThrow('Only the GM can set "maxLife".');
  expect(() => ann.send({ type: 'createCharacter', sheet: { name: 'Pell', weapon: 'cannon' } })).toThrow('no weapon called');
  expect(() => ann.send({ type: 'createCharacter', sheet: {} })).toThrow('needs a name');
});

test.each(READY_MADE.minimal)('a player can take $name, for Minimal', (sheet) => {
  const ann = minimalTable({})
    .player('Ann')
    .send({ type: 'createCharacter', sheet }, { rolls: [4] });
  expect(ann.everyone).toMatchObject([{ ...sheet, side: 'party', owner: 'Ann', life: 4 }]);
});

test.each(READY_MADE.trow)('a player can take $name, for Trow, at level 1', (sheet) => {
  const ann = trowTable({}).player('Ann').send({ type: 'createCharacter', sheet });
  expect(ann.everyone).toMatchObject([{ ...sheet, side: 'party', owner: 'Ann', life: 1 }]);
});
