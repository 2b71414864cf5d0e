import { expect, test } from 'vitest';
import { Bot } from '../testing/bot.ts';
import { longreach, scratchFolder } from '../testing/cli.ts';
import { forThisTest, gather, sharedServer } from '../testing/party.ts';
import { keyOf } from '../testing/test-server.ts';

const server = sharedServer();
const tables = (options: string[], env = {}) =>
  longreach(['tables', ...options], { DATA_DIR: server.dataDir, PORT: `${server.port}`, ...env });

test("it lists a running server's tables, one to a line, and no keys", async () => {
  const made = [await server.openTable({ name: 'Курган 塚' }), await server.openTable({ name: 'Two\nlines', ruleset: 'trow' })];
  const [{ out }, json] = await Promise.all([tables([]), tables(['--json'])]);
  expect(out).toMatch(new RegExp(`^${made[0].id} .* minimal +Курган 塚\n${made[1].id} .* trow +Two lines$`, 'm'));
  expect(JSON.parse(json.out).tables.map(({ id }) => id)).toEqual(expect.arrayContaining(made.map(({ id }) => id)));
  for (const key of made.flatMap(({ keys }) => Object.values(keys))) expect(out + json.out).not.toContain(key);
});

test('a recovered GM link opens the table, and the old one still does', async () => {
  const { table, gm } = await gather(server);
  const link = (await tables(['--gm-link', table.id])).out.trim();
  expect(new URL(link)).toMatchObject({ port: `${server.port}`, pathname: '/gm' });
  await (await forThisTest(Bot.join(server.url, keyOf(link)))).must({ type: 'remove', targets: [gm.id('Goblin')] });
  expect((await forThisTest(Bot.join(server.url, gm.key))).named('Goblin')).toBeUndefined();
  const { out } = await tables(['--gm-link', table.id, '--json'], { PUBLIC_URL: 'https://example.org/club' });
  expect(JSON.parse(out).link).toMatch(/^https:\/\/example.org\/club\/gm#\w+$/);
});

test('an unknown id is refused, and an empty store says so', async () => {
  expect(await tables(['--gm-link', 'nope'])).toMatchObject({
    code: 1,
    out: '',
    error: expect.stringContaining('no table with the id "nope"'),
  });
  expect((await tables([], { DATA_DIR: scratchFolder() })).out).toContain('There are no tables');
});
