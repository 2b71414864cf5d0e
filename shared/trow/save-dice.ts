import { isPlayerCharacter } from '../engine/combatant.ts';
import { type Dice, highest } from '../engine/dice.ts';
import type { TrowCombatant } from './sheet.ts';

/** The levels from which a player character has one to five dice. Ruling: this tracks the B/X fighter. */
const SAVE_STEPS = [1, 4, 7, 10, 13];

export const SAVE_KINDS = ['trap', 'breath', 'spell', 'paralysis', 'poison', 'death ray'] as const;
export type SaveKind = (typeof SAVE_KINDS)[number];

export const saveNeeds = (kind: string): number => (kind === 'trap' || kind === 'breath' || kind === 'spell' ? 6 : 5);

/** Kobolds roll an extra die for the saves that need a 6. */
export function saveDiceOf(saver: TrowCombatant, kind?: string): number {
  const byLevel = isPlayerCharacter(saver) ? SAVE_STEPS.filter((level) => saver.maxLife >= level).length : 1;
  return (saver.saveDice || byLevel) + (saver.kobold && kind !== undefined && saveNeeds(kind) === 6 ? 1 : 0);
}

/** One die at a time, so that exact odds branch on each die's outcome and not on every handful of faces. */
export function rollSaveDice(dice: Dice, count: number, countsFrom: number): number[] {
  return Array.from({ length: count }, () => highest(dice.read(1, 6, (faces) => Math.max(highest(faces), countsFrom - 1)).faces));
}
