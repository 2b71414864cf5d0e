import { parseArgs } from 'node:util';

const flag = { type: 'boolean', default: false } as const;

export const { values: options } = parseArgs({ options: { quick: flag, smoke: flag, json: flag, ours: flag, only: { type: 'string' } } });
options.quick ||= options.smoke;

const EFFORTS = {
  full: { warmUpMs: 12_000, rounds: 7, roundMs: 3000, latencySamples: 60, simulations: 7, longRun: 100_000 },
  quick: { warmUpMs: 8000, rounds: 5, roundMs: 1000, latencySamples: 30, simulations: 5, longRun: 100_000 },
  /** Shows only that the benchmark works. Its figures mean nothing. */
  smoke: { warmUpMs: 300, rounds: 1, roundMs: 300, latencySamples: 10, simulations: 1, longRun: 2000 },
};
export const EFFORT = EFFORTS[options.smoke ? 'smoke' : options.quick ? 'quick' : 'full'];

/** Such as `--cpu-prof`, for Longreach's process only. */
export const NODE_FLAGS = process.env.BENCH_NODE_FLAGS?.split(' ').filter(Boolean) ?? [];
