import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { request } from '../../../client/net/api.ts';
import { Child, tempFolder } from '../child.ts';
import { shipped } from '../contenders/longreach.ts';
import { peerProgram } from '../contenders/peers.ts';
import { msTaken, repeat, show } from '../figures.ts';
import { newTable, Seat } from '../longreach/seat.ts';
import { EFFORT } from '../settings.ts';
import type { Measure } from './measure.ts';

const [COLUMNS, ROWS, CELL] = [40, 30, 140];
/** Four tiles by three at 48 pixels a square, which fill a laptop's screen. */
const FIRST_TILES = Array.from({ length: 12 }, (_, index) => `${index % 4}/${Math.floor(index / 4)}?size=48`);

/** Noise, enlarged, compresses about as a painted map does. */
function paintedMap(): Promise<Buffer> {
  const [width, height] = [COLUMNS * CELL, ROWS * CELL];
  const raw = { width: width / 8, height: height / 8, channels: 3 } as const;
  let seed = 1;
  const noise = Uint8Array.from({ length: raw.width * raw.height * 3 }, () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return 80 + (seed % 96);
  });
  return sharp(noise, { raw }).resize(width, height).jpeg({ quality: 90 }).toBuffer();
}

async function uploadToFirstView(url: string, picture: Buffer): Promise<{ stored: number; seen: number }> {
  const keys = await newTable(url, { sample: 'minimal' });
  const [gm, player] = [await Seat.join(url, keys.gm), await Seat.sit(url, keys.player, 'Player')];
  const body = new Blob([picture as BlobPart]);
  const stored = await msTaken(() => request(url, `maps?name=map.jpg&columns=${COLUMNS}`, { key: keys.gm, body }));
  const shown = await msTaken(async () => {
    await gm.catchUp();
    const scene = Object.values(gm.view().scenes).find((one) => one.picture);
    if (!scene) throw new Error('The upload made no scene.');
    await Promise.all([player.heard.reaches(player.heard.count + 1), gm.must({ type: 'showScene', scene: scene.id })]);
    const fetchTile = async (tile: string) =>
      (await request(url, `tiles/${scene.picture}/${tile}`, { key: player.key, method: 'GET' })).arrayBuffer();
    await Promise.all(FIRST_TILES.map(fetchTile));
  });
  for (const seat of [gm, player]) seat.close();
  return { stored, seen: stored + shown };
}

export const upload: Measure = async () => {
  const picture = await paintedMap();
  console.log(
    `\nFrom upload to a player's first view: a JPEG of ${COLUMNS * CELL} by ${ROWS * CELL}, ${(picture.length / 1e6).toFixed(1)} MB`,
  );
  const file = join(tempFolder(), 'map.jpg');
  writeFileSync(file, picture);
  // The two take turns, and each is warmed up first.
  const sharpOnce = async (): Promise<number> =>
    JSON.parse((await new Child(peerProgram('sharp-once.js', file, '3')).finished()).output).at(-1);
  const [, ...rounds] = await Child.serving(shipped(), ({ url }) =>
    repeat(EFFORT.rounds + 1, async () => ({ ...(await uploadToFirstView(url, picture)), once: await sharpOnce() })),
  );
  const msOf = (stage: 'stored' | 'seen' | 'once'): number[] => rounds.map((round) => round[stage]);
  show('Longreach, until it is stored', msOf('stored'), 'ms');
  const ours = show(`  until ${FIRST_TILES.length} tiles have arrived`, msOf('seen'), 'ms');
  const once = show('sharp, decoding and encoding once', msOf('once'), 'ms');
  return { upload: show('Longreach over sharp', [ours / once], '×', 'at most 2') };
};
