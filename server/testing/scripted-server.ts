// The server as tests run it: the same code, handed dice that its parent process scripts. No shipped file imports this.
import { fileURLToPath } from 'node:url';
import { diceFrom } from '../../shared/engine/dice.ts';
import { liveChance } from '../chance.ts';
import { serveUntilStopped } from '../commands/serve.ts';
import { readConfig } from '../config.ts';
import { builtPages } from '../http/pages.ts';

const script: number[] = [];
const dice = diceFrom((sides) => script.shift() ?? liveChance.dice.roll(sides));

process.on('message', (rolls: number[]) => {
  const unused = script.splice(0, script.length, ...rolls);
  process.send?.({ unused });
});
process.on('disconnect', () => process.exit(1));

const pages = builtPages(fileURLToPath(new URL('../../dist/client', import.meta.url)));
const config = await serveUntilStopped(readConfig(process.env, process.argv.includes('--share')), { ...liveChance, dice }, pages);
process.send?.({ port: config.port });
