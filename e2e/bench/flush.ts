import { closeSync, fsyncSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from './child.ts';

/** µs to append a page and flush it, on the disk that the servers' data is on. */
export function flushTimes(): number[] {
  const file = openSync(join(tempFolder(), 'flush'), 'w');
  const page = Buffer.alloc(4096, 1);
  const times = Array.from({ length: 200 }, () => {
    const start = performance.now();
    writeSync(file, page);
    fsyncSync(file);
    return 1000 * (performance.now() - start);
  });
  closeSync(file);
  return times;
}
