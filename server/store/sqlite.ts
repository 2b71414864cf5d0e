import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, type SqliteDatabase, SqliteDialect } from 'kysely';
import Libsql from 'libsql';
import { type Database, prepare } from './schema.ts';

export const sqliteFile = (dataDir: string): string => join(dataDir, 'longreach.db');

const over = (file: Libsql.Database): Database =>
  new Kysely({ dialect: new SqliteDialect({ database: file as unknown as SqliteDatabase }) });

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
  file.exec('pragma journal_mode = WAL');
  return db;
}
