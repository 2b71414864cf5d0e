import type { Requester } from '../engine/action.ts';
import type { Dice } from '../engine/dice.ts';
import { everyone, type RulesetId, type TableState } from '../engine/state.ts';
import { seededDice } from '../lab/chance.ts';
import type { Refusal } from '../table/check.ts';
import type { Commit } from '../table/history.ts';
import { Keeper, throughJson } from './keeper.ts';
import { type Ground, Random, randomEncounter } from './random-encounter.ts';
import { type Move, randomGmMove } from './random-play.ts';

export const GM = { role: 'gm' } as const;
export const PLAYERS = ['Ann', 'Bo'].map((seat) => ({ role: 'player', seat }) as const);

export const TABLES: [RulesetId, Ground][] = [
  ['minimal', 'gridded'],
  ['minimal', 'abstract'],
  ['trow', 'gridded'],
  ['trow', 'abstract'],
  ['minimal', 'walled'],
  ['trow', 'walled'],
];

/** One step of a random game. Both states are copies, which a property may play on. */
export interface Played {
  /** Which game and step, for the message of a failure. */
  where: string;
  move: Move;
  /** The seed of the dice that it was given. */
  seed: number;
  before: TableState;
  after: TableState;
  outcome: Commit | Refusal;
}

export interface Game {
  keeper: Keeper;
  steps: Played[];
}

export function submit(keeper: Keeper, by: Requester, move: Move, dice: Dice): Commit | Refusal | Promise<Commit | Refusal> {
  const { type } = move.intent;
  return type === 'undo' || type === 'redo' ? keeper.takeBack(type) : keeper.submit(by, move, dice);
}

function nextMove(random: Random, { state, head }: Keeper): Move {
  if (head.redo > 0 && random.oneIn(2)) return { intent: { type: random.pick(['undo', 'redo'] as const) } };
  const unplayed = everyone(state).find((one) => one.side === 'party' && !one.owner && !one.npc);
  if (unplayed && random.oneIn(3)) return { intent: { type: 'assign', target: unplayed.id, seat: random.pick(PLAYERS).seat } };
  return randomGmMove(random, state);
}

/** Two players share the party, and the GM makes every move. */
export async function randomGame(ruleset: RulesetId, scene: Ground, game: number, length: number): Promise<Game> {
  const random = new Random(game);
  const keeper = new Keeper(randomEncounter(random, ruleset, scene));
  for (const player of PLAYERS) keeper.submit(player, { intent: { type: 'sit', name: player.seat } }, seededDice(0));
  const steps: Played[] = [];
  for (let step = 0; step < length; step++) {
    const before = throughJson(keeper.state);
    const move = nextMove(random, keeper);
    const seed = random.between(1, 2 ** 30);
    const outcome = await submit(keeper, GM, move, seededDice(seed));
    steps.push({
      where: `game ${game}, step ${step}: ${JSON.stringify(move)}`,
      move,
      seed,
      before,
      after: throughJson(keeper.state),
      outcome,
    });
  }
  return { keeper, steps };
}

/** Set `GAMES` to play more than the suite has time for. */
export function randomGames(ruleset: RulesetId, scene: Ground, usual = 6): Promise<Game[]> {
  const games = Number(process.env.GAMES ?? usual);
  return Promise.all(Array.from({ length: games }, (_, game) => randomGame(ruleset, scene, game + 1, 150)));
}
