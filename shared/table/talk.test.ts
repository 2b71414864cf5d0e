import { expect, test } from 'vitest';
import { minimalTable, type TestTable } from '../testing/fight.ts';
import { type Commit, entryFor } from './history.ts';

function hearers(table: TestTable): string[] {
  const commit = table.keeper.commits.at(-1) as Commit;
  const seats = ['Ann', 'Bo', undefined].filter((seat) => entryFor(commit, 'table', seat)).map((seat) => seat ?? 'spectators');
  return entryFor(commit, 'gm') ? ['GM', ...seats] : seats;
}

function seated() {
  const gm = minimalTable({});
  return { gm, ann: gm.player('Ann'), bo: gm.player('Bo') };
}

test.each([
  ['2d6+1', [3, 4], 8, ''],
  ['d20 − 1d4 - 2 to sneak', [15, 3], 10, 'to sneak'],
  ['D%', [100], 100, ''],
  ['4d6kh3', [1, 6, 5, 2], 13, ''],
  ['4d6dl', [1, 6, 5, 2], 13, ''],
  ['2d20kl1', [18, 4], 4, ''],
  ['3d6x10 gold', [1, 2, 3], 60, 'gold'],
  ['3d6*10#gold', [1, 2, 3], 60, 'gold'],
  ['d6 xorns', [2], 2, 'xorns'],
])('%s rolls as written', (dice, rolls, total, label) => {
  expect(minimalTable({}).send({ type: 'roll', dice }, { rolls }).event('rolled', 'table')).toMatchObject({ total, label });
});

test.each(['7', 'fireball', 'd0', '0d6', '101d6', 'd1001', '2d6+', '2d6/2', '2d6 1d4', '2d6kh3', '2d6dl2', '3d6x10+5'])(
  '%s is refused',
  (dice) => {
    expect(() => minimalTable({}).send({ type: 'roll', dice })).toThrow(/Write dice|at least one|at most 100/);
  },
);

test('a whisper or a secret roll reaches only its ends, and leaves no gap in the numbering', () => {
  const { gm, ann, bo } = seated();
  const { told } = gm.keeper.head;
  expect(hearers(ann.send({ type: 'say', text: 'Psst', to: 'Bo' }))).toEqual(['Ann', 'Bo']);
  expect(hearers(gm.send({ type: 'say', text: 'Psst', to: 'Bo' }))).toEqual(['GM', 'Bo']);
  expect(hearers(bo.send({ type: 'roll', dice: 'd6', secret: true }, { rolls: [1] }))).toEqual(['GM', 'Bo']);
  expect(hearers(gm.send({ type: 'roll', dice: 'd6', secret: true }, { rolls: [1] }))).toEqual(['GM']);
  expect(hearers(ann.send({ type: 'say', text: 'Hello' }))).toEqual(['GM', 'Ann', 'Bo', 'spectators']);
  expect(gm.keeper.head.told).toBe(told + 1);
  expect(() => ann.send({ type: 'say', text: 'Psst', to: 'Cy' })).toThrow('That player has left.');
});

test('spectators speak when the GM allows it, and never whisper', () => {
  const crowd = seated()
    .gm.send({ type: 'changeSettings', patch: { spectatorsChat: true } })
    .spectator();
  expect(crowd.send({ type: 'say', text: 'Run!' }).event('said', 'table').by.role).toBe('spectator');
  expect(() => crowd.send({ type: 'say', text: 'Psst', to: 'Ann' })).toThrow('only watch');
});

test("a player wipes their own strokes, and the GM anyone's", () => {
  const { gm, ann, bo } = seated();
  for (const artist of [ann, bo]) artist.send({ type: 'draw', scene: gm.state.table.scene, points: [0, 0, 9, 9] });
  const wipe = { type: 'wipe', drawings: Object.keys(gm.state.drawings) } as const;
  expect(Object.values(ann.send(wipe).view().drawings)).toMatchObject([{ by: 'Bo' }]);
  expect(gm.send(wipe).view().drawings).toEqual({});
});
