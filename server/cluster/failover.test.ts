import { expect, onTestFinished, test } from 'vitest';
import { Bot } from '../testing/bot.ts';
import { metric, PATIENTLY, sharedCluster } from '../testing/cluster.ts';
import { forThisTest, gather } from '../testing/party.ts';
import type { TestServer } from '../testing/test-server.ts';

const cluster = sharedCluster();

const harm = (gm: Bot) => ({ type: 'harm' as const, targets: [gm.id('Goblin')], damage: 1 });
const connect = async (game: TestServer, key: string) => (await game.fetch('api/connect', { key })).json();
const movedFrom = (owner: TestServer, bots: Bot[]) =>
  Promise.all(bots.map((bot) => bot.until(() => bot.online && cluster.ownerOf(bot) !== owner)));
const openTables = async () =>
  (await Promise.all(cluster.games.map((game) => metric(game, 'longreach_open_tables')))).reduce((a, b) => a + b);

async function timed(what: string, work: () => Promise<unknown>): Promise<void> {
  const start = performance.now();
  await work();
  console.log(`${what}: playing again after ${Math.round(performance.now() - start)} ms`);
}

test('concurrent opens from both processes give each table one room, and empty tables unload', async () => {
  const tables = await Promise.all(Array.from({ length: 10 }, () => cluster.openTable({})));
  const opens = tables.map(({ keys }) => Promise.all(Array.from({ length: 16 }, (_, n) => connect(cluster.games[n % 2], keys.gm))));
  for (const admissions of await Promise.all(opens)) expect(new Set(admissions.map((one) => one.reservation.processId)).size).toBe(1);
  expect(await openTables()).toBe(10);
  await expect.poll(openTables, PATIENTLY).toBe(0);
});

test('links keep the subpath, and a process that does not have a table still seats people at it', async () => {
  const { table, gm } = await gather(cluster);
  expect(table.links.player).toBe(`${cluster.url}play#${table.keys.player}`);
  const page = await (await fetch(table.links.gm)).text();
  expect((await fetch(new URL(/src="([^"]+)"/.exec(page)[1], table.links.gm))).status).toBe(200);
  await cluster.otherThan(cluster.ownerOf(gm)).fetch('api/seats', { key: table.keys.player, body: { name: 'Bo' } });
  await gm.until(() => Object.keys(gm.view.seats).length === 2);
});

test.each(['SIGKILL', 'SIGTERM'] as const)('after %s its tables resume on the other process, with each action once', async (signal) => {
  const { table, gm, player, spectator } = await gather(cluster);
  const owner = cluster.ownerOf(gm);
  // A seat that is never taken must not hold the old room open.
  await connect(owner, table.keys.spectator);
  const underWay = [1, 2, 3, 4].map(() => gm.send(harm(gm)));
  const ended = owner.kill(signal);
  await timed(signal, async () => {
    await movedFrom(owner, [gm, player, spectator]);
    await gm.must(harm(gm));
  });
  expect(await Promise.all(underWay)).toEqual([undefined, undefined, undefined, undefined]);
  expect(gm.named('Goblin').life).toBe(4);
  await ended;
  if (signal === 'SIGTERM') expect(owner.child.exitCode).toBe(0);
});

test('a frozen owner loses its tables, and writes nothing when it thaws', async () => {
  const { table, gm, player, spectator } = await gather(cluster);
  const owner = cluster.ownerOf(gm);
  owner.child.kill('SIGSTOP');
  onTestFinished(() => void owner.child.kill('SIGCONT'));
  // This waits in the frozen process's socket, and its sender never sends it again.
  void gm.send(harm(gm));
  gm.close();
  await timed('SIGSTOP', () => movedFrom(owner, [player, spectator]));
  owner.child.kill('SIGCONT');
  await expect.poll(() => metric(owner, 'longreach_open_tables'), PATIENTLY).toBe(0);
  expect((await connect(owner, table.keys.gm)).via).toBe(player.admission.via);
  // Had the stale owner written, the new one would find its next number taken, and everyone would rejoin.
  const back = await forThisTest(Bot.join(cluster.url, table.keys.gm));
  await back.must(harm(back));
  expect([back.joins, back.named('Goblin').life]).toEqual([1, 8]);
});

test('play goes on while Redis is away, and tables are listed again when it comes back empty', async () => {
  const { table, gm } = await gather(cluster);
  const [owner, unopened] = [cluster.ownerOf(gm), await cluster.openTable({})];
  await cluster.redis.kill();
  await gm.must(harm(gm));
  expect((await connect(cluster, unopened.keys.gm)).error).toBe('The server cannot do that just now. Try again in a moment.');
  await expect.poll(() => owner.output, PATIENTLY).toContain('cut off from the cluster');
  const seen = owner.output.length;
  await cluster.mend();
  await expect.poll(() => owner.output.slice(seen), PATIENTLY).toContain('back in the cluster');
  expect((await connect(cluster.otherThan(owner), table.keys.gm)).via).toBe(gm.admission.via);
  await gm.must(harm(gm));
  expect([gm.joins, gm.named('Goblin').life]).toEqual([1, 7]);
});

test('while PostgreSQL is away an action is refused clearly, and play resumes when it is back', async () => {
  const { gm } = await gather(cluster);
  await cluster.postgres.kill();
  for (const game of cluster.games) expect((await fetch(`${game.url}healthz`)).status).toBe(503);
  expect((await gm.send(harm(gm)))?.refused).toBe('The server could not save that, so it did not happen. Try again in a moment.');
  await cluster.mend();
  await gm.must(harm(gm));
  expect([gm.joins, gm.named('Goblin').life]).toEqual([1, 8]);
});

test('through all of that the logs were JSON, and held no secret and no unwatched failure', () => {
  for (const { output } of cluster.games) {
    expect(output).not.toMatch(/-secret|unwatched/);
    expect(output.split('\n').filter((line) => !/^(\{.*\}|Longreach is ready.*|Players need.*|)$/.test(line))).toEqual([]);
  }
});
