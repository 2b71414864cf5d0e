import { expect, test } from 'vitest';
import { Bot } from '../testing/bot.ts';
import { answered, campaign, storedAt } from '../testing/campaign.ts';
import { forThisTest, gather, sharedServer } from '../testing/party.ts';
import { keyOf } from '../testing/test-server.ts';

const server = sharedServer();

const ask = async (by: Bot, path: string, body?: object, method = 'POST') =>
  (await answered(server.fetch(`api/${path}`, { key: by.key, body, method }))).json();
const follow = ({ link }: { link: string }): Promise<Bot> => forThisTest(Bot.join(server.url, keyOf(link)));
const shutOut = (...bots: Bot[]) => Promise.all(bots.map((bot) => bot.until(() => bot.shutOut)));
const listed = async (): Promise<{ name: string; key: string }[]> => (await server.fetch('api/listed', { method: 'GET' })).json();

async function expectUndisturbed(...bots: Bot[]): Promise<void> {
  await Promise.all(bots.map((bot) => bot.catchUp()));
  for (const bot of bots) expect(bot).toMatchObject({ joins: 1, online: true });
}

test("replacing the spectators' link shuts out those who watch by it, and they hear no more", async () => {
  const { gm, player, spectator } = await gather(server);
  const fresh = await ask(gm, 'links/replace', { role: 'spectator' });
  await gm.must({ type: 'say', text: 'Now we are alone' });
  await shutOut(spectator);
  expect(Buffer.concat(spectator.socket.frames).includes('alone')).toBe(false);
  expect((await ask(gm, 'links', undefined, 'GET')).spectator).toBe(fresh.link);
  await expectUndisturbed(gm, player, await follow(fresh));
});

test("replacing the GM's link shuts out every GM who has an older one", async () => {
  const { gm, player, spectator } = await gather(server);
  const second = await follow(await ask(gm, 'links/gm'));
  await second.must({ type: 'rule', text: 'I run it too' });
  const fresh = await follow(await ask(gm, 'links/replace', { role: 'gm' }));
  await shutOut(gm, second);
  await fresh.must({ type: 'undo' });
  await expectUndisturbed(player, spectator, fresh);
});

test('two GMs who replace the link at once leave one that works', async () => {
  const { table } = await gather(server);
  const replacing = [1, 2, 3].map(() => server.fetch('api/links/replace', { key: table.keys.gm, body: { role: 'gm' } }));
  const links = await Promise.all((await Promise.all(replacing)).filter(({ ok }) => ok).map((response) => response.json()));
  const opens = await Promise.all(links.map(async ({ link }) => (await server.fetch('api/key', { key: keyOf(link), method: 'GET' })).ok));
  expect(opens).toContain(true);
});

test('replacing the invite keeps those who are seated', async () => {
  const { table, gm, player } = await gather(server);
  const { link } = await ask(gm, 'links/replace', { role: 'invite' });
  expect((await server.fetch('api/seats', { key: table.keys.player, body: { name: 'Late' } })).status).toBe(401);
  await expectUndisturbed(gm, player, await forThisTest(Bot.sit(server.url, keyOf(link), 'Bo')));
});

test('a removed player is shut out on every device, and their character stays', async () => {
  const { table, gm, player, spectator } = await gather(server);
  const { seat } = player.admission;
  const bo = await forThisTest(Bot.sit(server.url, table.keys.player, 'Bo'));
  expect((await server.fetch(`api/seats/${seat}/link`, { key: bo.key })).status).toBe(403);
  const phone = await follow(await ask(player, `seats/${seat}/link`));
  expect(phone.admission.seat).toBe(seat);
  await ask(gm, `seats/${seat}`, undefined, 'DELETE');
  await shutOut(player, phone);
  await expectUndisturbed(gm, spectator, bo);
  expect([gm.named('Odo').owner, Object.keys(gm.view.seats)]).toEqual(['', [bo.admission.seat]]);
  expect((await server.fetch(`api/seats/${seat}/link`, { key: gm.key })).status).toBe(404);
});

test('a deleted table shuts everyone out and leaves nothing stored', async () => {
  const [neighbour, stored] = [await gather(server), await storedAt(server)];
  const before = await stored();
  const { gm, player, spectator } = await campaign(server);
  await ask(gm, 'listing', { listed: true });
  await ask(gm, 'table', undefined, 'DELETE');
  await shutOut(gm, player, spectator);
  expect(await stored()).toEqual(before);
  await expectUndisturbed(neighbour.gm, neighbour.player);
});

test('a listed table can be watched by anyone, under its present name, until it is unlisted', async () => {
  const { gm, spectator } = await gather(server);
  expect(await listed()).toEqual([]);
  await ask(gm, 'listing', { listed: true });
  await ask(gm, 'name', { name: 'Open house 家' });
  const [{ name, key }] = await listed();
  const stranger = await forThisTest(Bot.join(server.url, key));
  expect([name, stranger.view.table.name, stranger.admission.role]).toEqual(['Open house 家', 'Open house 家', 'spectator']);

  await ask(gm, 'listing', { listed: true });
  expect(await listed()).toEqual([{ name, key }]);
  expect(await ask(gm, 'links', undefined, 'GET')).toMatchObject({ listed: true, spectator: expect.stringContaining(spectator.key) });
  await expectUndisturbed(stranger);

  await ask(gm, 'listing', { listed: false });
  await shutOut(stranger);
  expect(await listed()).toEqual([]);
  await expectUndisturbed(gm, spectator);
});
