import { Walker } from '../board/paths.ts';
import type { Requester } from '../engine/action.ts';
import type { Combatant } from '../engine/combatant.ts';
import { everyone, isGridded, type TableState } from '../engine/state.ts';
import type { Square } from '../engine/step.ts';
import { belongingsOf } from './belongings.ts';
import { refusalOf } from './check.ts';
import { actionsAt, type Intent } from './intents.ts';
import { stepsLeft } from './move.ts';
import { askingFor } from './prompts.ts';

const isLegal = (state: TableState, by: Requester) => (intent: Intent) => refusalOf(state, by, intent) === undefined;

/** Where it could walk in this turn. Outside a fight that is anywhere, so nothing is listed. */
export function reachableSquares(state: TableState, mover: Combatant): Square[] {
  if (!mover.fighting || !isGridded(state, mover)) return [];
  return new Walker(state, mover).reachable(stepsLeft(state, mover)).map(({ x, y }) => ({ x, y }));
}

/** Every deed that it might try, legal or not. A deed's fields say what it needs, so a ruleset's own are found too. */
function candidates(state: TableState, one: Combatant): Intent[] {
  const actor = one.id;
  const others = everyone(state).filter((other) => other !== one && other.scene === one.scene);
  const things = belongingsOf(state, one);
  const plain = [...actionsAt(state)].flatMap(([type, { kind, intent }]) => {
    const needs = Object.keys(intent.shape).filter((field) => field !== 'type' && field !== 'actor');
    if (kind !== 'deed') return [];
    if (needs.length === 0) return [{ type, actor }];
    return needs[0] === 'target' ? others.map((other) => ({ type, actor, target: other.id })) : [];
  });
  return [
    ...(plain as Intent[]),
    ...others.map((other): Intent => ({ type: 'attack', actor, target: other.id, throw: true })),
    ...reachableSquares(state, one).map((to): Intent => ({ type: 'move', actor, to })),
    ...['', ...one.items.map((item) => item.name)].map((weapon): Intent => ({ type: 'wield', actor, weapon })),
    ...things.map((thing): Intent => ({ type: 'drop', actor, item: thing.name, from: thing.place })),
    ...things.flatMap(({ name: item, place: from }) =>
      others.map((other): Intent => ({ type: 'give', actor, item, from, target: other.id })),
    ),
    ...Object.keys(state.doors).map((door): Intent => ({ type: 'useDoor', actor, door })),
    ...Object.keys(state.drops).map((drop): Intent => ({ type: 'pickUp', actor, drop })),
  ];
}

/** Candidates, filtered by the same check that refuses an intent. */
export const legalDeeds = (state: TableState, by: Requester, one: Combatant): Intent[] => candidates(state, one).filter(isLegal(state, by));

export function legalAnswers(state: TableState, by: Requester): Intent[] {
  const answers = Object.values(state.prompts).flatMap((prompt) =>
    (askingFor(state, prompt)?.choices ?? []).map((choice): Intent => ({ type: 'answer', prompt: prompt.id, choice })),
  );
  return answers.filter(isLegal(state, by));
}
