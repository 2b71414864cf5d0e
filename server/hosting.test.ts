import { execFileSync, spawnSync } from 'node:child_process';
import { networkInterfaces } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { banner } from './commands/serve.ts';
import { readConfig } from './config.ts';
import { Bot } from './testing/bot.ts';
import { metric, PATIENTLY } from './testing/cluster.ts';
import { freePort } from './testing/daemons.ts';
import { forThisTest, gather } from './testing/party.ts';
import { TestServer } from './testing/test-server.ts';

async function started(env?: Record<string, string>): Promise<TestServer> {
  const server = new TestServer(env);
  onTestFinished(() => server.dispose());
  return server.start();
}

const errorOf = async (answer: Promise<Response>) => `${(await answer).status} ${(await (await answer).json()).error}`;

// The system then fails the server's writes, as it does on a full disk.
test.skipIf(spawnSync('prlimit').error)(
  'when the disk takes no more an action is refused clearly, and play resumes afterwards',
  async () => {
    const server = await started();
    const { gm, table } = await gather(server);
    const capFiles = (bytes: string) => execFileSync('prlimit', ['--pid', `${server.child.pid}`, `--fsize=${bytes}:`]);
    const harm = { type: 'harm' as const, targets: [gm.id('Goblin')], damage: 1 };
    capFiles('0');
    for (const _ of [1, 2])
      expect((await gm.send(harm))?.refused).toBe('The server could not save that, so it did not happen. Try again in a moment.');
    expect(await errorOf(server.fetch('api/tables', { body: {} }))).toBe('503 The server cannot do that just now. Try again in a moment.');
    expect((await forThisTest(Bot.join(server.url, table.keys.gm))).named('Goblin').life).toBe(9);
    capFiles('unlimited');
    await gm.must(harm);
    await server.openTable({});
    await server.kill();
    await server.start();
    await gm.until(() => gm.joins === 2);
    expect(gm.named('Goblin').life).toBe(8);
  },
);

test('past a limit comes a clear refusal, while the next table plays on', async () => {
  const server = await started({ MAX_TABLES: '2', MAX_TABLE_MB: '1', MAX_SOCKETS: '6' });
  const [{ gm, table }, next] = [await gather(server), await gather(server)];
  expect(await errorOf(server.fetch('api/tables', { body: {} }))).toMatch(/^409 .* limit of 2 tables/);
  expect(await errorOf(server.fetch('api/connect', { key: table.keys.gm }))).toMatch(/^503 This server has all the connections/);

  const targets = Object.keys(gm.view.combatants);
  const scribble = async (n: number) => (await gm.send({ type: 'edit', targets, patch: { notes: `${n % 10}`.repeat(4000) } }))?.refused;
  for (let n = 0; n < 200 && !(await scribble(n)); n++);
  await server.kill();
  await server.start();
  await Promise.all([gm, next.gm].map((bot) => bot.until(() => bot.joins === 2)));
  expect(await scribble(0)).toContain('limit of 1 MB');
  await next.gm.must({ type: 'rule', text: 'Still here' });
});

test.each([
  ['1', [401, 401, 429, 401]],
  ['0', [401, 401, 401, 401]],
])('with TRUSTED_PROXIES=%s, forwarded addresses get %j', async (TRUSTED_PROXIES, expected) => {
  const server = await started({ TRUSTED_PROXIES, MAX_REQUESTS_A_MINUTE: '2' });
  const statuses = [];
  for (const from of ['192.0.2.1', '192.0.2.1', '127.0.0.1, 192.0.2.1', '192.0.2.2'])
    statuses.push((await fetch(`${server.url}api/key`, { headers: { 'X-Forwarded-For': from } })).status);
  expect(statuses).toEqual(expected);
});

test('metrics are only on their own port, an empty table unloads, and no key is logged', async () => {
  const server = await started({ METRICS_PORT: `${await freePort()}`, LOG_LEVEL: 'debug' });
  const { table, gm, player, spectator } = await gather(server);
  expect((await fetch(`${server.url}metrics`)).status).toBe(404);
  const read = (...names: string[]) => Promise.all(names.map((name) => metric(server, `longreach_${name}`)));
  expect(await read('open_tables', 'sockets', 'intent_seconds_count{outcome="stored"}')).toEqual([1, 3, 2]);
  for (const bot of [gm, player, spectator]) bot.close();
  await expect.poll(() => read('open_tables', 'sockets'), PATIENTLY).toEqual([0, 0]);
  for (const key of [...Object.values(table.keys), player.key]) expect(server.output).not.toContain(key);
});

test('SIGTERM ends it cleanly, even with people seated and a seat reserved', async () => {
  const server = await started();
  const { table } = await gather(server);
  await server.fetch('api/connect', { key: table.keys.gm });
  await server.kill('SIGTERM');
  expect(server.child.exitCode).toBe(0);
});

const onANetwork = Object.values(networkInterfaces()).some((all) => all.some((one) => !one.internal && one.family === 'IPv4'));

test('--share shows a QR code of its address on the network, but not of an address inside a container', () => {
  expect(banner(readConfig({}, true), false).includes('▀')).toBe(onANetwork);
  expect(banner(readConfig({ PUBLIC_URL: 'https://club.test' }, true), false)).toContain('▀');
  expect(banner(readConfig({ IN_CONTAINER: '1' }, true), false)).not.toContain('▀');
  expect(banner(readConfig({}), false)).not.toContain('▀');
});

test('under a subpath it answers whether the proxy passes the path on or strips it', async () => {
  const server = await started({ PUBLIC_URL: 'https://club.test/tabletop', HOST_KEY: 'sesame' });
  const { links, keys } = await server.openTable({});
  expect(links.gm).toBe(`https://club.test/tabletop/gm#${keys.gm}`);
  for (const base of [server.url, `${server.url}tabletop/`]) expect((await forThisTest(Bot.join(base, keys.gm))).online).toBe(true);
  expect((await fetch(`${server.url}tabletop`, { redirect: 'manual' })).headers.get('location')).toBe('/tabletop/');
});

test("Colyseus does not start PM2's agent", async () => {
  const { matchMaker } = (await import('./room/colyseus.ts')).colyseus;
  const handlers = process.listenerCount('uncaughtException');
  matchMaker.stats.reset(false);
  await import('@pm2/io');
  expect(process.listenerCount('uncaughtException')).toBe(handlers);
});
