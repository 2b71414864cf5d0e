import { defineConfig } from 'vitest/config';

/** The tests that need redis-server, PostgreSQL and Caddy. Each file starts its own, on loopback. */
export default defineConfig({
  test: { include: ['server/cluster/*.test.ts'], fileParallelism: false, testTimeout: 120_000, hookTimeout: 120_000 },
});
