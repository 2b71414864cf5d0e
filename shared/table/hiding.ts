import type { Combatant } from '../engine/combatant.ts';
import { who } from '../engine/events.ts';
import { disengage } from '../engine/fighters.ts';
import type { Play } from '../engine/play.ts';
import { isSeen } from '../engine/state.ts';
import { rulesOf } from '../rulesets.ts';
import type { TableEvent } from './events.ts';
import { meet } from './naming.ts';

export function reveal(play: Play, combatant: Combatant): void {
  if (!combatant.hidden) return;
  play.update(combatant, { hidden: false });
  if (isSeen(play.state, combatant)) meet(play, combatant);
  play.tell({ type: 'revealed', who: who(combatant) });
}

/** One who strikes from the dark, or is walked into, is seen at least for as long as that takes. */
export function expose(play: Play, combatant: Combatant): void {
  if (combatant.unseen) {
    play.update(combatant, { unseen: false });
    if (isSeen(play.state, combatant)) meet(play, combatant);
  }
  reveal(play, combatant);
}

/** Ends every engagement and grapple, which would otherwise point at someone who is not there. */
export function cutTies(play: Play, combatant: Combatant): void {
  disengage(play, combatant);
  rulesOf(play.state).release(play, combatant);
}

export function hide(play: Play, combatant: Combatant): void {
  if (combatant.hidden) return;
  play.tell<TableEvent>({ type: 'hid', who: who(combatant) });
  cutTies(play, combatant);
  play.update(combatant, { hidden: true });
}
