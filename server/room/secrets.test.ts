import { expect, test } from 'vitest';
import { Bot } from '../testing/bot.ts';
import { forThisTest, gather, SKIRMISH, sharedServer } from '../testing/party.ts';

const server = sharedServer();

const ogre = {
  name: 'Ogre',
  hp: 7321,
  weapon: 'club',
  at: [4, 4],
  notes: 'MARKER-notes',
  coins: 987654,
  items: [{ name: 'MARKER-pack', weight: 0 }],
};
const lurker = {
  name: 'MARKER-lurker',
  hp: 4,
  hidden: true,
  weapon: 'bow',
  at: [12, 9],
  disposition: { low: 'MARKER-mood' },
  items: ['rope'],
};

test('markers planted in secrets are in nothing that players and spectators receive', async () => {
  const { table, gm, player, spectator, settled } = await gather(server, { ...SKIRMISH, foes: [ogre, lurker] });
  const [hidden, seen] = [gm.id('MARKER-lurker'), gm.id('Ogre')];
  await server.script(4, 1, 1, 3);
  await gm.must(
    { type: 'startFight' },
    { type: 'move', actor: hidden, to: { x: 10, y: 9 } },
    { type: 'drop', actor: hidden, item: 'rope' },
    { type: 'improvise', actor: hidden, text: 'MARKER-deed' },
    { type: 'rollDisposition', targets: [hidden, seen] },
    { type: 'edit', targets: [seen, gm.id('Odo')], patch: { notes: 'MARKER-edit' } },
    { type: 'add', members: [{ sheet: { name: 'MARKER-late', maxLife: 3, hidden: true } }] },
    { type: 'undo' },
    { type: 'redo' },
  );
  await player.must({ type: 'attack', actor: player.id('Odo'), target: seen });
  const guesses = await Promise.all([hidden, 'nobody'].map((target) => player.send({ type: 'attack', actor: player.id('Odo'), target })));
  expect(guesses[0]).toEqual(guesses[1]);

  const late = await forThisTest(Bot.join(server.url, table.keys.spectator));
  await Promise.all([late.history(), gm.history(), settled()]);
  const routes = [
    ['api/key', 'GET'],
    ['api/connect', 'POST'],
    ['api/links', 'GET'],
    ['play', 'GET'],
    ['healthz', 'GET'],
  ];
  const overHttp = await Promise.all(
    [player.key, table.keys.player, table.keys.spectator].flatMap((key) =>
      routes.map(async ([path, method]) => (await server.fetch(path, { key, method })).text()),
    ),
  );

  // The numbers are as schema sends them, as msgpack does, and as JSON does.
  const bytes = (number: number, size: number) => Buffer.from(number.toString(16).padStart(size * 2, '0'), 'hex');
  const numbers = [bytes(7321, 2), bytes(7319, 2), bytes(987654, 4)].flatMap((big) => [big, Buffer.from(big).reverse()]);
  const markers = ['MARKER', hidden, table.keys.gm, '7321', '7319', '987654', ...numbers];
  const found = (traffic: Buffer) => markers.filter((marker) => traffic.includes(marker));
  expect(found(Buffer.concat([player, spectator, late].flatMap((bot) => bot.socket.frames)))).toEqual([]);
  expect(found(Buffer.from(overHttp.join()))).toEqual([]);
  expect(found(Buffer.concat(gm.socket.frames)).length).toBeGreaterThanOrEqual(5);
  expect(player.named('Ogre').health).toBe('hurt');
});

test('a secret change sends the table no frame at all', async () => {
  const { gm, spectator } = await gather(server, { ...SKIRMISH, foes: [ogre, lurker] });
  const before = spectator.socket.frames.length;
  await gm.must(
    { type: 'place', target: gm.id('MARKER-lurker'), to: { x: 1, y: 1 } },
    { type: 'edit', targets: [gm.id('Ogre')], patch: { morale: 3, notes: '' } },
    { type: 'remove', targets: [gm.id('MARKER-lurker')] },
    { type: 'undo' },
  );
  await spectator.catchUp();
  // The one frame is the answer to catching up. A ping's answer is a single byte.
  expect(spectator.socket.frames.slice(before).filter((frame) => frame.length > 1)).toHaveLength(1);
});
