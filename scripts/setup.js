// Plain JavaScript with no dependencies, since it runs in a bare clone.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

export const root = join(import.meta.dirname, '..');

/**
 * @param {string} command
 * @param {NodeJS.ProcessEnv} [env]
 */
export function succeeds(command, env) {
  return spawnSync(command, { cwd: root, stdio: 'inherit', shell: true, env: { ...process.env, ...env } }).status === 0;
}

/**
 * @param {string} command
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(command, env) {
  if (!succeeds(command, env)) process.exit(1);
}

/**
 * When a file, or anything in a folder, last changed.
 * @param {string} path
 * @returns {number}
 */
function changed(path) {
  const full = join(root, path);
  if (!existsSync(full)) return 0;
  const stats = statSync(full);
  return stats.isDirectory() ? Math.max(...readdirSync(full).map((name) => changed(join(path, name)))) : stats.mtimeMs;
}

export function installIfNeeded() {
  if (changed('node_modules/.package-lock.json') >= changed('package-lock.json') && changed('node_modules/vite/package.json')) return;
  console.log('Installing…');
  run('npm ci --include=dev --no-audit --no-fund --loglevel=error');
}

export function buildIfNeeded() {
  const sources = ['client', 'server', 'shared', 'docs', 'vite.config.ts', 'package-lock.json'];
  if (changed('dist/server/cli.js') > Math.max(...sources.map(changed))) return;
  console.log('Building…');
  run('npm run --silent build');
}
