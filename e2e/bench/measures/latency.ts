import { setTimeout as pause } from 'node:timers/promises';
import { type Contender, type Table, USUAL } from '../contenders/contender.ts';
import { boardgame, colyseus, floor } from '../contenders/peers.ts';
import { median, msTaken, quantile, repeat, rounded, show } from '../figures.ts';
import { inTurns, SETTLE_MS, sideBySide } from '../load.ts';
import { EFFORT, options } from '../settings.ts';
import { field, type Measure, ratioOf } from './measure.ts';

/** Default Colyseus sends on a timer. The pauses are spread evenly over its period, so that actions fall on every part of it. */
const PERIOD_MS = 50;

function samplesAt(table: Table): Promise<number[]> {
  const samples = EFFORT.latencySamples / 2;
  return repeat(samples, async (sample) => {
    await pause((PERIOD_MS * (sample + 0.5)) / samples);
    return msTaken(() => table.act(true));
  });
}

/** Two tables, one for each ruleset, and only one acts at a time. */
const measureLatency = (contenders: Contender[]): Promise<number[]> =>
  sideBySide(contenders, USUAL, 2, async (entrants) => {
    await pause(SETTLE_MS);
    const everyRound = await inTurns(entrants, async ({ tables }) =>
      (await repeat(tables.length, (index) => samplesAt(tables[index] as Table))).flat(),
    );
    return everyRound.map((rounds, index) =>
      show(`${contenders[index]?.name}`, rounds.map(median), 'ms', `p99 ${rounded(quantile(rounds.flat(), 0.99))} ms`),
    );
  });

export const latency: Measure = async () => {
  console.log('\nTime from an intent until all 8 clients have the change, on a quiet server');
  return { latency: ratioOf(await measureLatency([...field(colyseus, boardgame), ...(options.ours ? [] : [floor])])) };
};
