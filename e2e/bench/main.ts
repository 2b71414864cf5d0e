import { cpus, loadavg } from 'node:os';
import { pinLoad } from './cores.ts';
import { rounded, show } from './figures.ts';
import { flushTimes } from './flush.ts';
import { crowd, tokens, usual } from './measures/busy.ts';
import { campaign } from './measures/campaign.ts';
import { capacity } from './measures/capacity.ts';
import { cluster } from './measures/cluster.ts';
import { frames } from './measures/frames.ts';
import { latency } from './measures/latency.ts';
import type { Measure } from './measures/measure.ts';
import { memory } from './measures/memory.ts';
import { sight } from './measures/sight.ts';
import { simulate } from './measures/simulate.ts';
import { upload } from './measures/upload.ts';
import { weight } from './measures/weight.ts';
import { wide } from './measures/wide.ts';
import { options } from './settings.ts';

/** Each gives the peer's figure over ours. A quick run has only these. */
const RATIOS: Record<string, Measure> = { cpu: usual, bytes: usual, latency, crowd, tokens, simulate };
const FURTHER: Record<string, Measure> = { sight, memory, campaign, upload, weight, frames, wide, capacity };
const FULL_RUN = { ...RATIOS, ...FURTHER };
/** `cluster` needs PostgreSQL and Redis installed, so it runs only when it is named. */
const ALL: Record<string, Measure> = { ...FULL_RUN, cluster };
const MOST_MINUTES_EACH = 15;

function stop(why: string): never {
  console.error(why);
  process.exit(1);
}

const names = options.only?.split(',') ?? Object.keys(options.quick ? RATIOS : FULL_RUN);
const chosen = new Set(
  names.map((name) => ALL[name] ?? stop(`There is no measure called ${name}. Choose from: ${Object.keys(ALL).join(', ')}.`)),
);

// Exiting stops the servers and removes their folders.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop('Stopped.'));

console.log(`Node ${process.version} on ${cpus()[0]?.model}; ${pinLoad()}; load average ${loadavg()[0]?.toFixed(1)}`);
console.log('Each figure is a median, with the least and the most.');
show("This disk's flush, back to back", await flushTimes(0), 'µs');
show('  after 25 ms of rest', await flushTimes(25), 'µs');

const ratios: Record<string, number> = {};
const further: Record<string, number> = {};
for (const measure of chosen) {
  const timer = setTimeout(() => stop(`That measure has not finished in ${MOST_MINUTES_EACH} minutes.`), MOST_MINUTES_EACH * 60_000);
  for (const [name, figure] of Object.entries(await measure()))
    if (figure !== undefined) (name in RATIOS ? ratios : further)[name] = rounded(figure);
  clearTimeout(timer);
}

if (Object.keys(ratios).length > 0) console.log("\nThe peer's figure over Longreach's");
for (const [name, ratio] of Object.entries(ratios)) show(name, [ratio], '×');
const last = options.json ? JSON.stringify({ ratios, ...(Object.keys(further).length > 0 && { further }) }) : '';
// The clients' libraries leave timers running.
process.stdout.write(`${last}\n`, () => process.exit(0));
