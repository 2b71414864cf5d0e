import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { Bot } from '../testing/bot.ts';
import { sharedCluster } from '../testing/cluster.ts';
import { forThisTest, gather } from '../testing/party.ts';
import { keyOf, TestServer } from '../testing/test-server.ts';

const cluster = sharedCluster();

async function move(from: TestServer, key: string, to: TestServer): Promise<string> {
  const body = new Uint8Array(await (await from.fetch('api/export', { key, method: 'GET' })).arrayBuffer());
  return keyOf((await (await to.fetch('api/import', { key: to.env.HOST_KEY, body })).json()).links.gm);
}

test('any process serves a picture, and an export takes it and its table to SQLite and back', async () => {
  const { gm } = await gather(cluster);
  const body = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  const { id } = await (await cluster.games[0].fetch('api/portraits', { key: gm.key, body })).json();
  await gm.must({ type: 'edit', targets: [gm.id('Odo')], patch: { portrait: id } });
  const portrait = async (server: TestServer, key: string) => (await server.fetch(`api/portraits/${id}`, { key, method: 'GET' })).status;
  expect(await portrait(cluster.games[1], gm.key)).toBe(200);

  const single = await TestServer.start();
  onTestFinished(() => single.dispose());
  const key = await move(single, await move(cluster, gm.key, single), cluster);
  const [moved, original] = [await forThisTest(Bot.join(cluster.url, key)), await forThisTest(Bot.join(cluster.url, gm.key))];
  expect(moved.view.combatants).toEqual(gm.view.combatants);
  expect(await moved.history()).toEqual(await original.history());
  expect(await portrait(cluster, key)).toBe(200);
});

test('deleting a table through another process shuts out those who are at it', async () => {
  const { gm, player } = await gather(cluster);
  expect((await cluster.otherThan(cluster.ownerOf(gm)).fetch('api/table', { key: gm.key, method: 'DELETE' })).status).toBe(200);
  await player.until(() => player.shutOut);
});
