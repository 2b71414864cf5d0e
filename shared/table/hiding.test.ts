import { describe, expect, test } from 'vitest';
import { type Entrant, minimalFight, minimalTable, trowFight } from '../testing/fight.ts';

const odo = { name: 'Odo', hp: 5, weapon: 'club', at: [0, 0] };
const lurker = { name: 'Lurker', hp: 5, weapon: 'club', hidden: true, at: [3, 0] };
const orc = { name: 'Orc', hp: 5, at: [6, 0] };
const ambush = (party: Entrant[] = [odo]) => minimalFight({ party, foes: [lurker, orc] });

test("a hidden foe is in the fight, and while it acts the table sees only that it is the foes' turn", () => {
  const fight = ambush().pass('Odo');
  const before = fight.view();
  expect(fight.seen('Lurker')).toBeUndefined();
  fight.move('Lurker', [3, 3]);
  expect([fight.view(), fight.told('table'), fight.told('gm')]).toEqual([before, [], ['moved']]);
});

test('it is revealed when it attacks, and its way there stays secret', () => {
  const fight = ambush()
    .pass('Odo')
    .attack('Lurker', 'Odo', { rolls: [1] });
  expect(fight.told('table')).toEqual(['revealed', 'struck']);
  expect(fight.seen('Lurker')).toMatchObject({ x: 1, y: 0 });
});

test.each([3, 5])('a move to column %i would enter its square, so it stops short and reveals it', (x) => {
  const fight = ambush().move('Odo', [x, 0]);
  expect([fight.at('Odo'), fight.get('Odo').moved, fight.told('table')]).toEqual([[2, 0], 2, ['moved', 'revealed']]);
});

test('an attack that is stopped on the way keeps its turn', () => {
  const fight = ambush().attack('Odo', 'Orc');
  expect(fight.attack('Odo', 'Lurker', { rolls: [2] }).life()).toMatchObject({ Lurker: 3, Orc: 5 });
});

test('a move that is stopped does not end on an ally', () => {
  expect(
    ambush([odo, { name: 'Wren', hp: 5, at: [2, 0] }])
      .move('Odo', [5, 0])
      .at('Odo'),
  ).toEqual([1, 0]);
});

test('its fellow foes do not stumble on it', () => {
  const fight = ambush().pass('Odo').move('Orc', [1, 0]);
  expect([fight.at('Orc'), fight.get('Lurker').hidden]).toEqual([[1, 0], true]);
});

test('to a player it is refused in the same words as someone who never was', () => {
  const ann = ambush().player('Ann', 'Odo');
  for (const name of ['Lurker', 'Nobody']) {
    expect(() => ann.attack('Odo', name)).toThrow(/^There is no such token\.$/);
    expect(() => ann.pass(name)).toThrow(/^There is no such token\.$/);
  }
});

test('adding, editing, harming and removing it tell the table nothing', () => {
  const fight = ambush();
  const before = fight.keeper.log('table');
  fight
    .add('foes', { ...lurker, name: 'Shade' })
    .edit('Shade', { armor: 'light' })
    .harm('Shade', 9)
    .remove('Shade');
  expect(fight.keeper.log('table')).toEqual(before);
});

test('hiding someone ends its engagements and grapples, which would point at it', () => {
  const fight = minimalFight({ party: [{ name: 'Odo', hp: 5 }], foes: [{ name: 'Orc', hp: 5 }] }).attack('Odo', 'Orc', { rolls: [4] });
  expect(fight.edit('Orc', { hidden: true }).seen('Odo')).toMatchObject({ engaged: [], holding: '' });
});

test("while a hidden ally holds the party's turn, the table sees that it is taken, but not by whom", () => {
  const fight = ambush([odo, { name: 'Spy', hp: 5, hidden: true }]).act('claim', 'Spy');
  expect(fight.view().fight.actor).toBe('gm');
});

test('what it drops stays unseen, and it can pick that up after it is revealed', () => {
  const fight = ambush().send({ type: 'drop', actor: 'Lurker', item: 'club', from: 'hand' });
  const drop = Object.keys(fight.state.drops)[0] as string;
  expect(fight.view().drops).toEqual({});
  expect(() => fight.player('Ann', 'Odo').send({ type: 'pickUp', actor: 'Odo', drop })).toThrow('no longer there');
  fight.edit('Lurker', { hidden: false }).pass('Odo');
  expect(fight.send({ type: 'pickUp', actor: 'Lurker', drop }).get('Lurker').weapon).toBe('club');
});

describe('numbering', () => {
  const goblins = (count: number, hidden: boolean) => ({ name: 'Goblin', hp: 3, count, hidden });
  const seenNames = (table: ReturnType<typeof minimalTable>) => Object.values(table.view().combatants).map((one) => one.name);

  test('the first to be revealed takes the lowest number, and keeps it', () => {
    const table = minimalTable({ foes: [goblins(3, true)] });
    const { id } = table.get('Goblin 3');
    expect(seenNames(table.edit(id, { hidden: false }))).toEqual(['Goblin 1']);
    expect(seenNames(table.edit(id, { hidden: true }).edit('Goblin 3', { hidden: false }))).toEqual(['Goblin 2']);
  });

  test.each([
    [1, 1],
    [1, 2],
    [3, 1],
    [3, 2],
  ])('with %i hidden, %i newcomers are named as if there were none, and all names differ', (hidden, seen) => {
    const table = minimalTable({ foes: [goblins(hidden, true)] }).add('foes', goblins(seen, false));
    expect(seenNames(table)).toEqual(seenNames(minimalTable({}).add('foes', goblins(seen, false))));
    expect(new Set(table.everyone.map((one) => one.name)).size).toBe(hidden + seen);
  });
});

describe('a hidden archer', () => {
  const watched = (reactions: string, archers = 1) =>
    trowFight({
      party: [{ name: 'Ulf', hd: 3, at: [0, 0] }],
      foes: [
        { name: 'Warg', hd: 2, at: [9, 0] },
        ...Array(archers).fill({ name: 'Archer', hd: 1, weapon: 'bow', hidden: true, reactions, at: [9, 5] }),
      ],
    }).move('Ulf', [4, 0]);

  test('is waited for as the GM, and stays hidden until it shoots', () => {
    const fight = watched('ask');
    expect(Object.values(fight.view().prompts)).toMatchObject([{ id: 'gm', type: 'waiting', who: '' }]);
    expect(() => fight.player('Ann', 'Ulf').pass('Ulf')).toThrow('Waiting for the GM.');
    expect(fight.answer('decline').told('table')).toEqual(['moved']);
    expect(fight.seen('Archer')).toBeUndefined();
    expect(
      watched('ask')
        .answer('take', { rolls: [1] })
        .told('table'),
    ).toEqual(['revealed', 'attacked', 'moved']);
  });

  test('who never shoots leaves no pause in the move', () => {
    expect(watched('never').events('table')).toEqual(watched('never', 0).events('table'));
  });
});
