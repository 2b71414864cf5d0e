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

program
  .command('backup <file>')
  .description('copy every table into one file; the server may keep running')
  .action(async (file) => (await import('./commands/backup.ts')).backup(file));

program
  .command('restore <file>')
  .description('copy a backup into an empty store')
  .action(async (file) => (await import('./commands/backup.ts')).restore(file));

const report = (usage: string, description: string): Command =>
  program.command(usage).description(description).option('--json', 'print one JSON value');

report('odds <file>', 'the exact odds when the first of the party attacks the first foe').action(async (file, options) =>
  (await import('./commands/odds.ts')).odds(file, options),
);

report('convert <file>', 'read stat lines from an old-school book, and print sheets')
  .requiredOption('--ruleset <name>', 'minimal or trow')
  .action(async (file, options) => (await import('./commands/convert.ts')).convert(file, options));

report('inspect-map <file>', 'say what importing a map would give').action(async (file, options) =>
  (await import('./commands/inspect-map.ts')).inspectMapFile(file, options),
);

report('simulate <file>', 'play an encounter many times, by plain tactics')
  .option('--fights <count>', 'how many', '10000')
  .option('--seed <number>', 'the same seed gives the same fights', '1')
  .action(async (file, options) => (await import('./commands/simulate.ts')).simulate(file, options));

report('charts', 'balance tables: mean damage, and chances to save')
  .option('--ruleset <name>', 'minimal or trow')
  .action(async (options) => (await import('./commands/charts.ts')).charts(options));

report('tables', "list this server's tables")
  .option('--gm-link <id>', 'make a new GM link for a table')
  .action(async (options) => (await import('./commands/tables.ts')).tables(options));

program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof BadInput ? error.message : `Longreach stopped: ${(error as Error).message}`);
  process.exit(1);
});
