import { sql } from 'kysely';
import type { Id } from '../../shared/engine/fields.ts';
import type { RulesetId } from '../../shared/engine/state.ts';
import type { Config } from '../config.ts';
import { type CommitRow, Commits } from './commits.ts';
import { Keys, newKey } from './keys.ts';
import { Pictures } from './pictures.ts';
import type { Database } from './schema.ts';
import { openSqlite } from './sqlite.ts';

/** Both databases cap a statement's parameters. */
const ROWS_AT_ONCE = 500;

export interface NewKeys {
  gm: string;
  invite: string;
  spectator: string;
}

export class Store {
  readonly commits: Commits;
  readonly keys: Keys;
  readonly pictures: Pictures;

  constructor(
    readonly db: Database,
    remote = false,
  ) {
    this.commits = new Commits(db, remote);
    this.keys = new Keys(db);
    this.pictures = new Pictures(db);
  }

  /** The table, its log and its keys are stored together or not at all. PostgreSQL's text cannot hold a NUL. */
  createTable(table: { id: Id; name: string; ruleset: RulesetId }, commits: CommitRow[]): Promise<NewKeys> {
    return this.db.transaction().execute(async (db) => {
      await db
        .insertInto('tables')
        .values({ ...table, name: table.name.replaceAll('\0', ''), created: new Date().toISOString() })
        .execute();
      for (let at = 0; at < commits.length; at += ROWS_AT_ONCE)
        await db
          .insertInto('commits')
          .values(commits.slice(at, at + ROWS_AT_ONCE))
          .execute();
      const keys = new Keys(db);
      return {
        gm: await keys.issue(table.id, 'gm'),
        invite: await keys.issue(table.id, 'invite'),
        spectator: await keys.issue(table.id, 'spectator'),
      };
    });
  }

  /** Made once and kept, since it is printed at every start. */
  async hostKey(): Promise<string> {
    const name = 'host key';
    await this.db
      .insertInto('meta')
      .values({ name, value: newKey() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return (await this.db.selectFrom('meta').select('value').where('name', '=', name).executeTakeFirstOrThrow()).value;
  }

  async countTables(): Promise<number> {
    return Number((await this.db.selectFrom('tables').select(sql`count(*)`.as('n')).executeTakeFirstOrThrow()).n);
  }

  /** What a table's log and pictures take. */
  async bytesOf(table: Id): Promise<number> {
    const { rows } = await sql<{ n: string | number }>`select
      (select coalesce(sum(octet_length(body)), 0) from commits where table_id = ${table}) +
      (select coalesce(sum(length(bytes)), 0) from pictures where table_id = ${table}) as n`.execute(this.db);
    return Number(rows[0]?.n);
  }

  async ping(): Promise<void> {
    await this.db.selectFrom('meta').select('name').limit(1).execute();
  }

  async close(): Promise<void> {
    await this.commits.drain();
    await this.db.destroy();
  }
}

export async function openStore({ dataDir, databaseUrl }: Pick<Config, 'dataDir' | 'databaseUrl'>): Promise<Store> {
  if (databaseUrl) return new Store(await (await import('./postgres.ts')).openPostgres(databaseUrl), true);
  return new Store(await openSqlite(dataDir));
}
