import { sql } from 'kysely';
import type { Database, Tables } from './schema.ts';

/** Each table's primary key, and how many of its rows fit comfortably in memory. */
const PAGING: Record<keyof Tables, [key: string[], rows: number]> = {
  meta: [['name'], 500],
  tables: [['id'], 500],
  keys: [['hash'], 500],
  commits: [['table_id', 'seq'], 500],
  snapshots: [['table_id'], 20],
  pictures: [['table_id', 'id', 'part'], 20],
};

type Row = Record<string, unknown>;

/** libsql reads bytes as an ArrayBuffer, which neither driver writes. */
const writable = (row: Row): Row => (row.bytes ? { ...row, bytes: Buffer.from(row.bytes as ArrayBuffer) } : row);

async function copyRows(from: Database, to: Database, name: keyof Tables): Promise<void> {
  const [columns, limit] = PAGING[name];
  const key = sql.join(columns.map((column) => sql.ref(column)));
  for (let after = sql``; ; ) {
    const { rows } = await sql<Row>`select * from ${sql.table(name)} ${after} order by ${key} limit ${sql.lit(limit)}`.execute(from);
    const last = rows.at(-1);
    if (!last) return;
    await to
      .insertInto(name)
      .values(rows.map(writable) as never)
      .execute();
    after = sql`where (${key}) > (${sql.join(columns.map((column) => last[column]))})`;
  }
}

/** Copies everything as it stood at one moment, whole or not at all, into a database that has no tables. Either may be of either kind. */
export function copyAll(from: Database, to: Database): Promise<void> {
  // SQLite ignores the level: its transactions always see one moment.
  return from
    .transaction()
    .setIsolationLevel('repeatable read')
    .execute((source) =>
      to.transaction().execute(async (target) => {
        await target.deleteFrom('meta').execute();
        for (const name of Object.keys(PAGING)) await copyRows(source, target, name as keyof Tables);
      }),
    );
}
