import type { Combatant } from '../engine/combatant.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { everyone, type TableState } from '../engine/state.ts';

export const isRunning = (one: Combatant): boolean => one.track === 'inReach' || one.track === 'outOfSight';
export const isOnTrack = (one: Combatant): boolean => isRunning(one) || one.track === 'pursuing';

export const runaways = (state: TableState): Combatant[] => everyone(state).filter(isRunning);
export const pursuers = (state: TableState): Combatant[] => everyone(state).filter((one) => one.track === 'pursuing');

/** Ruling: all who chase the same runaway are a pack. */
export const packOn = (state: TableState, runaway: Combatant): Combatant[] => pursuers(state).filter((one) => one.quarry === runaway.id);

/** Ruling: a pack rolls as its fastest member would, wounds included. A wounded d8 is slower than a sound d6. */
export function fastestOf(rules: Ruleset, pack: Combatant[]): Combatant | undefined {
  const meanRoll = (one: Combatant): number => {
    const faces = rules.speed(one);
    return rules.isHindered(one) ? ((faces + 1) * (2 * faces + 1)) / (6 * faces) : (faces + 1) / 2;
  };
  return pack.toSorted((first, second) => meanRoll(second) - meanRoll(first))[0];
}

export const mayBeChased = (runaway: Combatant, pursuer: Combatant): boolean =>
  isRunning(runaway) && (pursuer.side === 'foes' || !runaway.hidden);

/** A pursuer keeps to its quarry. Otherwise it takes whoever has the fewest on their heels, and of those the slowest. */
export function likelyQuarry(rules: Ruleset, state: TableState, pursuer: Combatant): Combatant | undefined {
  const known = runaways(state).filter((runaway) => mayBeChased(runaway, pursuer));
  const heels = (runaway: Combatant): number => packOn(state, runaway).filter((one) => pursuer.hidden || !one.hidden).length;
  const appeal = (first: Combatant, second: Combatant): number => heels(first) - heels(second) || rules.speed(first) - rules.speed(second);
  return known.find((runaway) => runaway.id === pursuer.quarry) ?? known.sort(appeal)[0];
}
