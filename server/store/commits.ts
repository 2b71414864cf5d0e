import { CompiledQuery } from 'kysely';
import type { Id } from '../../shared/engine/fields.ts';
import type { TableState } from '../../shared/engine/state.ts';
import type { Commit, Head } from '../../shared/table/history.ts';
import type { Owners } from './owners.ts';
import type { Database, Tables } from './schema.ts';

export type CommitRow = Tables['commits'];

export interface Snapshot {
  state: TableState;
  head: Head;
  /** The size of the log up to here. */
  logBytes?: number;
}

interface Waiting {
  row: CommitRow;
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

const MOST_IN_A_GROUP = 256;
/** The SQLSTATEs with which PostgreSQL says that a statement was rolled back, such as for a full disk. */
const STATEMENT_FAILED = /^(2[235]|4[02]|5[3458]|57014)/;

/** The connection broke after a commit was sent, so it may or may not be stored. */
export class InDoubt extends Error {}

export const rowOf = (table: Id, intent: string, commit: Commit): CommitRow => ({
  table_id: table,
  seq: commit.head.seq,
  intent_id: intent,
  body: JSON.stringify(Object.assign(commit, { at: Math.floor(Date.now() / 1000) })),
});

const inserts: string[] = [];

/** Every action passes here, so the SQL for each size of group is written once. Both databases read numbered parameters. */
function plainInsert(rows: CommitRow[]): CompiledQuery {
  const places = (row: number): string => `(${[1, 2, 3, 4].map((column) => `$${row * 4 + column}`)})`;
  inserts[rows.length] ??=
    `insert into commits (table_id, seq, intent_id, body) values ${rows.map((_row, at) => places(at))} on conflict do nothing`;
  const parameters: unknown[] = [];
  for (const row of rows) parameters.push(row.table_id, row.seq, row.intent_id, row.body);
  return CompiledQuery.raw(inserts[rows.length] as string, parameters);
}

/** When only part of a group went in, which is rare, the store says which. */
async function storedAmong(db: Database, rows: CommitRow[]): Promise<(row: CommitRow) => boolean> {
  const stored = new Set<CommitRow>();
  const claimed = new Set<string>();
  for (const row of rows) {
    const key = `${row.table_id} ${row.seq}`;
    const query = db.selectFrom('commits').select(['intent_id', 'body']).where('table_id', '=', row.table_id).where('seq', '=', row.seq);
    const found = await query.executeTakeFirst();
    if (found?.intent_id !== row.intent_id || found.body !== row.body || claimed.has(key)) continue;
    claimed.add(key);
    stored.add(row);
  }
  return (row) => stored.has(row);
}

/** Every table's log. */
export class Commits {
  /** Set in a cluster. */
  owners: Owners | undefined;
  private readonly waiting: Waiting[] = [];
  private flushing: Promise<void> | undefined;

  constructor(
    private readonly db: Database,
    private readonly remote = false,
  ) {}

  /**
   * Resolves once the commit is on the disk, or with false if its table already has that number or that intent, or another owner.
   * The number fences a second writer. Tables that commit together share one transaction.
   */
  append(row: CommitRow): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ row, resolve, reject });
      this.flushing ??= this.flush();
    });
  }

  async drain(): Promise<void> {
    await this.flushing;
  }

  /** The number of the commit that carries this intent, if one does. */
  async seqOf(table: Id, intent: string): Promise<number | undefined> {
    const query = this.db.selectFrom('commits').select('seq').where('table_id', '=', table).where('intent_id', '=', intent);
    return (await query.executeTakeFirst())?.seq;
  }

  /** Oldest first, from `first` on. */
  async from(table: Id, first: number, limit: number): Promise<CommitRow[]> {
    return this.rowsOf(table).where('seq', '>=', first).orderBy('seq').limit(limit).execute();
  }

  /** Newest first, from `last` back. */
  async back(table: Id, last: number, limit: number): Promise<Commit[]> {
    const rows = await this.rowsOf(table).where('seq', '<=', last).orderBy('seq', 'desc').limit(limit).execute();
    return rows.map((row) => JSON.parse(row.body));
  }

  /** Snapshots are a cache: the log alone gives the same state. */
  async snapshot(table: Id): Promise<string | undefined> {
    return (await this.db.selectFrom('snapshots').select('body').where('table_id', '=', table).executeTakeFirst())?.body;
  }

  async saveSnapshot(table: Id, seq: number, body: string): Promise<void> {
    await this.db
      .insertInto('snapshots')
      .values({ table_id: table, seq, body })
      .onConflict((conflict) => conflict.column('table_id').doUpdateSet({ seq, body }).where('snapshots.seq', '<', seq))
      .execute();
  }

  private rowsOf(table: Id) {
    return this.db.selectFrom('commits').selectAll().where('table_id', '=', table);
  }

  private async flush(): Promise<void> {
    while (this.waiting.length > 0) {
      // Lets the other tables that are ready join in.
      await new Promise(setImmediate);
      const group = this.waiting.splice(0, MOST_IN_A_GROUP);
      try {
        const stored = await this.insert(group.map(({ row }) => row));
        for (const { row, resolve } of group) resolve(stored(row));
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    }
    this.flushing = undefined;
  }

  private async insert(rows: CommitRow[]): Promise<(row: CommitRow) => boolean> {
    const query = this.owners ? this.fencedInsert(this.owners, rows) : plainInsert(rows);
    return this.db.connection().execute(async (db) => {
      try {
        const { numAffectedRows } = await db.executeQuery(query);
        return Number(numAffectedRows) === rows.length ? () => true : await storedAmong(db, rows);
      } catch (cause) {
        const { code = '', message } = cause as NodeJS.ErrnoException;
        throw this.remote && !STATEMENT_FAILED.test(code) ? new InDoubt(message, { cause }) : cause;
      }
    });
  }

  private fencedInsert(owners: Owners, rows: CommitRow[]): CompiledQuery {
    const into = this.db.insertInto('commits').columns(['table_id', 'seq', 'intent_id', 'body']);
    return into
      .expression(owners.fenced(rows))
      .onConflict((conflict) => conflict.doNothing())
      .compile();
  }
}
