import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{shared,server,client}/**/*.test.ts'],
    exclude: ['server/cluster/**'],
    // Loading the rules afresh for each file would be most of the run.
    isolate: false,
    // A bound for a hung test on a slow machine. No test waits on the clock.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
