import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, SqliteDialect, type SqliteStatement } from 'kysely';
import Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import { type Database, prepare } from './schema.ts';

export const sqliteFile = (dataDir: string): string => join(dataDir, 'longreach.db');

/** Kysely prepares each statement afresh, which for a commit costs more than running it. So those are kept. */
function over(file: Libsql.Database): Database {
  const prepared = new LRUCache<string, SqliteStatement>({ max: 100 });
  const prepare = (text: string): SqliteStatement => {
    const statement = prepared.get(text) ?? (file.prepare(text) as unknown as SqliteStatement);
    if (text.startsWith('insert into commits')) prepared.set(text, statement);
    return statement;
  };
  const close = (): void => {
    prepared.clear();
    file.close();
  };
  return new Kysely({ dialect: new SqliteDialect({ database: { prepare, close } }) });
}

/** A file as it is, with nothing made or switched on: for backups. */
export const plainSqlite = (path: string): Database => over(new Libsql(path));

export async function openSqlite(dataDir: string): Promise<Database> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const file = new Libsql(sqliteFile(dataDir));
  // FULL flushes every commit to the disk before it counts.
  file.exec('pragma busy_timeout = 5000; pragma synchronous = FULL');
  const db = over(file);
  try {
    await db.transaction().execute(prepare);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  file.exec('pragma journal_mode = WAL; pragma wal_autocheckpoint = 4000');
  return db;
}
