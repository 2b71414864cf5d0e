import { type Generated, type Kysely, sql } from 'kysely';
import type { RulesetId } from '../../shared/engine/state.ts';
import { BadInput } from '../../shared/formats/bad-input.ts';
import type { Role } from '../../shared/protocol.ts';

/** Of the database and of exported tables. Raise it, with a migration, whenever stored data changes shape. */
export const FORMAT = 1;

export interface Tables {
  meta: { name: string; value: string };
  /** `owner` is the process that opened it last, in a cluster. */
  tables: { id: string; name: string; ruleset: RulesetId; created: string; owner: Generated<string> };
  /** `plain` is kept only for the links that the GM must be shown again. */
  keys: { hash: string; table_id: string; role: Role; seat: string; plain: string };
  commits: { table_id: string; seq: number; intent_id: string; body: string };
  snapshots: { table_id: string; seq: number; body: string };
  /** A portrait has one part. A map has one for each tile. */
  pictures: { table_id: string; id: string; part: string; bytes: Uint8Array };
}

export type Database = Kysely<Tables>;

async function createTables(db: Database): Promise<void> {
  const statements = [
    'create table meta (name text primary key, value text not null)',
    `create table tables (id text primary key, name text not null, ruleset text not null, created text not null,
      owner text not null default '')`,
    'create table keys (hash text primary key, table_id text not null, role text not null, seat text not null, plain text not null)',
    'create index keys_of_table on keys (table_id)',
    `create table commits (table_id text not null, seq integer not null, intent_id text not null, body text not null,
      primary key (table_id, seq), unique (intent_id, table_id))`,
    'create table pictures (table_id text not null, id text not null, part text not null, bytes bytea not null, primary key (table_id, id, part))',
    'create table snapshots (table_id text primary key, seq integer not null, body text not null)',
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
  await db
    .insertInto('meta')
    .values({ name: 'format', value: `${FORMAT}` })
    .execute();
}

export function checkFormat(format: number, what: string): void {
  if (format <= FORMAT) return;
  throw new BadInput(
    `${what} has format ${format}, from a newer Longreach. This one reads up to format ${FORMAT}: upgrade it. Nothing was changed.`,
  );
}

/** Makes the tables in a new database, and refuses a newer one untouched. */
export async function prepare(db: Database): Promise<void> {
  const exists = (await db.introspection.getTables()).some((table) => table.name === 'meta');
  if (!exists) return createTables(db);
  const { value } = await db.selectFrom('meta').select('value').where('name', '=', 'format').executeTakeFirstOrThrow();
  checkFormat(Number(value), 'The stored data');
}
