import type { Combatant, Side } from './combatant.ts';
import { who } from './events.ts';
import type { Play } from './play.ts';
import { find, type TableState } from './state.ts';

/** Those in the fight, standing or not. */
export function fighters<C extends Combatant>(state: TableState<C>): C[] {
  return Object.values(state.combatants).filter((combatant) => combatant.fighting);
}

export function standing<C extends Combatant>(state: TableState<C>, side: Side): C[] {
  return fighters(state).filter((fighter) => fighter.side === side && !fighter.down);
}

export const hasTurn = (combatant: Combatant): boolean => combatant.fighting && !combatant.down && combatant.turnsLeft > 0;

/** Turn order is who has turns left, never a place in a list, so anyone may come or go at any moment. */
export function sideCanAct(state: TableState, side: Side): boolean {
  return Object.values(state.combatants).some((combatant) => combatant.side === side && hasTurn(combatant));
}

export function spendTurn<C extends Combatant>(play: Play<C>, combatant: C): void {
  play.update(combatant, { turnsLeft: Math.max(0, combatant.turnsLeft - 1) } as Partial<C>);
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

export function fall(play: Play, combatant: Combatant): void {
  if (combatant.down) return;
  play.update(combatant, { down: true, turnsLeft: 0 });
  disengage(play, combatant);
  play.tell({ type: 'fell', who: who(combatant) });
}
