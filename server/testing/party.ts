import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { Bot } from './bot.ts';
import { TestServer } from './test-server.ts';

export const SKIRMISH = {
  ruleset: 'minimal',
  party: [
    { name: 'Brann', hp: 6, weapon: 'sword', at: [3, 3] },
    { name: 'Odo', hp: 5, weapon: 'spear', at: [3, 5] },
  ],
  foes: [{ name: 'Goblin', hp: 9, weapon: 'club', at: [4, 4] }],
};

/** One server for all the tests of a file. */
export function sharedServer(env?: Record<string, string>): TestServer {
  const server = new TestServer(env);
  beforeAll(async () => void (await server.start()));
  afterAll(() => server.dispose());
  return server;
}

export async function forThisTest(joining: Promise<Bot>): Promise<Bot> {
  const bot = await joining;
  onTestFinished(() => bot.close());
  return bot;
}

/** A new table with its GM, a player who has the last of the party, and a spectator. */
export async function gather(server: TestServer, encounter: object = SKIRMISH) {
  const table = await server.openTable({ encounter });
  const gm = await forThisTest(Bot.join(server.url, table.keys.gm));
  const player = await forThisTest(Bot.sit(server.url, table.keys.player, 'Ann'));
  const spectator = await forThisTest(Bot.join(server.url, table.keys.spectator));
  const character = Object.values(player.view.combatants).findLast((one) => one.side === 'party');
  if (character) await player.must({ type: 'assign', target: character.id, seat: player.admission.seat });
  const all = [gm, player, spectator];
  const settled = () => Promise.all(all.map((bot) => bot.catchUp()));
  await settled();
  return { table, gm, player, spectator, settled };
}
