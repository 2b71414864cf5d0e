import type { Blow } from '../engine/ruleset.ts';
import type { TrowCombatant } from './sheet.ts';
import { weaponOf } from './weapons.ts';

/** The HD from which melee rolls one, two, three and four dice. */
export const MELEE_STEPS = [1, 6, 10, 14];

export const meleeDice = (combatant: TrowCombatant): number =>
  MELEE_STEPS.reduce((dice, step) => (combatant.maxLife >= step ? dice + 1 : dice), 0);

/** Ruling: a charge is a mounted move of two squares or more, or a mounted approach. */
export const isCharge = (mover: TrowCombatant, momentum: boolean): boolean => momentum && mover.mounted;

export interface Pool {
  dice: number;
  disadvantage: boolean;
  notes: string[];
}

/** Ruling: a throw is ranged, and disadvantage does not stack. */
export function poolOf({ attacker, kind, momentum }: Omit<Blow<TrowCombatant>, 'target'>, braced = false): Pool {
  const weapon = weaponOf(attacker);
  const melee = kind === 'melee';
  const notes: string[] = [];
  if (melee && weapon.nimble && attacker.grappling) notes.push('+1 die grappling');
  if (melee && weapon.spear && braced) notes.push('+1 die braced');
  else if (melee && weapon.spear && isCharge(attacker, momentum)) notes.push('+1 die charging');
  const dice = (melee ? meleeDice(attacker) : 1 + attacker.rangedDice) + notes.length;
  const hindrance = (attacker.wounded && 'wounded') || (attacker.ensnared && 'ensnared') || (weapon.clumsy && weapon.name);
  if (hindrance) notes.push(`disadvantage: ${hindrance}`);
  return { dice, disadvantage: Boolean(hindrance), notes };
}
