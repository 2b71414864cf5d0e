import { setTimeout as pause } from 'node:timers/promises';
import type { Child } from '../child.ts';
import { USUAL } from '../contenders/contender.ts';
import { longreach } from '../contenders/longreach.ts';
import { colyseus } from '../contenders/peers.ts';
import { show } from '../figures.ts';
import { closeAll, keepBusy, withWarmServer } from '../load.ts';
import { EFFORT } from '../settings.ts';
import { field, type Measure } from './measure.ts';

const TABLES = 100;
/** Long enough for empty rooms, and the idle connections of the HTTP client, to close. */
const CLOSING_MS = 6000;

async function kilobytesAtRest(server: Child): Promise<number> {
  await pause(CLOSING_MS);
  return (await server.read(true)).memory / 1000;
}

export const memory: Measure = async () => {
  console.log(`\nHeap and buffers for each of ${TABLES} connected tables, after a collection`);
  const figures: Record<string, number> = {};
  for (const contender of field(colyseus)) {
    await withWarmServer(contender, async (server, open) => {
      const empty = await kilobytesAtRest(server);
      const showEach = async (label: string): Promise<number> => show(label, [((await kilobytesAtRest(server)) - empty) / TABLES], 'kB');
      const tables = await open(USUAL, TABLES);
      const early = await keepBusy(tables, Infinity, EFFORT.longRun / 10);
      figures[contender.name] = await showEach(`${contender.name}, after ${early} actions`);
      if (contender !== longreach) return;
      await keepBusy(tables, Infinity, EFFORT.longRun - early);
      figures.late = await showEach(`  after ${EFFORT.longRun}`);
      closeAll(tables);
      figures.left = await showEach('  once everyone has left');
    });
  }
  const { [longreach.name]: ours = NaN, [colyseus.name]: peer, late = NaN, left = NaN } = figures;
  return {
    memory: peer && show('Longreach over Colyseus', [ours / peer], '×', 'at most 1.5'),
    memoryGrowth: late / ours,
    memoryKept: left / ours,
  };
};
