import { setImmediate as nextTurn } from 'node:timers/promises';
import { apply, inverse } from '../../shared/engine/change.ts';
import type { Id } from '../../shared/engine/fields.ts';
import type { TableState } from '../../shared/engine/state.ts';
import { type Commit, NO_HISTORY } from '../../shared/table/history.ts';
import { blankState } from '../../shared/table/new-table.ts';
import type { CommitRow, Commits, Snapshot } from './commits.ts';

const BATCH = 500;

/** A table's log from `first` on, a batch at a time. */
export async function* rowsFrom(commits: Commits, table: Id, first: number): AsyncGenerator<CommitRow[]> {
  for (let next = first; ; next += BATCH) {
    const rows = await commits.from(table, next, BATCH);
    yield rows;
    if (rows.length < BATCH) return;
  }
}

export interface Loaded extends Snapshot {
  logBytes: number;
  snapshotBytes: number;
  /** The size of the commits that the snapshot does not cover. */
  tailBytes: number;
}

/** The last snapshot, and the commits after it. */
export async function loadTable(commits: Commits, table: Id): Promise<Loaded> {
  const saved = await commits.snapshot(table);
  const start: Snapshot = saved ? JSON.parse(saved) : { state: blankState(), head: NO_HISTORY };
  const loaded = { ...start, snapshotBytes: saved?.length ?? 0, tailBytes: 0 };
  for await (const rows of rowsFrom(commits, table, start.head.seq + 1)) {
    for (const { body } of rows) {
      const commit: Commit = JSON.parse(body);
      for (const change of commit.changes) apply(loaded.state, change);
      loaded.head = commit.head;
      loaded.tailBytes += body.length;
    }
  }
  if (loaded.head.seq === 0) throw new Error(`Table ${table} has no commits`);
  return { ...loaded, logBytes: (start.logBytes ?? 0) + loaded.tailBytes };
}

/** A table as it stood after one commit, reached from the nearer of the log's start and the last snapshot. */
export async function stateAfter(commits: Commits, table: Id, seq: number): Promise<TableState> {
  const saved: Snapshot | undefined = JSON.parse((await commits.snapshot(table)) ?? 'null') ?? undefined;
  const { state, head } = saved && saved.head.seq < 2 * seq ? saved : { state: blankState(), head: NO_HISTORY };
  for (let at = head.seq; at !== seq; await nextTurn()) {
    const count = Math.min(BATCH, Math.abs(seq - at));
    const changes =
      at < seq
        ? (await commits.from(table, at + 1, count)).flatMap((row) => (JSON.parse(row.body) as Commit).changes)
        : (await commits.back(table, at, count)).flatMap((commit) => inverse(commit.changes));
    for (const change of changes) apply(state, change);
    at += at < seq ? count : -count;
  }
  return state;
}
