import { test } from 'vitest';
import { CHAOS_TIMEOUT, playThroughChaos } from '../testing/chaos.ts';
import { sharedServer } from '../testing/party.ts';

const server = sharedServer();

test('through kills, drops, stalls and resends, every acknowledged action is there exactly once', { timeout: CHAOS_TIMEOUT }, () =>
  playThroughChaos(server, async () => {
    await server.kill();
    await server.start();
  }),
);
