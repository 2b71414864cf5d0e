import { type Dice, diceFrom } from '../engine/dice.ts';

/** Dice that fall as a test says, and fail it if a roll is missing or does not fit its die. */
export function scriptedDice(rolls: number[]): Dice {
  return diceFrom((sides) => {
    const face = rolls.shift();
    if (face === undefined) throw new Error(`The script has no roll for a d${sides}`);
    if (face > sides) throw new Error(`The script has a ${face} for a d${sides}`);
    return face;
  });
}
