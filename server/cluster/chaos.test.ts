import { test } from 'vitest';
import { CHAOS_TIMEOUT, playThroughChaos } from '../testing/chaos.ts';
import { sharedCluster } from '../testing/cluster.ts';

const cluster = sharedCluster();

test('through kills of owners, Redis and PostgreSQL, every acknowledged action is there exactly once', { timeout: CHAOS_TIMEOUT }, () => {
  let round = 0;
  return playThroughChaos(cluster, async (victim) => {
    const owner = cluster.ownerOf(victim);
    await Promise.all([[owner], [cluster.postgres], [owner, cluster.redis], [cluster.redis]][round++ % 4].map((part) => part.kill()));
    await cluster.mend();
  });
});
