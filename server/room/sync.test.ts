import { expect, test } from 'vitest';
import { Bot } from '../testing/bot.ts';
import { forThisTest, gather, SKIRMISH, sharedServer } from '../testing/party.ts';

const server = sharedServer();

const horde = (notes = '') => ({ ...SKIRMISH, foes: [{ name: 'Skeleton of the long barrow', count: 498, hp: 3, weapon: 'spear', notes }] });
const withoutPresence = ({ view }: Bot) => ({ ...view, presence: undefined });

test('a late joiner gets all of a state far beyond the default buffer', async () => {
  const { table, gm, player } = await gather(server, horde('long '.repeat(700)));
  const [late, lateGm] = await Promise.all([table.keys.spectator, table.keys.gm].map((key) => forThisTest(Bot.join(server.url, key))));
  expect(Math.max(...late.socket.frames.map((frame) => frame.length))).toBeGreaterThan(16 * 1024);
  expect(Math.max(...lateGm.socket.frames.map((frame) => frame.length))).toBeGreaterThan(1024 * 1024);
  expect(Object.keys(late.view.combatants)).toHaveLength(500);
  expect(withoutPresence(late)).toEqual(withoutPresence(player));
  expect(withoutPresence(lateGm)).toEqual(withoutPresence(gm));
});

test('hiding and revealing reach every client, when nothing else changes', async () => {
  const { gm, player, spectator, settled } = await gather(server);
  for (const hidden of [true, false, true]) {
    await gm.must({ type: 'edit', targets: [gm.id('Goblin')], patch: { hidden } });
    await settled();
    expect([player, spectator].map((bot) => bot.named('Goblin') === undefined)).toEqual([hidden, hidden]);
  }
});

test('a stalled client decodes what it missed, and ends equal to one that kept up', async () => {
  const { gm, player, spectator, settled } = await gather(server);
  spectator.socket.pause();
  for (let step = 0; step < 200; step++) {
    await gm.must({
      type: 'edit',
      targets: [gm.id('Brann')],
      patch: { coins: step, conditions: [`step ${step}`], hidden: step % 7 === 0 },
    });
  }
  spectator.socket.resume();
  await settled();
  expect(spectator.named('Brann').conditions).toEqual(['step 199']);
  expect(withoutPresence(spectator)).toEqual(withoutPresence(player));
});

test('a client that falls far behind is dropped, and rejoins to the whole state', async () => {
  const { table, gm } = await gather(server, horde());
  const slow = await forThisTest(Bot.join(server.url, table.keys.gm));
  const targets = Object.keys(gm.view.combatants);
  const { socket } = slow;
  socket.pause();
  for (let step = 0; step < 14; step++) await gm.must({ type: 'edit', targets, patch: { notes: `${step % 10}`.repeat(1500) } });
  socket.resume();
  await slow.until(() => slow.joins > 1);
  expect(Buffer.concat(socket.frames).length).toBeLessThan(Buffer.concat(gm.socket.frames).length / 1.5);
  expect(withoutPresence(slow)).toEqual(withoutPresence(gm));
});

test('a crowd, which is written to in batches, ends with the state and the log that the players have', async () => {
  const { table, gm, player } = await gather(server);
  const watch = () => forThisTest(Bot.join(server.url, table.keys.spectator));
  const early = await Promise.all(Array.from({ length: 10 }, watch));
  const late: Promise<Bot>[] = [];
  for (let step = 1; step <= 40; step++) {
    if (step % 8 === 0) late.push(watch());
    await gm.must({ type: 'edit', targets: [gm.id('Brann')], patch: { coins: step, conditions: [`step ${step}`] } });
  }
  const crowd = [...early, ...(await Promise.all(late))];
  await gm.must({ type: 'rule', text: 'The last word' });
  await player.catchUp();
  const log = [...(await player.history()), ...player.entries];
  for (const bot of crowd) {
    await bot.until(() => bot.entries.at(-1)?.n === log.at(-1).n);
    expect(withoutPresence(bot)).toEqual(withoutPresence(player));
    expect([...(await bot.history()), ...bot.entries]).toEqual(log);
  }
});

test('half of a surrogate pair does not corrupt the patch that carries it', async () => {
  const { gm, player, settled } = await gather(server);
  await gm.must({
    type: 'edit',
    targets: [gm.id('Brann')],
    patch: { name: 'Br\ud83dann', conditions: ['\ude00', 'dazed \ud83d'], coins: 7 },
  });
  await settled();
  expect(player.named('Br\ufffdann')).toMatchObject({ conditions: ['\ufffd', 'dazed \ufffd'], coins: 7 });
});
