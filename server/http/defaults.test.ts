import { once } from 'node:events';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { MESSAGE_BYTES } from '../../shared/protocol.ts';
import { gather, sharedServer } from '../testing/party.ts';

const server = sharedServer({ HOST_KEY: 'sesame' });

async function seatAddress(key: string): Promise<string> {
  const { reservation } = await (await server.fetch('api/connect', { key })).json();
  return `ws://127.0.0.1:${server.port}/${reservation.processId}/${reservation.roomId}?sessionId=${reservation.sessionId}`;
}

async function rawSocket(key: string): Promise<WebSocket> {
  const socket = new WebSocket(await seatAddress(key));
  await once(socket, 'message');
  return socket;
}

test('making a table needs the host key', async () => {
  const statuses = [undefined, 'wrong', 'sesame'].map(async (key) => (await server.fetch('api/tables', { key, body: {} })).status);
  expect(await Promise.all(statuses)).toEqual([401, 401, 200]);
  expect(server.output).not.toContain('sesame');
});

test.each(['matchmake/create/table', 'matchmake/joinOrCreate/table', 'matchmake/joinById/x', 'colyseus', 'monitor', 'playground'])(
  "Colyseus's own route /%s does not exist",
  async (path) => expect((await server.fetch(path, { body: {} })).status).toBe(404),
);

test('no route lets another origin read it', async () => {
  for (const [path, method] of [
    ['healthz', 'GET'],
    ['api/tables', 'OPTIONS'],
    ['api/connect', 'POST'],
  ]) {
    const { headers } = await fetch(server.url + path, { method, headers: { Origin: 'http://elsewhere.test' } });
    expect([...headers.keys()].filter((name) => name.startsWith('access-control'))).toEqual([]);
  }
});

test('a socket from another origin is refused, even with a seat', async () => {
  const { keys } = await server.openTable({});
  const address = await seatAddress(keys.gm);
  const [error] = await once(new WebSocket(address, { origin: 'http://elsewhere.test' }), 'error');
  expect(error.message).toContain('403');
  const ours = new WebSocket(address, { origin: server.url.slice(0, -1) });
  await once(ours, 'message');
  ours.close();
});

test('a link gives only its role', async () => {
  const { keys } = await server.openTable({});
  const admitted = await Promise.all(
    Object.values(keys).map(async (key) => (await server.fetch('api/connect', { key, body: { role: 'gm' } })).json()),
  );
  expect(admitted.map(({ role, reservation }) => [role, reservation !== undefined])).toEqual([
    ['gm', true],
    ['invite', false],
    ['spectator', true],
  ]);
  expect((await server.fetch('api/seats', { key: keys.spectator, body: { name: 'Eve' } })).status).toBe(403);
  expect((await server.fetch('api/links', { key: keys.player, method: 'GET' })).status).toBe(403);
  expect((await server.fetch('api/connect', { key: keys.gm.slice(1) })).status).toBe(401);
});

test('a bad body gets a message that names the cause', async () => {
  const errorFor = async (body: unknown) => (await (await server.fetch('api/tables', { key: 'sesame', body })).json()).error;
  expect(await errorFor({ ruleset: 'trou' })).toBe('ruleset: unknown ruleset "trou". Did you mean "trow"?');
  expect(await errorFor({ encounter: { ruleset: 'minimal', foes: [{ name: 'Rat' }] } })).toBe('foes 1 ("Rat"), hp is missing.');
  expect(await errorFor({ name: 'x'.repeat(3_000_000) })).toBe('That is too large. The limit here is 2000 kB.');
});

test('malformed frames end only their own socket', async () => {
  const { table, gm } = await gather(server);
  const frames = fc
    .tuple(fc.integer({ min: 10, max: 22 }), fc.uint8Array({ maxLength: 24 }))
    .map(([code, rest]) => Buffer.from([code, ...rest]));
  const beyondUnicode = Buffer.from([13, 0xa4, 0xf7, 0xbf, 0xbf, 0xbf]);
  const endlessName = Buffer.from([13, 0xdb, 0xff, 0xff, 0xff, 0x7f]);
  const named = (name: string) => Buffer.from([13, 0xa0 + name.length, ...Buffer.from(name)]);
  for (const frame of [
    beyondUnicode,
    endlessName,
    named('__proto__'),
    named('constructor'),
    Buffer.alloc(0),
    ...fc.sample(frames, { seed: 1, numRuns: 60 }),
  ]) {
    const socket = await rawSocket(table.keys.spectator);
    socket.send(frame);
    socket.close();
    await once(socket, 'close');
  }
  await gm.must({ type: 'rule', text: 'Still here' });
  expect(gm.joins).toBe(1);
});

test('a socket that sends too much, or too fast, is closed', async () => {
  const { table, gm } = await gather(server);
  const [large, fast] = [await rawSocket(table.keys.spectator), await rawSocket(table.keys.spectator)];
  const closed = Promise.all([large, fast].map(async (socket) => (await once(socket, 'close'))[0]));
  large.send(Buffer.alloc(MESSAGE_BYTES + 1));
  for (let frame = 0; frame < 5000; frame++) fast.send(Buffer.from([0]));
  expect(await closed).toEqual([1009, 4002]);
  await gm.must({ type: 'rule', text: 'Still here' });
});
