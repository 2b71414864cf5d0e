import { expect, test } from 'vitest';
import { apply } from '../../shared/engine/change.ts';
import { blankState } from '../../shared/table/new-table.ts';
import { throughJson } from '../../shared/testing/keeper.ts';
import { randomGame, TABLES } from '../../shared/testing/random-game.ts';
import { rowOf } from '../store/commits.ts';
import { stateAfter } from '../store/load.ts';
import { scratchFolder } from '../testing/cli.ts';
import { makeTable, opened } from '../testing/store-suite.ts';
import { boutsOf } from './replay.ts';

test.each(TABLES)('a past state is the same from before a snapshot as from after it: %s, %s', async (ruleset, ground) => {
  const { commits } = (await randomGame(ruleset, ground, 1, 150)).keeper;
  const store = await opened({ dataDir: scratchFolder() });
  await makeTable(
    store,
    'a',
    commits.map((commit, index) => rowOf('a', `i${index}`, commit)),
  );
  const state = blankState();
  const states = throughJson(commits).map(({ changes }) => {
    for (const change of changes) apply(state, change);
    return throughJson(state);
  });
  const saved = commits.length - 10;
  await store.commits.saveSnapshot('a', saved, JSON.stringify({ state: states[saved - 1], head: commits[saved - 1].head }));
  for (let seq = 1; seq <= commits.length; seq += 3) expect(await stateAfter(store.commits, 'a', seq)).toEqual(states[seq - 1]);
});

test('bouts are found all through a long log, and as it grows', async () => {
  const began = { 2: 'fightBegan', 2000: 'chaseBegan', 2001: 'fightBegan', 4500: 'fightBegan', 4501: 'chaseBegan' };
  const rowAt = (seq) => rowOf('long', `i${seq}`, { head: { seq }, changes: [], told: [{ event: { type: began[seq] ?? 'passed' } }] });
  const store = await opened({ dataDir: scratchFolder() });
  const found = async () => (await boutsOf(store, 'long')).map(({ seq, kind }) => `${kind} ${seq}`);
  await makeTable(
    store,
    'long',
    Array.from({ length: 4500 }, (_, index) => rowAt(index + 1)),
  );
  expect(await found()).toEqual(['fight 2', 'chase 2000', 'fight 2001', 'fight 4500']);
  await store.commits.append(rowAt(4501));
  expect(await found()).toEqual(['fight 2', 'chase 2000', 'fight 2001', 'fight 4500', 'chase 4501']);
});
