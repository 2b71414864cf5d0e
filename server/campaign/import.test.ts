import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { RULESET_IDS } from '../../shared/engine/state.ts';
import { randomGame, TABLES } from '../../shared/testing/random-game.ts';
import { FORMAT } from '../store/schema.ts';
import { Bot } from '../testing/bot.ts';
import { answered, bytesOf, campaign, exported, fixture, imported, picture, stateOf, storedAt } from '../testing/campaign.ts';
import { forThisTest, sharedServer } from '../testing/party.ts';
import { keyOf } from '../testing/test-server.ts';

const server = sharedServer({ MAX_TABLE_MB: '2' });

const get = async ({ key }: Bot, path: string): Promise<Buffer> =>
  bytesOf(await answered(server.fetch(`api/${path}`, { key, method: 'GET' })));

function picturesOf(gm: Bot): Promise<Buffer[]> {
  const map = gm.view.scenes[gm.view.table.scene].picture;
  return Promise.all([`portraits/${gm.named('Odo').portrait}`, `tiles/${map}/0/0`, `tiles/${map}/1/0`].map((path) => get(gm, path)));
}

describe.each(RULESET_IDS)('in %s', (ruleset) => {
  test('an imported table has the same state, log, pictures and replays, and exports the same again', async () => {
    const { gm } = await campaign(server, ruleset);
    const file = await exported(server, gm.key);
    const copy = await imported(server, file);
    expect(copy.admission.table).toEqual({ ...gm.admission.table, id: expect.not.stringMatching(gm.admission.table.id) });
    expect(stateOf(copy)).toEqual(stateOf(gm));
    expect(await copy.history()).toEqual([...(await gm.history()), ...gm.entries]);
    expect(await picturesOf(copy)).toEqual(await picturesOf(gm));
    expect(await get(copy, 'replays/0')).toEqual(await get(gm, 'replays/0'));
    expect(unzipSync(await exported(server, copy.key))).toEqual(unzipSync(file));
  });

  test('the stored campaign of format 1 opens whole, plays on, and can be undone to its start', async () => {
    const gm = await imported(server, readFileSync(fixture(`format-1-${ruleset}.zip`)));
    const opened = stateOf(gm);
    expect(opened).toMatchObject(JSON.parse(readFileSync(fixture(`format-1-${ruleset}.json`), 'utf8')));
    expect([opened.chase.on, Object.keys(opened.prompts).length > 0]).toEqual([true, true]);
    const pictures = await Promise.all((await picturesOf(gm)).map((bytes) => sharp(bytes).metadata()));
    expect(pictures.map(({ format }) => format)).toEqual(['webp', 'jpeg', 'jpeg']);
    const events = (await gm.history()).flatMap((entry) => entry.events);
    expect(events.flatMap((event) => (event.type === 'said' ? event.text : []))).toEqual(['Беги! 逃げろ <b>\u2028🏃', 'I keep the key']);
    expect(events.map(({ type }) => type)).toContain('undone');
    expect(JSON.parse(`${await get(gm, 'replays')}`)).toMatchObject([{ kind: 'chase' }]);

    const { link } = await (await answered(server.fetch(`api/seats/${gm.named('Odo').owner}/link`, { key: gm.key }))).json();
    await (await forThisTest(Bot.join(server.url, keyOf(link)))).must({ type: 'say', text: 'Back again' });
    for (const _ of ['picks', 'rolls']) await gm.must({ type: 'answerAll', prompts: Object.keys(gm.view.prompts) });
    expect(gm.entries.flatMap((entry) => entry.events.map(({ type }) => type))).toContain('raced');

    let undone = 0;
    for (; gm.view.presence.canUndo; undone++) await gm.must({ type: 'undo' });
    expect([gm.view.chase.on, gm.named('Goblin'), Object.keys(gm.view.scenes).length]).toEqual([false, undefined, 1]);
    for (; undone > 0 && !gm.view.chase.on; undone--) await gm.must({ type: 'redo' });
    expect(gm.view).toMatchObject({ combatants: opened.combatants, prompts: opened.prompts, chase: opened.chase, doors: opened.doors });
  });
});

test.each(TABLES)('the log of a random %s game on %s ground is accepted as it is', async (ruleset, ground) => {
  for (let game = 1; game <= Number(process.env.GAMES ?? 1); game++) {
    const { keeper } = await randomGame(ruleset, ground, game, 150);
    const log = keeper.commits.map((commit) => `${JSON.stringify(commit)}\n`).join('');
    const gm = await imported(server, zipSync({ 'table.json': strToU8('{"longreach":1}'), 'commits.jsonl': strToU8(log) }));
    expect(strFromU8(unzipSync(await exported(server, gm.key))['commits.jsonl'])).toBe(log);
  }
});

const good = readFileSync(fixture('format-1-minimal.zip'));
const files = unzipSync(good);
const lines = strFromU8(files['commits.jsonl']).trimEnd().split('\n');
const tile = Object.keys(files).find((path) => path.endsWith('/0-0'));

const withFile = (path: string, content?: string | Uint8Array): Uint8Array => {
  const { [path]: _, ...others } = files;
  return zipSync(content === undefined ? others : { ...others, [path]: Buffer.from(content) });
};
const withLog = (log: string[]): Uint8Array => withFile('commits.jsonl', log.join('\n'));

/** The file with a change in the first line that has `from`, and the place that a refusal must name. */
function edited(from: string | RegExp, to: string, cause: string): [Uint8Array, RegExp] {
  const at = lines.findIndex((line) => line.replace(from, to) !== line);
  if (at < 0) throw new Error(`No line has ${from}`);
  return [withLog(lines.with(at, lines[at].replace(from, to))), new RegExp(`commits.jsonl, line ${at + 1}, .*${cause}`)];
}

const flipped = Buffer.from(zipSync(files, { level: 0 }));
flipped.write('X', flipped.indexOf('Goblin'));

test.each<[string, Uint8Array, RegExp | string]>([
  ['a file cut short', good.subarray(0, good.length / 2), 'cut short'],
  ['an empty file', Buffer.alloc(0), 'not an exported table'],
  ['what is no zip', Buffer.from('{"ruleset":"minimal"}'), 'not an exported table'],
  ['a zip of something else', zipSync({ 'notes.txt': strToU8('Hello') }), 'it has no table.json'],
  ['a byte changed on the way', flipped, 'commits.jsonl is damaged'],
  ['a newer format', withFile('table.json', `{"longreach":${FORMAT + 1}}`), `format ${FORMAT + 1}, from a newer Longreach`],
  ['a newer format with other files', zipSync({ 'table.json': strToU8('{"longreach":99}') }), 'format 99, from a newer Longreach'],
  ['no format', withFile('table.json', '{}'), 'table.json does not say which format'],
  ['a damaged header', withFile('table.json', '{"longr'), /table.json.*not valid JSON/],
  ['no log', withFile('commits.jsonl'), 'it has no commits.jsonl'],
  ['an empty log', withLog([]), 'commits.jsonl is empty'],
  ['a line cut short', withLog(lines.with(2, lines[2].slice(0, 30))), /commits.jsonl, line 3, .*JSON/],
  ['a line left out', withLog(lines.toSpliced(3, 1)), /commits.jsonl, line 4, .*out of order/],
  ['a wrong value', ...edited('"life":20', '"life":"lots"', 'life')],
  ['a wrong value that a later line replaces', ...edited('"life":18', '"life":[]', 'life')],
  ['a wrong value that only undo would read', ...edited('"from":{"on":false', '"from":{"on":"no"', 'on')],
  ['an unknown field', ...edited('"life":20', '"life":20,"lief":20', 'lief')],
  ['a missing field', ...edited('"life":20,', '', 'life')],
  ['an unknown part', ...edited('"part":"drops"', '"part":"drips"', 'part')],
  ['an unknown ruleset', ...edited(/"to":\{"name"/, '"to":{"ruleset":"chess","name"', 'ruleset')],
  ['a record under the wrong id', ...edited(/"part":"drops","id":"\w+"/, '"part":"drops","id":"other"', 'id')],
  ['a change to nobody', ...edited(/"id":"\w+","from"/, '"id":"nobody","from"', 'nobody')],
  ['steps that are no list', ...edited('"steps":[]', '"steps":7', 'steps')],
  ['an undo of no entries', ...edited(/"entries":\{[^}]*\}/, '"entries":3', 'entries')],
  ['a damaged tile', withFile(tile, files[tile].subarray(0, 200)), `${tile} is damaged`],
  ['a tile of the wrong shape', withFile(tile, await picture(3, 50)), `${tile} is damaged`],
  ['a picture that is none', withFile('pictures/face/portrait', '<script></script>'), 'pictures/face/portrait is damaged'],
  ['too much', withFile('padding', Buffer.alloc(2_000_001)), 'limit of 2 MB'],
])('%s is refused with its cause, and changes nothing', async (_, body, cause) => {
  const stored = await storedAt(server);
  const before = await stored();
  const response = await server.fetch('api/import', { body });
  expect([response.status, (await response.json()).error]).toEqual([
    400,
    expect[typeof cause === 'string' ? 'stringContaining' : 'stringMatching'](cause),
  ]);
  expect(await stored()).toEqual(before);
});

test('a log saved again by an editor, with other line ends and spacing, is the same table', async () => {
  const spaced = lines.map((line) => JSON.stringify(JSON.parse(line), null, 1).replace(/\n */g, ' '));
  const gm = await imported(server, withFile('commits.jsonl', `\uFEFF${spaced.join('\r\n')}\r\n\r\n`));
  expect(unzipSync(await exported(server, gm.key))).toEqual(files);
});

test('a field that an older file lacks takes its default', async () => {
  const gm = await imported(server, withLog(lines.map((line) => line.replaceAll('"engaged":[],', ''))));
  await gm.must({ type: 'endChase' }, { type: 'remove', targets: [gm.id('Goblin')] });
  expect(strFromU8(unzipSync(await exported(server, gm.key))['commits.jsonl'])).toContain('"engaged":[]');
});

test("an imported log counts towards the table's limit", async () => {
  const { head } = JSON.parse(lines.at(-1));
  const long = { head: { ...head, seq: head.seq + 1 }, changes: [], told: [{ event: { type: 'ruled', text: 'x'.repeat(1_980_000) } }] };
  const gm = await imported(server, withLog([...lines, JSON.stringify(long)]));
  const notes = Array.from({ length: 10 }, (_, index) => gm.send({ type: 'editTable', patch: { notes: `${index}`.repeat(3000) } }));
  expect((await Promise.all(notes)).at(-1)?.refused).toContain('limit of 2 MB');
});
