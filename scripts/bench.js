import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { buildIfNeeded, installIfNeeded, root, run } from './setup.js';

const given = process.argv.slice(2);

installIfNeeded();
buildIfNeeded();
if (!given.includes('--ours') && !existsSync(join(root, 'e2e/bench/peers/node_modules/.package-lock.json'))) {
  console.log('Installing the peers…');
  run('npm ci --prefix e2e/bench/peers --ignore-scripts --no-audit --no-fund --loglevel=error');
}
const { status } = spawnSync(process.execPath, ['--import', 'tsx', 'e2e/bench/main.ts', ...given], { cwd: root, stdio: 'inherit' });
process.exit(status ?? 1);
