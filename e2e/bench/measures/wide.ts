import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { request } from '../../../client/net/api.ts';
import { Child, tempFolder } from '../child.ts';
import { USUAL } from '../contenders/contender.ts';
import { openFight, shipped } from '../contenders/longreach.ts';
import { msTaken, repeat, show } from '../figures.ts';
import { keepBusy } from '../load.ts';
import { Seat } from '../longreach/seat.ts';
import type { Measure } from './measure.ts';

const timed = async (label: string, work: () => unknown): Promise<number> => show(label, await repeat(3, () => msTaken(work)), 'ms');

function command(name: string, content: string, ...options: string[]): () => Promise<unknown> {
  const file = join(tempFolder(), 'input.json');
  writeFileSync(file, content);
  return () => new Child(shipped(name, file, '--json', ...options)).finished();
}

const statLines = (count: number): string =>
  Array.from({ length: count }, (_, at) => `Beast ${at}: HD ${1 + (at % 9)} AC ${at % 9} 1d6/1d8 MV 12 ML 7`).join('\n');

/** Rooms in rows, each joined to the next by a door. */
function dungeon(rooms: number): string {
  const corners = Array.from({ length: rooms }, (_, at) => ({ x: (at % 20) * 6, y: Math.floor(at / 20) * 6 }));
  const doors = corners.map(({ x, y }) => ({ x: x + 5, y: y + 2, dir: { x: 1, y: 0 }, type: 1 }));
  const rects = [...corners.map((corner) => ({ ...corner, w: 5, h: 5 })), ...doors.map(({ x, y }) => ({ x, y, w: 1, h: 1 }))];
  return JSON.stringify({ title: 'Rooms', rects, doors });
}

const duel = (hd: number): string =>
  JSON.stringify({ ruleset: 'trow', party: [{ name: 'A', hd, weapon: 'bolas' }], foes: [{ name: 'B', hd, shield: true, named: true }] });

async function campaignOf(url: string, commits: number): Promise<void> {
  const table = await openFight(url, { ...USUAL, spectators: 0 }, 0);
  const { gm: key, spectator } = table.party.keys;
  await keepBusy([table], Infinity, commits);
  const get = async (path: string): Promise<Blob> => (await request(url, path, { key, method: 'GET' })).blob();
  await timed(`export, ${commits} commits`, () => get('export'));
  const body = await get('export');
  await timed(`import, ${commits} commits`, () => request(url, 'import', { body }));
  await timed(`replay, ${commits} commits`, () => get('replays/0'));
  const { gm } = table.party;
  for (const type of ['endFight', 'startFight', 'endFight'] as const) await gm.must({ type });
  await timed(`replay of a short fight after ${commits} commits`, () => get('replays/1'));
  await timed(`whole log, ${commits} commits`, async () => {
    const seat = await Seat.join(url, spectator);
    while ((await seat.connection.earlierEntries(true)).length > 0);
    seat.close();
  });
  table.close();
}

/** Each feature on a usual input and on one ten times larger. Commands include starting Node. */
export const wide: Measure = async () => {
  console.log('\nEach feature, on a usual input and a larger one');
  await timed('start-up, until it listens', () => Child.serving(shipped(), async () => {}));
  for (const hd of [1, 14]) await timed(`odds, ${hd} HD`, command('odds', duel(hd)));
  for (const lines of [200, 2000]) await timed(`convert, ${lines} lines`, command('convert', statLines(lines), '--ruleset', 'minimal'));
  for (const rooms of [30, 300]) await timed(`inspect-map, ${rooms} rooms`, command('inspect-map', dungeon(rooms)));
  await timed('charts', () => new Child(shipped('charts')).finished());
  await Child.serving(shipped(), async ({ url }) => {
    for (const commits of [500, 5000]) await campaignOf(url, commits);
    const table = await openFight(url, USUAL, 0);
    const key = table.party.keys.gm;
    for (const rooms of [30, 300])
      await timed(`map upload, ${rooms} rooms`, () => request(url, 'maps', { key, body: new Blob([dungeon(rooms)]) }));
    table.close();
  });
  return {};
};
