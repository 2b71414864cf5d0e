import { setTimeout as pause } from 'node:timers/promises';
import type { Links } from '../../../shared/protocol.ts';
import { USUAL } from '../contenders/contender.ts';
import { longreach, openFight } from '../contenders/longreach.ts';
import { median, msTaken, repeat, show } from '../figures.ts';
import { keepBusy, withWarmServer } from '../load.ts';
import { Seat } from '../longreach/seat.ts';
import { EFFORT } from '../settings.ts';
import type { Measure } from './measure.ts';

/** Long enough for an empty room to close, so that the next visit loads it from the store. */
const CLOSING_MS = 1500;
const STEPS = ['open', 'join', 'undo'] as const;

/** Every commit is really played. */
async function played(url: string, commits: number): Promise<Links> {
  const table = await openFight(url, { ...USUAL, spectators: 0 }, 0);
  await keepBusy([table], Infinity, commits);
  table.close();
  return table.party.keys;
}

/** Opening and joining each end with the state and the first page of the log. */
async function visit(url: string, keys: Links): Promise<Record<(typeof STEPS)[number], number>> {
  await pause(CLOSING_MS);
  const seats: Seat[] = [];
  const enter = (key: string): Promise<number> =>
    msTaken(async () => {
      const seat = await Seat.join(url, key);
      seats.push(seat);
      await seat.connection.earlierEntries();
    });
  const [open, join] = [await enter(keys.gm), await enter(keys.spectator)];
  const undo = median(await repeat(5, () => msTaken(() => seats[0]?.must({ type: 'undo' }))));
  for (const seat of seats) seat.close();
  return { open, join, undo };
}

export const campaign: Measure = () =>
  withWarmServer(longreach, async ({ url }) => {
    const [few, many] = [EFFORT.longRun / 100, EFFORT.longRun];
    console.log(`\nA campaign of ${many} commits against one of ${few}`);
    const [short, long] = [await played(url, few), await played(url, many)];
    const both = async () => ({ short: await visit(url, short), long: await visit(url, long) });
    await both();
    const visits = await repeat(EFFORT.rounds, both);
    const ratios = STEPS.map((step) => {
      const msOf = (which: 'short' | 'long'): number[] => visits.map((pair) => pair[which][step]);
      const [before, after] = [show(`${step}, ${few}`, msOf('short'), 'ms'), show(`${step}, ${many}`, msOf('long'), 'ms')];
      return after / before;
    });
    return { campaign: show('Long over short, at worst', [Math.max(...ratios)], '×', 'at most 2') };
  });
