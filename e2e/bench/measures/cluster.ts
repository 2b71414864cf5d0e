import { type Daemon, startPostgres, startRedis } from '../../../server/testing/daemons.ts';
import { total } from '../../../shared/engine/dice.ts';
import { Child } from '../child.ts';
import { USUAL } from '../contenders/contender.ts';
import { longreach, shipped } from '../contenders/longreach.ts';
import { median, repeat, rounded, show } from '../figures.ts';
import { busyRound, closeAll, inTurns, keepBusy, openTables, type Round } from '../load.ts';
import { EFFORT } from '../settings.ts';
import type { Measure } from './measure.ts';

const TABLES = 50;

/** So many game processes of one cluster, all up at once. */
function withGames<T>(count: number, env: Record<string, string>, work: (games: Child[]) => Promise<T>, games: Child[] = []): Promise<T> {
  if (games.length === count) return work(games);
  const program = shipped();
  Object.assign(program.env ?? {}, env, { PROCESS_PATH: `game${games.length + 1}` });
  return Child.serving(program, (game) => withGames(count, env, work, [...games, game]));
}

/** Both processes share the servers' core, so this shows what a second one costs, and not what a second core would add. */
async function oneAgainstTwo(games: Child[]): Promise<number> {
  const seated = await repeat(games.length, async (index) => {
    const server = games[index] as Child;
    return { server, tables: await openTables(longreach, server, USUAL, TABLES) };
  });
  for (const { tables } of seated) await keepBusy(tables, EFFORT.warmUpMs * 1.5);
  const everyRound = await inTurns([seated.slice(0, 1), seated], (busy) =>
    Promise.all(busy.map(({ server, tables }) => busyRound(server, tables))),
  );
  const [one = NaN, two = NaN] = everyRound.map((rounds, index) => {
    const pace = (round: Round[]): number => total(round.map((game) => game.perSecond));
    const cpu = rounds.map((round) => total(round.map((game) => game.cpu * game.perSecond)) / pace(round));
    return show(index === 0 ? 'One process busy' : 'Two', cpu, 'µs', `${rounded(median(rounds.map(pace)))} actions a second`);
  });
  for (const { tables } of seated) closeAll(tables);
  return show('Two over one', [two / one], '×');
}

export const cluster: Measure = async () => {
  console.log(`\nGame processes' CPU for each action, with PostgreSQL and Redis on the load's core: ${TABLES} busy tables in each`);
  const daemons: Daemon[] = [];
  try {
    for (const start of [startPostgres, startRedis]) daemons.push(await start());
    const [DATABASE_URL = '', REDIS_URL = ''] = daemons.map((daemon) => daemon.url);
    return { cluster: await withGames(2, { DATABASE_URL, REDIS_URL }, oneAgainstTwo) };
  } finally {
    await Promise.all(daemons.map((daemon) => daemon.dispose()));
  }
};
