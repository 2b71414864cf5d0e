import { closeSync, fsyncSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { tempFolder } from './child.ts';
import { repeat } from './figures.ts';

/** µs to append a page and flush it, on the disk that the servers' data is on. A disk that has rested is slower. */
export async function flushTimes(restMs: number): Promise<number[]> {
  const file = openSync(join(tempFolder(), 'flush'), 'w');
  const page = Buffer.alloc(4096, 1);
  const times = await repeat(60, async () => {
    if (restMs > 0) await pause(restMs);
    const start = performance.now();
    writeSync(file, page);
    fsyncSync(file);
    return 1000 * (performance.now() - start);
  });
  closeSync(file);
  return times;
}
