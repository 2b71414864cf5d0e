import { expect, test } from 'vitest';
import { Bot } from '../testing/bot.ts';
import { storedAt } from '../testing/campaign.ts';
import { forThisTest, gather, sharedServer } from '../testing/party.ts';

const server = sharedServer();

async function withPromptOpen() {
  const party = await gather(server);
  const { gm, settled } = party;
  await server.script(4);
  await gm.must({ type: 'startFight' }, { type: 'attack', actor: gm.id('Goblin'), target: gm.id('Odo') });
  await settled();
  return { ...party, prompt: Object.keys(gm.view.prompts)[0] };
}

test('a refusal gives its reason, and nobody is sent anything', async () => {
  const { gm, player, spectator, settled } = await gather(server);
  await server.script(4);
  await gm.must({ type: 'startFight' });
  await settled();
  const framesBefore = gm.socket.frames.length;
  expect(await player.send({ type: 'pass', actor: player.id('Odo') })).toEqual({ refused: "It is the foes' turn.", forceable: false });
  expect((await player.send({ type: 'pass', actor: player.id('Goblin') }))?.refused).toBe('Goblin is not yours to play.');
  expect((await player.connection.send({ intent: { type: 'pass', actor: player.id('Odo') }, force: true }))?.refused).toBe(
    "It is the foes' turn.",
  );
  expect((await player.send({ type: 'undo' }))?.refused).toBe('Only the GM can do that.');
  expect((await spectator.send({ type: 'pass', actor: player.id('Goblin') }))?.refused).toBe('Spectators can only watch.');
  await gm.catchUp();
  expect(gm.socket.frames.length).toBe(framesBefore + 1);
});

test('two answers at once resolve a prompt once', async () => {
  const { gm, player, prompt, settled } = await withPromptOpen();
  await server.script(2, 1);
  const replies = await Promise.all([gm, player].map((bot) => bot.send({ type: 'answer', prompt, choice: 'take' })));
  expect(replies.map((reply) => reply?.refused).sort()).toEqual(['That has already been answered.', undefined]);
  await settled();
  expect([gm.named('Goblin').life, gm.named('Odo').life]).toEqual([8, 4]);
});

test('an intent sent again counts once, whether or not it would still be legal', async () => {
  const { gm } = await gather(server);
  const harm = { type: 'harm', targets: [gm.id('Goblin')], damage: 2 };
  const remove = { type: 'remove', targets: [gm.id('Brann')] };
  const replies = await Promise.all([gm.send(harm, 'one'), gm.send(harm, 'one'), gm.send(remove, 'two'), gm.send(remove, 'two')]);
  expect(replies).toEqual([undefined, undefined, undefined, undefined]);
  expect(gm.named('Goblin').life).toBe(7);
});

test('everyone sees who is connected, and a second tab is the same seat', async () => {
  const { gm, player, spectator } = await gather(server);
  const { seat } = player.admission;
  expect(spectator.view.presence).toMatchObject({ gm: true, seats: [seat], watching: 1 });
  const secondTab = await forThisTest(Bot.join(server.url, player.key));
  player.close();
  gm.close();
  await spectator.until(() => !spectator.view.presence.gm);
  expect(spectator.view.presence.seats).toEqual([seat]);
  secondTab.close();
  await spectator.until(() => spectator.view.presence.seats.length === 0);
  expect(Object.values(spectator.view.seats)).toEqual([{ id: seat, name: 'Ann' }]);
});

test('a prompt, the log and every depth of undo and redo survive SIGKILL', async () => {
  const { gm, player, prompt } = await withPromptOpen();
  const notes = 'x'.repeat(3000);
  // Enough to pass a snapshot, so that both it and the commits after it are read back.
  for (let edit = 1; edit <= 80; edit++) await gm.must({ type: 'edit', targets: [gm.id('Goblin')], patch: { notes: notes + edit } });
  await gm.must({ type: 'undo' });
  const { presence: _, ...before } = gm.view;

  const stored = await storedAt(server);
  expect((await stored()).snapshots).toContainEqual({ table_id: gm.admission.table.id });

  await server.kill();
  await server.start();
  await Promise.all([gm, player].map((bot) => bot.until(() => bot.joins === 2)));
  expect(gm.view).toMatchObject(before);
  expect((await player.history()).flatMap((entry) => entry.events.map((event) => event.type))).toContain('initiativeRolled');
  await gm.must({ type: 'redo' });
  expect(gm.named('Goblin').notes).toBe(`${notes}80`);
  for (let edit = 1; edit <= 80; edit++) await gm.must({ type: 'undo' });
  expect(gm.named('Goblin').notes).toBe('');
  await server.script(3);
  await player.must({ type: 'answer', prompt, choice: 'decline' });
  expect(player.named('Odo').life).toBe(2);
});

test('the log pages back to its start, with no gap and no repeat', async () => {
  const { table, gm } = await gather(server);
  for (let line = 1; line <= 130; line++) {
    await gm.must({ type: 'rule', text: `Ruling ${line}` }, { type: 'edit', targets: [gm.id('Goblin')], patch: { notes: `${line}` } });
  }
  const late = await forThisTest(Bot.join(server.url, table.keys.spectator));
  await gm.must({ type: 'rule', text: 'Live' });
  await late.catchUp();
  const numbers = [...(await late.history()), ...late.entries].map((entry) => entry.n);
  expect(numbers).toEqual(Array.from({ length: 133 }, (_, index) => index + 1));
});

test('a seat is removed only by the route that also revokes its keys', async () => {
  const { gm, player } = await gather(server);
  expect((await gm.send({ type: 'unseat', seat: player.admission.seat }))?.refused).toBe('A seat is removed under People.');
  expect(Object.keys(gm.view.seats)).toHaveLength(1);
});
