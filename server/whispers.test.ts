import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import type { Entry } from '../shared/table/history.ts';
import { Bot } from './testing/bot.ts';
import { answered, exported, imported } from './testing/campaign.ts';
import { forThisTest, gather, sharedServer } from './testing/party.ts';

const server = sharedServer();

const secretsIn = (text: string): string[] => [...new Set(text.match(/SECRET[A-Z]{4}/g))].map((marker) => marker.slice(6));

/** In a fight, so that a replay covers them. Each marker names its sender and who it is for. */
async function whispering() {
  const { table, gm, player: ann, spectator } = await gather(server);
  const [bo, cy] = [
    await forThisTest(Bot.sit(server.url, table.keys.player, 'Bo')),
    await forThisTest(Bot.sit(server.url, table.keys.player, 'Cy')),
  ];
  await gm.must({ type: 'startFight' }, { type: 'say', text: 'Before' });
  await ann.must({ type: 'say', text: 'SECRETANBO', to: bo.admission.seat }, { type: 'say', text: 'SECRETANGM', to: 'gm' });
  await bo.must({ type: 'roll', dice: 'd20 SECRETBOGM', secret: true });
  await gm.must({ type: 'say', text: 'SECRETGMBO', to: bo.admission.seat }, { type: 'roll', dice: '2d6 SECRETGMGM', secret: true });
  await gm.must({ type: 'say', text: 'After' });
  const hears = new Map([
    [gm, ['ANGM', 'BOGM', 'GMBO', 'GMGM']],
    [ann, ['ANBO', 'ANGM']],
    [bo, ['ANBO', 'BOGM', 'GMBO']],
    [cy, []],
    [spectator, []],
  ]);
  await Promise.all([...hears.keys()].map((bot) => bot.catchUp()));
  return { gm, hears };
}

const numbersOf = (entries: Entry[]): number[] => entries.flatMap(({ n }) => n || []);

test('whispers and secret rolls reach only their two ends, live and in history', async () => {
  for (const [bot, secrets] of (await whispering()).hears) {
    expect(secretsIn(Buffer.concat(bot.socket.frames).toString('latin1'))).toEqual(secrets);
    const history = await (await forThisTest(Bot.join(server.url, bot.key))).history();
    expect(secretsIn(JSON.stringify(history))).toEqual(secrets);
    expect(history).toEqual([...(await bot.history()), ...bot.entries]);
  }
});

test("they leave no gap in the table's numbering", async () => {
  const { gm, hears } = await whispering();
  for (const bot of [...hears.keys()].filter((one) => one !== gm)) {
    const numbers = numbersOf([...(await bot.history()), ...bot.entries]);
    expect(numbers.length).toBeGreaterThan(3);
    expect(numbers).toEqual(numbers.map((_, index) => index + 1));
  }
});

test("a replay holds nobody else's", async () => {
  for (const [bot, secrets] of (await whispering()).hears) {
    const replay = await (await answered(server.fetch('api/replays/0', { key: bot.key, method: 'GET' }))).text();
    expect(replay).toContain('After');
    expect(secrets).toEqual(expect.arrayContaining(secretsIn(replay)));
  }
});

test("the GM's export holds what the GM heard, and no key", async () => {
  const { gm, hears } = await whispering();
  const file = await exported(server, gm.key);
  const text = Object.values(unzipSync(file))
    .map((bytes) => strFromU8(bytes))
    .join();
  expect(secretsIn(text)).toEqual(hears.get(gm));
  for (const { key } of hears.keys()) expect(text).not.toContain(key);
  expect(await (await imported(server, file)).history()).toEqual([...(await gm.history()), ...gm.entries]);
});
