import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { afterEach, expect, test } from 'vitest';
import { LIMITS } from '../../shared/engine/limits.ts';
import { RULESET_IDS } from '../../shared/engine/state.ts';
import { Bot } from '../testing/bot.ts';
import { fixture, MILL, picture, storedAt } from '../testing/campaign.ts';
import { gather, SKIRMISH, sharedServer } from '../testing/party.ts';
import { keyOf } from '../testing/test-server.ts';

const server = sharedServer();
const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 8), numRuns: Number(process.env.FUZZ_RUNS ?? 100), endOnFailure: true };

afterEach(async () => {
  expect((await server.fetch('healthz', { method: 'GET' })).status).toBe(200);
  expect(server.output.split('\n').filter((line) => line.includes('"err"'))).toEqual([]);
});

const junk = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer({ min: -2, max: 40 }), fc.constantFrom(undefined, '', '__proto__', 1e21));

/** JSON with any one of its values replaced, or left out. */
function misspelt(value: unknown): fc.Arbitrary<string> {
  let size = 0;
  JSON.stringify(value, (_, honest) => {
    size++;
    return honest;
  });
  return fc.tuple(fc.noBias(fc.nat(size - 1)), junk).map(([place, wrong]) => {
    let visited = 0;
    return JSON.stringify(value, (_, honest) => (visited++ === place ? wrong : honest)) ?? '';
  });
}

/** A file cut short or with bytes changed, or just noise. */
function battered(file: Uint8Array): fc.Arbitrary<Uint8Array> {
  const place = fc.noBias(fc.nat(file.length - 1));
  const changed = fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 4 });
  return fc.oneof(
    { weight: 4, arbitrary: changed.map((bytes) => Object.assign(Uint8Array.from(file), Object.fromEntries(bytes))) },
    place.map((length) => file.subarray(0, length)),
    fc.uint8Array(),
  );
}

async function expectAnswer(asking: Promise<Response>): Promise<{ links?: { gm: string; spectator: string } }> {
  const response = await asking;
  const text = await response.text();
  expect(response.status, `${response.url}: ${server.output.slice(-1500)}`).toBeLessThan(500);
  if (!response.ok) expect(JSON.parse(text).error).toMatch(/\w+ \w+/);
  return response.ok && text.startsWith('{') ? JSON.parse(text) : {};
}

test.each(RULESET_IDS)('a mutated %s export is refused, or gives a table that opens, replays, undoes and exports', async (ruleset) => {
  const good = readFileSync(fixture(`format-1-${ruleset}.zip`));
  const files = unzipSync(good);
  const commits = strFromU8(files['commits.jsonl']).trimEnd().split('\n');
  const logs = misspelt(commits.map((line) => JSON.parse(line))).map((text) => [JSON.parse(text || '[]')].flat());
  const rezipped = logs.map((log) => zipSync({ ...files, 'commits.jsonl': strToU8(log.map((one) => JSON.stringify(one)).join('\n')) }));
  const outcomes = { opened: 0, refused: 0 };
  const property = fc.asyncProperty(fc.oneof(rezipped, rezipped, battered(good)), async (body) => {
    const { links } = await expectAnswer(server.fetch('api/import', { body }));
    outcomes[links ? 'opened' : 'refused']++;
    if (!links) return;
    for (const key of [keyOf(links.spectator), keyOf(links.gm)]) {
      for (const path of ['replays/0', 'export']) await expectAnswer(server.fetch(`api/${path}`, { key, method: 'GET' }));
      await expectAnswer(server.fetch('api/connect', { key }));
    }
    const gm = await Bot.join(server.url, keyOf(links.gm));
    await gm.history();
    await gm.send({ type: 'answerAll', prompts: Object.keys(gm.view.prompts) });
    await Promise.all(commits.map(() => gm.send({ type: 'undo' })));
    gm.close();
  });
  await fc.assert(property, RUNS);
  expect(Math.min(outcomes.opened, outcomes.refused)).toBeGreaterThan(3);
});

test('a malformed portrait, map or grid is answered, and is never a fault', async () => {
  const png = await picture(64, 48);
  const measure = fc.constantFrom('0', '0.001', '0.5', '1', '3', '16', '47.9', '63.9', '64', '1000', '1e30', '-1', 'wide', '');
  const grid = fc.record({ columns: measure, cell: measure, left: measure, top: measure, name: fc.string() }, { requiredKeys: [] });
  const uploads = fc.oneof(
    fc.tuple(fc.constantFrom('portraits', 'maps?columns=4'), battered(png)),
    fc.tuple(fc.constant('maps'), misspelt(MILL).map(Buffer.from)),
    grid.map((query) => [`maps?${new URLSearchParams(query)}`, png]),
  );
  const property = fc.asyncProperty(uploads, async ([path, body]) => {
    await expectAnswer(server.fetch(`api/${path}`, { key: (await server.openTable({})).keys.gm, body }));
  });
  await fc.assert(property, RUNS);
});

test('a malformed body is answered by every route that reads JSON, and is never a fault', async () => {
  const { keys } = await server.openTable({});
  const routes: [string, string, object][] = [
    ['tables', '', { name: 'T', encounter: SKIRMISH }],
    ['seats', keys.player, { name: 'Ann' }],
    ['name', keys.gm, { name: 'T' }],
    ['listing', keys.gm, { listed: true }],
    ['links/replace', keys.gm, { role: 'spectator' }],
  ];
  for (const [path, key, good] of routes) {
    const bodies = fc.oneof(misspelt(good), battered(strToU8(JSON.stringify(good))));
    const types = fc.constantFrom(...Array(6).fill('application/json'), 'application/json; charset=koi8-r', 'text/plain');
    const property = fc.asyncProperty(bodies, types, async (body, type) => {
      const headers = { Authorization: `Bearer ${key}`, 'Content-Type': type };
      await expectAnswer(fetch(`${server.url}api/${path}`, { method: 'POST', headers, body }));
    });
    await fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns / 4 });
  }
});

test('a file may be sent under its own type, but not as a form that another site could post', async () => {
  const { keys } = await server.openTable({});
  const post = (path: string, type: string, body: Uint8Array) =>
    fetch(`${server.url}api/${path}`, { method: 'POST', headers: { Authorization: `Bearer ${keys.gm}`, 'Content-Type': type }, body });
  const zip = readFileSync(fixture('format-1-minimal.zip'));
  expect((await post('import', 'application/zip', zip)).status).toBe(200);
  expect((await post('portraits', 'image/png', await picture(8, 8))).status).toBe(200);
  expect((await post('maps', 'application/json', strToU8(JSON.stringify(MILL)))).status).toBe(200);
  for (const type of ['text/plain', 'application/x-www-form-urlencoded'])
    expect((await (await post('import', type, zip)).json()).error).toContain('Content-Type: application/octet-stream');
});

test('a map that the table has no room for leaves no picture behind', async () => {
  const [{ gm }, stored] = [await gather(server), await storedAt(server)];
  await Promise.all(Array.from({ length: LIMITS.scenes - 1 }, () => gm.must({ type: 'addScene', outline: {} })));
  const before = (await stored()).pictures;
  expect((await server.fetch('api/maps', { key: gm.key, body: strToU8(JSON.stringify(MILL)) })).status).toBe(409);
  expect((await stored()).pictures).toEqual(before);
});
