import { Walker } from '../board/paths.ts';
import { distance, fitsOn, footprintAt, sameSquare } from '../board/squares.ts';
import { deed, type Objection } from '../engine/action.ts';
import type { Combatant } from '../engine/combatant.ts';
import { square } from '../engine/fields.ts';
import { isGridded, sceneOf, type TableState } from '../engine/state.ts';
import type { Square } from '../engine/step.ts';
import { counted } from '../engine/words.ts';
import { rulesOf } from '../rulesets.ts';
import { shift } from './walk.ts';

/** How many more squares it may move now. Outside a fight there is no count. */
export function stepsLeft(state: TableState, mover: Combatant): number {
  const rules = rulesOf(state);
  if (rules.moveRefusal(mover)) return 0;
  return mover.fighting ? Math.max(0, rules.stride(state, mover) - mover.moved) : Infinity;
}

export function offBoard(state: TableState, token: Combatant, to: Square): Objection {
  return fitsOn(sceneOf(state, token), footprintAt(to, token.size)) ? undefined : 'That is off the board.';
}

function routeRefusal(state: TableState, mover: Combatant, to: Square): Objection {
  const steps = stepsLeft(state, mover);
  const walker = new Walker(state, mover, Math.max(steps, distance(mover, footprintAt(to, 1))));
  if (!walker.mayEndOn(to)) return 'Someone is standing there.';
  if (walker.route(to, steps)) return undefined;
  if (steps === 0) return `${mover.name} has no movement left this round.`;
  return steps === Infinity ? 'There is no way there.' : `${mover.name} can move only ${counted(steps, 'more square')} this round.`;
}

export const move = deed(
  'move',
  { to: square },
  {
    // In an abstract scene tokens are placed freely, and where they stand means nothing.
    timing: (state, actor) => (isGridded(state, actor) ? 'on its turn' : 'any time'),
    impossible: (state, actor, { to }) => (sameSquare(actor, to) ? `${actor.name} is already there.` : offBoard(state, actor, to)),
    refusal: (state, actor, { to }) =>
      isGridded(state, actor) ? (rulesOf(state).moveRefusal(actor) ?? routeRefusal(state, actor, to)) : undefined,
    perform(play, actor, { to }, forced) {
      const { state } = play;
      const steps = forced ? Infinity : stepsLeft(state, actor);
      const path = isGridded(state, actor) && new Walker(state, actor, steps).route(to, steps);
      if (path && !actor.down) play.next({ type: 'walk', actor: actor.id, path, offered: [] });
      else shift(play, actor, [to]);
    },
  },
);
