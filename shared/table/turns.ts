import { command, deed, type Objection } from '../engine/action.ts';
import type { Combatant } from '../engine/combatant.ts';
import { who } from '../engine/events.ts';
import { id, text } from '../engine/fields.ts';
import { disengage } from '../engine/fighters.ts';
import type { Play } from '../engine/play.ts';
import { find, get, type TableState } from '../engine/state.ts';
import { rulesOf } from '../rulesets.ts';
import type { TableEvent } from './events.ts';

/** Why it is not this fighter's turn. */
export function turnRefusal(state: TableState, actor: Combatant): Objection {
  const { fight } = state;
  if (fight.side !== actor.side) return fight.side === 'party' ? "It is the party's turn." : "It is the foes' turn.";
  if (actor.turnsLeft === 0) return `${actor.name} has no turn left this round.`;
  if (!fight.actor || fight.actor === actor.id) return undefined;
  const holder = find(state.combatants, fight.actor);
  return holder && !holder.hidden ? `${holder.name} has the turn.` : 'Someone else has the turn.';
}

/** Names the turn that an intent was meant for, so that a late click cannot land on the next one. */
export const turnOf = (state: TableState, actor: Combatant): string => (actor.fighting ? `${state.fight.round}.${actor.turnsLeft}` : '');

/** Moving or acting claims the turn. What the GM forces out of turn leaves the order alone. */
export function beginTurn(play: Play, actor: Combatant): void {
  if (!actor.fighting || !rulesOf(play.state).claimsTurns || turnRefusal(play.state, actor)) return;
  play.set('fight', { actor: actor.id, begun: true });
}

export function endTurn(play: Play, actorId: string): void {
  const { fight, combatants } = play.state;
  const rules = rulesOf(play.state);
  const actor = find(combatants, actorId);
  if (actor?.swapped) play.update(actor, { swapped: false });
  if (!fight.on || (rules.claimsTurns && fight.actor !== actorId)) return;
  if (fight.actor) play.set('fight', { actor: '', begun: false });
  rules.endTurn(play, actor);
}

function unclaimable(state: TableState, actor: Combatant): Objection {
  if (state.chase.on) return 'The fight waits for the chase.';
  if (!rulesOf(state).claimsTurns) return 'A side acts in any order, so there is no turn to claim.';
  return actor.fighting && !actor.down ? undefined : `${actor.name} is not standing in a fight.`;
}

export const claim = deed(
  'claim',
  {},
  {
    timing: 'any time',
    impossible: unclaimable,
    refusal: turnRefusal,
    perform(play, actor) {
      if (play.state.fight.actor === actor.id) return;
      handOver(play, actor);
      play.tell({ type: 'claimed', who: who(actor) });
    },
  },
);

export const giveBack = deed(
  'giveBack',
  {},
  {
    timing: 'any time',
    impossible: (state, actor) => (state.fight.actor === actor.id ? undefined : `${actor.name} does not have the turn.`),
    refusal: (state, actor) => (state.fight.begun ? `${actor.name} has begun the turn, and must finish it.` : undefined),
    perform(play, actor) {
      play.set('fight', { actor: '', begun: false });
      play.tell({ type: 'yielded', who: who(actor) });
    },
  },
);

function handOver(play: Play, actor: Combatant): void {
  play.update(actor, { turnsLeft: Math.max(1, actor.turnsLeft) });
  play.set('fight', { side: actor.side, actor: actor.id, begun: false });
}

/** The GM may hand the turn to anyone, even one who has none left. */
export const handTurn = command(
  'handTurn',
  { target: id },
  {
    impossible: (state, { target }) => unclaimable(state, get(state.combatants, target)),
    perform(play, { target }) {
      const actor = get(play.state.combatants, target);
      handOver(play, actor);
      play.tell<TableEvent>({ type: 'handedTurn', who: who(actor) });
    },
  },
);

export const pass = deed(
  'pass',
  {},
  {
    timing: 'spends a turn',
    needsFight: true,
    perform: (play, actor) => play.tell({ type: 'passed', who: who(actor) }),
  },
);

export const improvise = deed(
  'improvise',
  { text: text.min(1) },
  {
    timing: 'spends a turn',
    perform: (play, actor, intent) => play.tell({ type: 'improvised', who: who(actor), text: intent.text }),
  },
);

export const withdraw = deed(
  'withdraw',
  {},
  {
    timing: 'spends a turn',
    impossible: (_state, actor) => (actor.engaged.length > 0 ? undefined : `${actor.name} is not engaged with anyone.`),
    refusal: (state, actor) => rulesOf(state).moveRefusal(actor),
    perform(play, actor) {
      disengage(play, actor);
      play.tell({ type: 'withdrew', who: who(actor) });
    },
  },
);
