import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { BadInput } from '../../shared/formats/bad-input.ts';
import { type Database, prepare } from './schema.ts';

/** Any number that other users of the database are unlikely to lock. */
const FIRST_START_LOCK = 25_670_001;

export async function openPostgres(url: string): Promise<Database> {
  // By default pg waits for ever: for a connection, for an answer, and for a frozen process's locks.
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'longreach',
    keepAlive: true,
    connectionTimeoutMillis: 5000,
    statement_timeout: 15_000,
    query_timeout: 20_000,
    idle_in_transaction_session_timeout: 30_000,
  });
  // An unheard error event ends the process. The pool drops the connection, and any query on it fails by itself.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const db: Database = new Kysely({ dialect: new PostgresDialect({ pool }) });
  try {
    await db.transaction().execute(async (first) => {
      await sql`select pg_advisory_xact_lock(${FIRST_START_LOCK})`.execute(first);
      await prepare(first);
    });
  } catch (error) {
    await db.destroy();
    const { message, code } = error as NodeJS.ErrnoException;
    throw error instanceof BadInput ? error : new BadInput(`The database at DATABASE_URL cannot be used: ${message || code}.`);
  }
  return db;
}
