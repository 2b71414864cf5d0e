import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { FORMAT } from '../store/schema.ts';
import { plainSqlite } from '../store/sqlite.ts';
import { Bot } from '../testing/bot.ts';
import { longreach, scratchFile, scratchFolder } from '../testing/cli.ts';
import { forThisTest, gather, sharedServer } from '../testing/party.ts';
import { TestServer } from '../testing/test-server.ts';

const server = sharedServer();

test('a backup taken in the middle of play restores to a table that its old links open', async () => {
  const { table, gm, player } = await gather(server);
  const file = join(scratchFolder(), 'backup.db');
  let coins = 0;
  const earn = () => gm.must({ type: 'edit', targets: [gm.id('Odo')], patch: { coins: ++coins } });
  await earn();
  let result: unknown;
  void longreach(['backup', file], { DATA_DIR: server.dataDir }).then((ended) => (result = ended));
  while (!result && coins < 500) await earn();
  await expect.poll(() => result, { timeout: 60_000 }).toEqual({ code: 0, out: `Backed up 1 table to ${file}\n`, error: '' });
  expect(statSync(file).mode & 0o077).toBe(0);

  const restored = new TestServer();
  onTestFinished(() => restored.dispose());
  expect((await longreach(['restore', file], { DATA_DIR: restored.dataDir })).out).toBe(`Restored 1 table from ${file}\n`);
  await restored.start();
  const again = await forThisTest(Bot.join(restored.url, table.keys.gm));
  const saved = again.named('Odo').coins;
  expect(saved).toBeGreaterThan(0);
  await again.must({ type: 'undo' });
  expect(again.named('Odo').coins).toBe(saved - 1);
  expect((await forThisTest(Bot.join(restored.url, player.key))).admission.seat).toBe(player.admission.seat);

  expect((await longreach(['backup', file], { DATA_DIR: server.dataDir })).error).toContain('already exists');
  expect((await longreach(['restore', file], { DATA_DIR: server.dataDir })).error).toContain('already has 1 table.');
});

test('a missing store and a file that is no backup each get a clear message', async () => {
  const env = { DATA_DIR: scratchFolder() };
  expect((await longreach(['backup', join(env.DATA_DIR, 'x.db')], env)).error).toContain('There is nothing to back up');
  expect((await longreach(['restore', scratchFile('notes.txt', 'Not a database. '.repeat(99))], env)).error).toContain(
    'is not a Longreach backup.',
  );
});

test('data in a newer format is refused, and not a byte of it changes', async () => {
  const folder = scratchFolder();
  const file = join(folder, 'longreach.db');
  await longreach(['backup', file], { DATA_DIR: server.dataDir });
  const db = plainSqlite(file);
  await db
    .updateTable('meta')
    .set({ value: `${FORMAT + 1}` })
    .where('name', '=', 'format')
    .execute();
  await db.destroy();
  const before = readFileSync(file);
  const refusal = { code: 1, error: expect.stringContaining('from a newer Longreach') };
  expect(await longreach(['serve'], { DATA_DIR: folder, PORT: '0' })).toMatchObject(refusal);
  expect(await longreach(['restore', file], { DATA_DIR: scratchFolder() })).toMatchObject(refusal);
  expect(readFileSync(file).equals(before)).toBe(true);
});
