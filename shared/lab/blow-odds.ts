import { total } from '../engine/dice.ts';
import { exactOdds } from '../engine/odds.ts';
import { Play } from '../engine/play.ts';
import type { Blow } from '../engine/ruleset.ts';
import type { TableState } from '../engine/state.ts';
import { rulesOf } from '../rulesets.ts';
import { chanceWith } from './chance.ts';

export interface DamageOdds {
  /** The chance of each amount of damage rolled, from 0 up. */
  damage: number[];
  mean: number;
}

/** The chance of each result of some real play. The state is as it was afterwards. */
export function oddsOf<T>(state: TableState, run: (play: Play) => T): Map<T, number> {
  return exactOdds((dice) => {
    const play = new Play(state, chanceWith(dice, 'odds'));
    try {
      return run(play);
    } finally {
      play.rollBack();
    }
  });
}

export function distributionOf(odds: Map<number, number>): DamageOdds {
  const damage = Array.from({ length: Math.max(...odds.keys()) + 1 }, (_, amount) => odds.get(amount) ?? 0);
  return { damage, mean: total(damage.map((chance, amount) => chance * amount)) };
}

/** One blow, with no reaction. */
export function blowOdds(state: TableState, blow: Blow): DamageOdds {
  return distributionOf(oddsOf(state, (play) => rulesOf(state).strike(play, blow)));
}
