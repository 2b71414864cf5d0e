import { performance } from 'node:perf_hooks';
import { setTimeout as pause } from 'node:timers/promises';
import { type Table, USUAL } from '../contenders/contender.ts';
import { longreach } from '../contenders/longreach.ts';
import { quantile, rounded, show } from '../figures.ts';
import { withWarmServer } from '../load.ts';
import { EFFORT, options } from '../settings.ts';
import type { Measure } from './measure.ts';

const EVERY_MS = 2000;
const MOST_P99_MS = 50;
/** The last has 16,000 sockets, so each process must be allowed that many open files. */
const STEPS = options.smoke ? [10, 20] : [250, 500, 1000, 1500, 2000];

/** Each action is timed from when it was due, so that a stall counts against all that it holds up. */
async function latenciesAt(tables: Table[], turns: number): Promise<number[]> {
  const start = performance.now();
  const latencies: number[] = [];
  await Promise.all(
    tables.map(async (table, index) => {
      for (let turn = 0; turn < turns; turn++) {
        const due = start + EVERY_MS * (turn + index / tables.length);
        await pause(Math.max(0, due - performance.now()));
        const from = Math.min(due, performance.now());
        await table.act(true);
        latencies.push(performance.now() - from);
      }
    }),
  );
  return latencies;
}

export const capacity: Measure = () =>
  withWarmServer(longreach, async (server, open) => {
    console.log(`\np99 from intent to all 8 clients, with an action every ${EVERY_MS / 1000} seconds at each table`);
    const tables: Table[] = [];
    let held = 0;
    for (const count of STEPS) {
      tables.push(...(await open(USUAL, count - tables.length)));
      await latenciesAt(tables, 1);
      const [before, loadBefore] = [await server.read(), performance.eventLoopUtilization()];
      const latencies = await latenciesAt(tables, EFFORT.rounds);
      const { active, idle, utilization } = performance.eventLoopUtilization(loadBefore);
      const busy = ((await server.read()).cpu - before.cpu) / 1000 / (active + idle);
      // If the load is the busier, the limit found is the benchmark's own.
      const note = `p50 ${rounded(quantile(latencies, 0.5))} ms; server ${Math.round(100 * busy)}% busy, load ${Math.round(100 * utilization)}%`;
      if (show(`${count} tables`, [quantile(latencies, 0.99)], 'ms', note) >= MOST_P99_MS) break;
      held = count;
    }
    return { capacity: show(`Tables held under ${MOST_P99_MS} ms`, [held], '') };
  });
