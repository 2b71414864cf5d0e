import { apply } from '../../shared/engine/change.ts';
import type { Id } from '../../shared/engine/fields.ts';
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
