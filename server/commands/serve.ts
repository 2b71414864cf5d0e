import type { Chance } from '../../shared/engine/play.ts';
import type { Config } from '../config.ts';
import { localUrl, networkUrls } from '../http/addresses.ts';
import type { Pages } from '../http/pages.ts';

function banner(config: Config, keyWasGiven: boolean): string {
  const { port, publicUrl, hostKey } = config;
  const own = publicUrl ?? localUrl(config, port);
  const others = publicUrl ? [] : networkUrls(config, port);
  const lines = [`Longreach is ready: ${own}`];
  if (others.length > 0) lines.push('', 'Others on your network reach it at:', ...others.map((url) => `  ${url}`));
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
    .then(running.stop)
    .then(() => process.exit(0));
  return running.config;
}
