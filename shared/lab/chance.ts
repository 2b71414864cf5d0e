import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { type Dice, diceFrom } from '../engine/dice.ts';
import type { Chance } from '../engine/play.ts';

export function seededDice(seed: number): Dice {
  const generator = xoroshiro128plus(seed);
  return diceFrom((sides) => uniformInt(generator, 1, sides));
}

/** For play that nobody is kept in the dark about, where ids may simply count up. */
export function chanceWith(dice: Dice, prefix = 'n'): Chance {
  let count = 0;
  return { dice, newId: () => `${prefix}${++count}` };
}
