import { randomInt } from 'node:crypto';
import { customAlphabet } from 'nanoid';
import { diceFrom } from '../shared/engine/dice.ts';
import type { Chance } from '../shared/engine/play.ts';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** Only letters: a link survives any chat program, and an id is never taken for an array index. */
export const randomLetters = customAlphabet(LETTERS);

/** There is no seed to leak. */
export const liveChance: Chance = { dice: diceFrom((sides) => randomInt(1, sides + 1)), newId: () => randomLetters(8) };
