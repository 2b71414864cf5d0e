import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { version } from '../package.json';
import { BadInput } from '../shared/formats/bad-input.ts';

// Each command loads only what it needs, so the short ones start quickly.
const program = new Command('longreach').description('A self-hosted virtual tabletop that knows the rules').version(version);

program
  .command('serve', { isDefault: true })
  .description('serve pages, API and sockets on one port')
  .option('--share', 'listen on every interface, and print the addresses to hand out')
  .action(async ({ share }: { share?: boolean }) => {
    const config = (await import('./config.ts')).readConfig(process.env, share);
    const [{ serveUntilStopped }, { liveChance }, { builtPages }] = await Promise.all([
      import('./commands/serve.ts'),
      import('./chance.ts'),
      import('./http/pages.ts'),
    ]);
    await serveUntilStopped(config, liveChance, builtPages(fileURLToPath(new URL('../client', import.meta.url))));
  });

const report = (usage: string, description: string): Command =>
  program.command(usage).description(description).option('--json', 'print one JSON value');

report('odds <file>', 'the exact odds when the first of the party attacks the first foe').action(async (file, options) =>
  (await import('./commands/odds.ts')).odds(file, options),
);

report('inspect-map <file>', 'say what importing a map would give').action(async (file, options) =>
  (await import('./commands/inspect-map.ts')).inspectMapFile(file, options),
);

program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof BadInput ? error.message : `Longreach stopped: ${(error as Error).message}`);
  process.exit(1);
});
