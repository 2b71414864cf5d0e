import type { Requester } from '../engine/action.ts';
import { type Combatant, REACTION_HABITS, SIDES } from '../engine/combatant.ts';
import { hasTurn, standing } from '../engine/fighters.ts';
import { everyone, type RulesetId, sceneOf, type TableState } from '../engine/state.ts';
import type { Square } from '../engine/step.ts';
import { readEncounter } from '../formats/encounter.ts';
import { refusalOf } from '../table/check.ts';
import { actionsAt, type Intent } from '../table/intents.ts';
import { legalAnswers, legalDeeds } from '../table/moves.ts';
import { SAVE_KINDS } from '../trow/save-dice.ts';
import { type Random, randomEntrant, randomWeapon } from './random-encounter.ts';

export interface Move {
  intent: Intent;
  force?: boolean;
}

const GM = { role: 'gm' } as const;

/** How often each type of move is chosen, against 1 for the rest. Otherwise the many squares would drown the few attacks. */
const WEIGHTS: Partial<Record<Intent['type'], number>> = {
  answer: 30,
  attack: 12,
  move: 4,
  bringRound: 12,
  reload: 6,
  breakFree: 6,
  getFree: 6,
  useDoor: 4,
};

const KEEPS_RUNNING = ['chase', 'roll', 'smoke', 'shoot', 'attack', 'decline', 'take'];

/** What a player or the GM can do by the rules: answers, and the deeds of those who have a turn. It works on a view as on the state. */
export function legalMoves(state: TableState, by: Requester): Intent[] {
  const answers = legalAnswers(state, by);
  if (answers.length > 0) return answers;
  const mayAct = (one: Combatant): boolean => !state.fight.on || (hasTurn(one) && one.side === state.fight.side);
  const theirs = everyone(state).filter((one) => mayAct(one) && (by.role !== 'player' || one.owner === by.seat));
  return theirs.flatMap((one) => legalDeeds(state, by, one));
}

export function pickMove(random: Random, moves: Intent[]): Intent | undefined {
  if (moves.length === 0) return undefined;
  // Every fighter can always flee, and at the odds of any other deed no fight would last.
  const rest = random.oneIn(4) ? moves : moves.filter((move) => move.type !== 'flee');
  const type = random.weighted([...new Set(rest.map((move) => move.type))], (choice) => WEIGHTS[choice] ?? 1);
  const alike = moves.filter((move) => move.type === type);
  return random.weighted(alike, (move) => (move.type === 'answer' && KEEPS_RUNNING.includes(move.choice) ? 4 : 1));
}

/** For a bot: one legal move, or nothing if it must wait. */
export const randomMove = (random: Random, state: TableState, by: Requester): Intent | undefined => pickMove(random, legalMoves(state, by));

function anySquare(random: Random, state: TableState): Square {
  const { width, height } = sceneOf(state, state.table);
  return { x: random.between(0, width - 1), y: random.between(0, height - 1) };
}

function newcomer(random: Random, { table: { ruleset } }: TableState, side = random.pick(SIDES), hidden = random.oneIn(3)): Intent {
  const entrant = { ...randomEntrant(random, ruleset, `Stranger${random.between(100_000, 999_999)}`), hidden };
  return { type: 'add', members: readEncounter({ ruleset, [side]: [entrant] }).members };
}

const OWN_FLAGS: Record<RulesetId, string[]> = {
  minimal: ['strength', 'parrying', 'riposte'],
  trow: ['mounted', 'ensnared', 'grappling', 'wounded', 'dead', 'unloaded', 'reacted', 'barred'],
};

function anyPatch(random: Random, { table: { ruleset } }: TableState): Record<string, unknown> {
  const flags = ['down', 'fighting', 'shield', 'npc', 'lifeShown', ...OWN_FLAGS[ruleset]];
  return random.pick([
    { life: random.between(0, 6) },
    { maxLife: random.between(1, 9) },
    { side: random.pick(SIDES) },
    { turnsLeft: random.between(0, 2) },
    { size: random.between(1, 3) },
    { weapon: randomWeapon(random, ruleset) },
    { [random.pick(flags)]: random.oneIn(2) },
    { [random.pick(flags)]: random.oneIn(2), [random.pick(flags)]: random.oneIn(2) },
  ]);
}

/** Any deed at all, by anyone, with no regard for whether it is allowed. */
function anyDeed(random: Random, state: TableState, one: Combatant, target: string): Intent {
  const actor = one.id;
  const plain = [...actionsAt(state)].filter(([, { kind, intent }]) => kind === 'deed' && Object.keys(intent.shape).length === 2);
  return random.pick<Intent>([
    { type: 'attack', actor, target },
    { type: 'attack', actor, target, throw: random.oneIn(2) },
    { type: 'move', actor, to: anySquare(random, state) },
    { type: 'give', actor, target, item: one.weapon || 'torch', from: one.weapon ? 'hand' : 'pack' },
    { type: 'improvise', actor, text: 'Shouts' },
    { type: random.pick(plain)[0], actor } as Intent,
  ]);
}

interface Whim {
  random: Random;
  state: TableState;
  one: Combatant;
  target: string;
  targets: string[];
}

/** The ways that a GM meddles, and how often. One that a ruleset lacks is simply refused. */
const MEDDLING: [weight: number, move: (whim: Whim) => Intent][] = [
  [10, ({ random, state, one }) => anyDeed(random, state, one, random.pick(everyone(state)).id)],
  [8, ({ random, state, targets }) => ({ type: 'edit', targets, patch: anyPatch(random, state) })],
  [4, ({ one }) => ({ type: 'edit', targets: [one.id], patch: { hidden: !one.hidden } })],
  [2, ({ random, state }) => (everyone(state).length < 9 ? newcomer(random, state) : { type: 'waiveMorale' })],
  [2, ({ targets }) => ({ type: 'remove', targets })],
  [2, ({ random, targets }) => ({ type: 'harm', targets, damage: random.between(1, 4) })],
  [2, ({ random, state, target }) => ({ type: 'place', target, to: anySquare(random, state) })],
  [5, () => ({ type: 'undo' })],
  [2, () => ({ type: 'redo' })],
  [1, () => ({ type: 'endFight' })],
  [
    2,
    ({ random, one, targets }) => ({ type: 'startChase', runners: one.side, open: random.oneIn(2), ...(random.oneIn(2) && { targets }) }),
  ],
  [1, () => ({ type: 'endChase' })],
  [1, ({ random }) => ({ type: 'setGround', open: random.oneIn(2) })],
  [1, ({ target }) => ({ type: 'handTurn', target })],
  [1, ({ state }) => ({ type: 'answerAll', prompts: Object.keys(state.prompts) })],
  [1, ({ random, target }) => ({ type: 'setReactions', target, habit: random.pick(REACTION_HABITS) })],
  [2, ({ random, state, target }) => ({ type: 'assign', target, seat: random.pick(['', ...Object.keys(state.seats)]) })],
  [1, ({ random, targets }) => ({ type: random.pick(['rollDisposition', 'testMorale'] as const), targets })],
  [1, ({ random, state }) => ({ type: 'changeSettings', patch: { [random.pick(Object.keys(state.settings))]: random.oneIn(2) } })],
  [1, ({ state, targets }) => ({ type: state.table.ruleset === 'trow' ? 'rest' : 'sleep', targets })],
  [2, ({ random, targets }) => ({ type: 'callSave', targets, kind: random.pick(SAVE_KINDS), damage: random.between(0, 2) })],
];

/** A change to the doors, the walls or the fog. */
function remapping(random: Random, state: TableState): Intent {
  const { scene } = state.table;
  const doors = Object.keys(state.doors);
  const patch = { [random.pick(['open', 'locked', 'secret'])]: random.oneIn(2) };
  if (doors.length > 0 && random.oneIn(3)) return { type: 'setDoor', door: random.pick(doors), patch };
  if (random.oneIn(3))
    return { type: 'editScene', scene, patch: { fog: random.pick(['sight', 'sight', 'hand']), sight: random.pick([0, 3]) } };
  const from = anySquare(random, state);
  const tool = random.pick(['floor', 'erase', 'reveal', 'cover', 'wall', 'door'] as const);
  return { type: 'sketch', scene, tool, from, to: { x: from.x + 1, y: from.y + random.between(0, 2) } };
}

/** Something that a GM might do at any moment. It may be refused, even with force. */
export function randomMeddling(random: Random, state: TableState): Move {
  if (everyone(state).length === 0) return { intent: newcomer(random, state) };
  if (sceneOf(state, state.table).dug && random.oneIn(8)) return { intent: remapping(random, state) };
  // Those in the middle of something are the likeliest to show a fault.
  const busy = [state.fight.actor, ...Object.values(state.prompts).flatMap((prompt) => [prompt.who, prompt.other])];
  const one = random.weighted(everyone(state), ({ id }) => (busy.includes(id) ? 4 : 1));
  const targets = random.oneIn(4) ? [one.id, random.pick(everyone(state)).id] : [one.id];
  const [, move] = random.weighted(MEDDLING, ([weight]) => weight);
  return { intent: move({ random, state, one, target: one.id, targets }), force: !random.oneIn(4) };
}

/** What the GM does next to get a fight going: clears the fallen, fills a side that has nobody, and starts. */
export function towardsAFight(random: Random, state: TableState): Intent {
  const fallen = everyone(state).filter((one) => one.down);
  if (fallen.length > 0) return { type: 'remove', targets: fallen.map((one) => one.id) };
  const thin = SIDES.find((side) => everyone(state).filter((one) => one.side === side).length < 2);
  if (thin) return newcomer(random, state, thin, false);
  if (!refusalOf(state, GM, { type: 'startFight' })) return { type: 'startFight' };
  // A side has fled, or is behind a wall.
  return { type: 'place', target: random.pick(everyone(state)).id, to: anySquare(random, state) };
}

/** One step of a game in which the GM plays everyone, and meddles most while a prompt is open. */
export function randomGmMove(random: Random, state: TableState): Move {
  const asking = Object.keys(state.prompts).length > 0;
  if (asking && !state.chase.on ? !random.oneIn(3) : random.oneIn(4)) return randomMeddling(random, state);
  const busy = asking || standing(state, 'party').length > 0;
  return { intent: (busy ? randomMove(random, state, GM) : undefined) ?? towardsAFight(random, state) };
}
