import { spawnSync } from 'node:child_process';

/** The cores that this process may use. None where there is no taskset. */
function allowedCores(): number[] {
  const { status, stdout } = spawnSync('taskset', ['-cp', `${process.pid}`], { encoding: 'utf8' });
  if (status !== 0) return [];
  return (stdout.split(':').at(-1) ?? '').split(',').flatMap((range) => {
    const [first = 0, last = first] = range.split('-').map(Number);
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });
}

const cores = allowedCores();
const [serverCore, loadCore] = [cores[0], cores.at(-1)];
const pinned = cores.length > 1;

/** Goes before a server's command line. */
export const ON_SERVER_CORE = pinned ? ['taskset', '-c', `${serverCore}`] : [];

/** Moves this process off the servers' core, and says what was done. */
export function pinLoad(): string {
  if (!pinned) return 'not pinned, for want of taskset or a second core';
  spawnSync('taskset', ['-acp', `${loadCore}`, `${process.pid}`]);
  return `servers on core ${serverCore}, load on core ${loadCore}`;
}
