import sharp from 'sharp';
import { onTestFinished } from 'vitest';
import type { RulesetId } from '../../shared/engine/state.ts';
import { openStore } from '../store/store.ts';
import { Bot } from './bot.ts';
import { forThisTest, gather } from './party.ts';
import { keyOf, type TestServer } from './test-server.ts';

export const picture = (width: number, height: number, background = 'teal'): Promise<Buffer> =>
  sharp({ create: { width, height, channels: 3, background } })
    .png()
    .toBuffer();

/** Two tiles wide, with a door. */
export const MILL = {
  resolution: { map_size: { x: 16, y: 8 }, pixels_per_grid: 16 },
  portals: [{ bounds: [2, 3].map((y) => ({ x: 14, y })), closed: true }],
  image: (await picture(256, 128)).toString('base64'),
};

export const bytesOf = async (response: Response): Promise<Buffer> => Buffer.from(await response.arrayBuffer());

export async function answered(asking: Promise<Response>): Promise<Response> {
  const response = await asking;
  if (!response.ok) throw new Error(`${response.status} from ${response.url}: ${await response.text()}`);
  return response;
}

export const exported = async (server: TestServer, key: string): Promise<Buffer> =>
  bytesOf(await answered(server.fetch('api/export', { key, method: 'GET' })));

export async function imported(server: TestServer, body: Uint8Array): Promise<Bot> {
  const { links } = await (await answered(server.fetch('api/import', { key: server.env.HOST_KEY, body }))).json();
  return forThisTest(Bot.join(server.url, keyOf(links.gm)));
}

export const stateOf = ({ view: { presence: _, ...state } }: Bot) => state;

/** Gives a reader of all that a running server has stored, for showing that something has changed nothing. */
export async function storedAt({ dataDir }: TestServer) {
  const store = await openStore({ dataDir });
  onTestFinished(() => store.close());
  const { db } = store;
  return async () => ({
    tables: await db.selectFrom('tables').selectAll().execute(),
    keys: await db.selectFrom('keys').selectAll().execute(),
    commits: await db.selectFrom('commits').select(['table_id', 'seq']).execute(),
    snapshots: await db.selectFrom('snapshots').select('table_id').execute(),
    pictures: await db.selectFrom('pictures').select(['table_id', 'id', 'part']).execute(),
  });
}

/** A table with some of everything: a map, a portrait, talk and an undo, and a chase that waits for answers. Ann plays Odo. */
export async function campaign(server: TestServer, ruleset: RulesetId = 'minimal') {
  const life = ruleset === 'minimal' ? { hp: 20 } : { hd: 9 };
  const party = ['Brann', 'Odo'].map((name) => ({ name, ...life, weapon: 'spear', items: ['rope', 'dagger'] }));
  const gathered = await gather(server, { name: 'The Mill Ж水', ruleset, party });
  const { gm, player, settled } = gathered;
  const upload = async (path: string, body: Buffer) => (await answered(server.fetch(path, { key: gm.key, body }))).json();
  const { scene } = await upload('api/maps?name=Mill', Buffer.from(JSON.stringify(MILL)));
  const { id: portrait } = await upload('api/portraits', await picture(8, 8, 'maroon'));
  await gm.must(
    { type: 'editScene', scene, patch: { fog: 'off' } },
    { type: 'showScene', scene },
    { type: 'edit', targets: [gm.id('Odo')], patch: { portrait } },
    { type: 'add', members: [{ sheet: { name: 'Goblin', side: 'foes', maxLife: 9, weapon: 'club' }, at: { x: 12, y: 6 } }] },
    { type: 'keepBeasts', sheets: [{ name: 'Mill rat', maxLife: 1 }] },
    { type: 'drop', actor: gm.id('Brann'), item: 'rope' },
    { type: 'draw', scene, points: [10, 10, 20, 20] },
    { type: 'harm', targets: [gm.id('Brann')], damage: 2 },
    { type: 'undo' },
  );
  await player.must({ type: 'say', text: 'Беги! 逃げろ <b>\u2028🏃' }, { type: 'say', text: 'I keep the key', to: 'gm' });
  await gm.must({ type: 'startChase' });
  await settled();
  return { ...gathered, scene: scene as string, portrait: portrait as string, map: gm.view.scenes[scene]?.picture as string };
}

/** The stored campaigns were exported from `campaign` when their format was current. They are never made again. */
export const fixture = (name: string): URL => new URL(`fixtures/${name}`, import.meta.url);
