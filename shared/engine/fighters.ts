import type { Combatant, Side } from './combatant.ts';
import { who } from './events.ts';
import type { Play } from './play.ts';
import { everyone, find, type TableState } from './state.ts';

/** Those in the fight, standing or not. */
export function fighters<C extends Combatant>(state: TableState<C>): C[] {
  return everyone(state).filter((combatant) => combatant.fighting);
}

export function standing<C extends Combatant>(state: TableState<C>, side: Side): C[] {
  return everyone(state).filter((one) => one.fighting && one.side === side && !one.down);
}

export const hasTurn = (combatant: Combatant): boolean => combatant.fighting && !combatant.down && combatant.turnsLeft > 0;

/** Turn order is who has turns left, never a place in a list, so anyone may come or go at any moment. */
export function sideCanAct(state: TableState, side: Side): boolean {
  return everyone(state).some((combatant) => combatant.side === side && hasTurn(combatant));
}

export function spendTurn<C extends Combatant>(play: Play<C>, combatant: C): void {
  play.update(combatant, { turnsLeft: Math.max(0, combatant.turnsLeft - 1) } as Partial<C>);
}

/** A new round's turns. The fallen get none, and in a surprise, round 0, nor does the side that was surprised. */
export function dealTurns(play: Play, fighter: Combatant, turns: number): void {
  const { round, first } = play.state.fight;
  const turnsLeft = fighter.down || (round === 0 && fighter.side !== first) ? 0 : turns;
  if (fighter.moved > 0 || fighter.swapped) play.update(fighter, { turnsLeft, moved: 0, swapped: false });
  else if (turnsLeft !== fighter.turnsLeft) play.update(fighter, { turnsLeft });
}

/** Ends its engagements. */
export function disengage(play: Play, combatant: Combatant): void {
  if (combatant.engaged.length === 0) return;
  for (const id of combatant.engaged) {
    const other = find(play.state.combatants, id);
    if (other) play.update(other, { engaged: other.engaged.filter((engaged) => engaged !== combatant.id) });
  }
  play.update(combatant, { engaged: [] });
}

export function fall(play: Play, combatant: Combatant, announce = true): void {
  if (announce && !combatant.down) play.tell({ type: 'fell', who: who(combatant) });
  play.update(combatant, { down: true, turnsLeft: 0 });
  disengage(play, combatant);
}
