import { expect, test } from 'vitest';
import { readConfig } from '../config.ts';
import { bytesOf, campaign, exported, MILL, picture, storedAt } from '../testing/campaign.ts';
import { gather, sharedServer } from '../testing/party.ts';
import { createApp } from './app.ts';

const HOST_KEY = 'host-secret';
const server = sharedServer({ HOST_KEY });

const CALLERS = ['nobody', 'guesser', 'host', 'invite', 'spectator', 'player', 'gm'] as const;
type Caller = (typeof CALLERS)[number];
type Campaign = Awaited<ReturnType<typeof campaign>>;

const SEATED: Caller[] = ['spectator', 'player', 'gm'];
const KEYED: Caller[] = ['invite', ...SEATED];

interface Route {
  allows: readonly Caller[];
  body?: (at: Campaign) => unknown;
}

/** Those that take keys away come last. */
const ROUTES: Record<string, Route> = {
  'GET /livez': { allows: CALLERS },
  'GET /healthz': { allows: CALLERS },
  'GET /api/listed': { allows: CALLERS },
  'POST /api/tables': { allows: ['host'], body: () => ({}) },
  'POST /api/import': { allows: ['host'], body: ({ gm }) => exported(server, gm.key) },
  'GET /api/key': { allows: KEYED },
  'POST /api/connect': { allows: KEYED },
  'POST /api/seats': { allows: ['invite'], body: () => ({ name: 'Bo' }) },
  'GET /api/links': { allows: ['gm'] },
  'POST /api/links/gm': { allows: ['gm'] },
  'POST /api/seats/:seat/link': { allows: ['player', 'gm'] },
  'POST /api/listing': { allows: ['gm'], body: () => ({ listed: true }) },
  'GET /api/export': { allows: ['gm'] },
  'POST /api/name': { allows: ['gm'], body: () => ({ name: 'Renamed' }) },
  'GET /api/replays': { allows: SEATED },
  'GET /api/replays/:index': { allows: SEATED },
  'POST /api/portraits': { allows: ['player', 'gm'], body: () => picture(8, 8) },
  'GET /api/portraits/:id': { allows: SEATED },
  'POST /api/maps': { allows: ['gm'], body: () => Buffer.from(JSON.stringify(MILL)) },
  'GET /api/tiles/:picture/:column/:row': { allows: SEATED },
  'POST /api/links/replace': { allows: ['gm'], body: () => ({ role: 'spectator' }) },
  'DELETE /api/seats/:seat': { allows: ['gm'] },
  'DELETE /api/table': { allows: ['gm'] },
};

function keyFor(caller: Caller, { table, player }: Pick<Campaign, 'table' | 'player'>): string | undefined {
  const keys = { ...table.keys, invite: table.keys.player, player: player.key };
  return { ...keys, nobody: undefined, guesser: table.id, host: HOST_KEY }[caller];
}

async function ask(route: string, key: string | undefined, at: Campaign): Promise<Response> {
  const [method, pattern] = route.split(' /');
  const ids = { seat: at.player.admission.seat, index: 0, id: at.portrait, picture: at.map, column: 0, row: 0 };
  const path = pattern.replace(/:(\w+)/g, (_, name) => ids[name]);
  return server.fetch(path, { key, method, body: await ROUTES[route].body?.(at) });
}

interface Layer {
  route?: { path: string; methods: object };
  handle: { stack?: Layer[] };
}

const routesIn = (stack: Layer[] = []): string[] =>
  stack.flatMap(({ route, handle }) =>
    route ? Object.keys(route.methods).map((method) => `${method.toUpperCase()} ${route.path}`) : routesIn(handle.stack),
  );

test('every route that the server has is listed here', () => {
  const app = createApp({ config: readConfig({}) } as never, {} as never, { build: '', serve: () => {} } as never);
  // Express does not keep the path at which a router is mounted.
  const listed = Object.keys(ROUTES).map((route) => route.replace('/api', ''));
  expect(new Set(routesIn(app.router.stack as never))).toEqual(new Set(listed));
});

test('each route answers those whom it allows, and for the rest changes nothing', async () => {
  const [at, stored] = [await campaign(server), await storedAt(server)];
  const keys = Object.fromEntries(CALLERS.map((caller) => [caller, keyFor(caller, at)]));
  for (const [route, { allows }] of Object.entries(ROUTES)) {
    const before = await stored();
    for (const caller of CALLERS.filter((one) => !allows.includes(one))) {
      const response = await ask(route, keys[caller], at);
      const status = KEYED.includes(caller) && !allows.includes('host') ? 403 : 401;
      expect([response.status, Object.keys(await response.json())], `${route} as ${caller}`).toEqual([status, ['error']]);
    }
    expect(await stored(), route).toEqual(before);
    for (const caller of allows) expect((await ask(route, keys[caller], at)).status, `${route} as ${caller}`).toBe(200);

    if (route === 'POST /api/links/replace') {
      keys.spectator = (await (await ask('GET /api/links', keys.gm, at)).json()).spectator.split('#')[1];
    } else if (route === 'DELETE /api/seats/:seat') {
      keys.player = (await (await ask('POST /api/seats', keys.invite, at)).json()).key;
    }
  }
  for (const [route, { allows }] of Object.entries(ROUTES)) {
    if (allows.includes('host')) continue;
    for (const caller of KEYED) expect((await ask(route, keys[caller], at)).status, `${route} as a former ${caller}`).toBe(401);
  }
});

test("another table's keys reach none of this one's seats, portraits, tiles or replays", async () => {
  const [at, other, stored] = [await campaign(server), await gather(server), await storedAt(server)];
  const before = await stored();
  for (const [route, { allows }] of Object.entries(ROUTES).filter(([route]) => route.includes(':'))) {
    for (const caller of KEYED) {
      const barred = !allows.includes(caller) || (caller === 'player' && route.includes(':seat'));
      expect((await ask(route, keyFor(caller, other), at)).status, `${route} as ${caller}`).toBe(barred ? 403 : 404);
    }
  }
  expect(await stored()).toEqual(before);
});

test("whatever is done with another table's keys leaves this one as it was", async () => {
  const [at, other] = [await campaign(server), await campaign(server)];
  const look = async () => [
    await (await ask('GET /api/links', at.gm.key, at)).json(),
    await (await ask('GET /api/key', at.player.key, at)).json(),
    await (await ask('GET /api/replays/:index', at.gm.key, at)).json(),
    await bytesOf(await ask('GET /api/portraits/:id', at.gm.key, at)),
  ];
  const before = await look();
  for (const route of Object.keys(ROUTES)) for (const caller of KEYED) await ask(route, keyFor(caller, other), other);
  expect(await look()).toEqual(before);
  await at.settled();
  expect([at.gm, at.player, at.spectator].map(({ joins, online }) => [joins, online])).toEqual(Array(3).fill([1, true]));
});

test('the tiles of a scene that is not shown are for the GM alone', async () => {
  const at = await campaign(server);
  await at.gm.must({ type: 'addScene', outline: {}, show: true });
  const statuses = SEATED.map(async (caller) => (await ask('GET /api/tiles/:picture/:column/:row', keyFor(caller, at), at)).status);
  expect(await Promise.all(statuses)).toEqual([404, 404, 200]);
});

test.each(['constructor', '__proto__', 'length', '-1', '1e999', '%00', '%ff', '..%2F..'])('%s is the id of nothing', async (id) => {
  const { gm } = await gather(server);
  for (const route of Object.keys(ROUTES).filter((one) => one.includes(':'))) {
    const [method, pattern] = route.split(' /');
    expect([400, 404], route).toContain((await server.fetch(pattern.replace(/:\w+/g, id), { key: gm.key, method })).status);
  }
});
