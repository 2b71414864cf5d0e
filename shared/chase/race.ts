import type { Combatant } from '../engine/combatant.ts';
import { type Dice, lowest } from '../engine/dice.ts';
import { exactOdds } from '../engine/odds.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { TableState } from '../engine/state.ts';
import { fastestOf, packOn } from './track.ts';

export const SMOKE_BOMB = 'smoke bomb';
export const SMOKE_BONUS = 2;

export interface SpeedRoll {
  die: number;
  /** Two at disadvantage, of which the worse counts. */
  faces: number[];
}

export type Race = { gains: true; by: 'smoke' | 'nobody' } | { gains: boolean; by: 'dice'; run: SpeedRoll; pack: SpeedRoll; bonus: number };

function rollSpeed(rules: Ruleset, dice: Dice, one: Combatant): SpeedRoll {
  const die = rules.speed(one);
  return { die, faces: dice.read(rules.isHindered(one) ? 2 : 1, die, lowest).faces };
}

/** A runaway who rolls higher than the pack gains a space. Ruling: so does one whom nobody chases, and nobody gains two. */
export function race(rules: Ruleset, state: TableState, dice: Dice, runaway: Combatant): Race {
  const smoked = state.chase.smoke && runaway.track === 'inReach';
  const leader = fastestOf(rules, packOn(state, runaway));
  if (!leader) return { gains: true, by: 'nobody' };
  if (smoked && !state.settings.smokeAddsTwo) return { gains: true, by: 'smoke' };
  const [run, pack] = [rollSpeed(rules, dice, runaway), rollSpeed(rules, dice, leader)];
  const bonus = smoked ? SMOKE_BONUS : 0;
  return { gains: lowest(run.faces) + bonus > lowest(pack.faces), by: 'dice', run, pack, bonus };
}

/** The runaway may be given as it would be after dropping something. */
export function chanceToGain(rules: Ruleset, state: TableState, runaway: Combatant): number {
  return rules.speed(runaway) === 0 ? 0 : (exactOdds((dice) => race(rules, state, dice, runaway).gains).get(true) ?? 0);
}
