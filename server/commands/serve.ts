import { setTimeout as pause } from 'node:timers/promises';
import { renderUnicodeCompact } from 'uqr';
import type { Chance } from '../../shared/engine/play.ts';
import type { Config } from '../config.ts';
import { localUrl, networkUrls } from '../http/addresses.ts';
import type { Pages } from '../http/pages.ts';

/** Under the ten seconds that Docker allows. What was acknowledged is already stored, so cutting this short loses nothing. */
const MOST_STOPPING_MS = 8000;

/** Half blocks, white on black whatever the terminal's own colours. */
function qrCode(url: string): string[] {
  const lines = renderUnicodeCompact(url, { border: 2 }).split('\n');
  return process.stdout.isTTY ? lines.map((line) => `\x1b[97;40m${line}\x1b[0m`) : lines;
}

export function banner(config: Config, keyWasGiven: boolean): string {
  const { port, publicUrl, hostKey } = config;
  const own = publicUrl ?? localUrl(config, port);
  const others = publicUrl ? [] : networkUrls(config, port);
  const lines = [`Longreach is ready: ${own}`];
  if (others.length > 0) lines.push('', 'Others on your network reach it at:', ...others.map((url) => `  ${url}`));
  const forPhones = config.shared && (publicUrl ?? others[0]);
  if (forPhones) lines.push('', ...qrCode(forPhones));
  // A key from the environment is known to its owner, and stays out of the logs.
  if (hostKey && !keyWasGiven) lines.push('', `Host key: ${hostKey}`, `To start tables, open ${own}#host=${hostKey}`);
  if (hostKey) lines.push('', 'Players need no key: hand out the links under Invite, at your table.');
  else lines.push('Only this machine can reach it. To let others join: npm start -- --share');
  return lines.join('\n');
}

/** Serves until it is told to stop, and then lets every table finish what it is saving. */
export async function serveUntilStopped(config: Config, chance: Chance, pages: Pages): Promise<Config> {
  const { serve } = await import('../serve.ts');
  const running = await serve(config, chance, pages);
  console.log(banner(running.config, config.hostKey !== undefined));
  const signals = ['SIGINT', 'SIGTERM'].map((signal) => new Promise((resolve) => process.on(signal, resolve)));
  void Promise.race(signals)
    .then(() => Promise.race([running.stop().then(() => 0), pause(MOST_STOPPING_MS, 1)]))
    .then(process.exit, () => process.exit(1));
  return running.config;
}
