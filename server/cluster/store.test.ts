import { join } from 'node:path';
import { sql } from 'kysely';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { InDoubt } from '../store/commits.ts';
import { Owners } from '../store/owners.ts';
import { longreach, scratchFolder } from '../testing/cli.ts';
import { PATIENTLY } from '../testing/cluster.ts';
import { type Daemon, freePort, startPostgres } from '../testing/daemons.ts';
import { makeTable, opened, row, storeSuite } from '../testing/store-suite.ts';

let postgres: Daemon;
let databases = 0;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres?.dispose());

async function fresh() {
  const name = `test${++databases}`;
  const admin = new pg.Client(postgres.url);
  await admin.connect();
  await admin.query(`create database ${name}`);
  await admin.end();
  return { dataDir: '', databaseUrl: postgres.url.replace(/postgres$/, name) };
}

describe('SQLite', () => storeSuite(() => ({ dataDir: scratchFolder() })));
describe('PostgreSQL', () => storeSuite(fresh));

test('processes that start together on an empty database all start, and agree on the host key', async () => {
  const place = await fresh();
  const keys = await Promise.all(Array.from({ length: 6 }, async () => (await opened(place)).hostKey()));
  expect(new Set(keys).size).toBe(1);
});

test('a stale owner cannot write, even before the new owner has', async () => {
  const place = await fresh();
  const [stale, current] = [await opened(place), await opened(place)];
  await makeTable(stale, 'a');
  for (const [name, store] of Object.entries({ stale, current })) {
    store.commits.owners = new Owners(store.db, name);
    await store.commits.owners.take('a');
  }
  expect(await stale.commits.append(row('a', 2))).toBe(false);
  expect(await current.commits.append(row('a', 2))).toBe(true);
});

test('a commit whose connection breaks is in doubt, and the next one is stored', async () => {
  const store = await opened(await fresh());
  await makeTable(store, 'a');
  await store.db.transaction().execute(async (blocker) => {
    await sql`lock table commits`.execute(blocker);
    const outcome = store.commits.append(row('a', 2)).catch((error) => error);
    const cut = sql`select pg_terminate_backend(pid) from pg_locks where not granted`;
    await expect.poll(async () => (await cut.execute(blocker)).rows.length, PATIENTLY).toBe(1);
    expect(await outcome).toBeInstanceOf(InDoubt);
  });
  expect(await store.commits.append(row('a', 2))).toBe(true);
});

test('a backup moves everything from PostgreSQL to SQLite and back', async () => {
  const [from, between, to] = [await fresh(), { dataDir: scratchFolder() }, await fresh()];
  const source = await opened(from);
  const log = Array.from({ length: 1200 }, (_, index) => row('a', index + 1));
  const { gm } = await makeTable(source, 'a', log);
  await source.pictures.put(
    'a',
    'map',
    Array.from({ length: 30 }, (_, part) => [`${part}`, Buffer.from([0, 255, part])]),
  );
  const [first, second] = ['first.db', 'second.db'].map((name) => join(scratchFolder(), name));
  await longreach(['backup', first], { DATABASE_URL: from.databaseUrl });
  await longreach(['restore', first], { DATA_DIR: between.dataDir });
  await longreach(['backup', second], { DATA_DIR: between.dataDir });
  expect(await longreach(['restore', second], { DATABASE_URL: to.databaseUrl })).toMatchObject({ code: 0, error: '' });
  const target = await opened(to);
  expect(await target.commits.from('a', 1, 2000)).toEqual(log);
  expect(await target.keys.holderOf(gm)).toMatchObject({ role: 'gm' });
  expect(await target.pictures.get('a', 'map', '29')).toEqual(Buffer.from([0, 255, 29]));
  expect(await target.bytesOf('a')).toBe(await source.bytesOf('a'));
});

test('a database or a Redis that is not there gets a clear message, without its password', async () => {
  const nowhere = `user:secret@127.0.0.1:${await freePort()}`;
  const noDatabase = await longreach([], { PORT: '0', DATABASE_URL: `postgres://${nowhere}/x` });
  const noRedis = await longreach([], { PORT: '0', DATABASE_URL: postgres.url, REDIS_URL: `redis://${nowhere}`, PROCESS_PATH: 'game1' });
  expect(noDatabase).toMatchObject({ code: 1, error: expect.stringMatching(/^The database at DATABASE_URL cannot be used: .*\n$/) });
  expect(noRedis).toMatchObject({ code: 1, error: expect.stringMatching(/^Redis at REDIS_URL cannot be used: .*\n$/) });
  expect(noDatabase.error + noRedis.error).not.toContain('secret');
});
