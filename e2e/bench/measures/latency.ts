import { setTimeout as pause } from 'node:timers/promises';
import { type Table, USUAL } from '../contenders/contender.ts';
import { boardgame, colyseus, floor } from '../contenders/peers.ts';
import { median, msTaken, quantile, repeat, rounded, show } from '../figures.ts';
import { SETTLE_MS, withWarmServer } from '../load.ts';
import { EFFORT, options } from '../settings.ts';
import { field, type Measure, ratioOf } from './measure.ts';

/** Default Colyseus sends on a timer. The pauses are spread evenly over its period, so that actions fall on every part of it. */
const PERIOD_MS = 50;

export const latency: Measure = async () => {
  console.log('\nTime from an intent until all 8 clients have the change, on a quiet server');
  const medians: number[] = [];
  const samples = EFFORT.latencySamples / 2;
  for (const contender of [...field(colyseus, boardgame), ...(options.ours ? [] : [floor])]) {
    await withWarmServer(contender, async (_server, open) => {
      // One for each ruleset, and only one acts at a time.
      const tables = await open(USUAL, 2);
      await pause(SETTLE_MS);
      const samplesAt = (table: Table): Promise<number[]> =>
        repeat(samples, async (sample) => {
          await pause((PERIOD_MS * (sample + 0.5)) / samples);
          return msTaken(() => table.act(true));
        });
      const rounds = await repeat(EFFORT.rounds, async () =>
        (await repeat(tables.length, (index) => samplesAt(tables[index] as Table))).flat(),
      );
      medians.push(show(contender.name, rounds.map(median), 'ms', `p99 ${rounded(quantile(rounds.flat(), 0.99))} ms`));
    });
  }
  return { latency: ratioOf(medians) };
};
