import { sumOf, type Term } from '../engine/events.ts';
import type { Settings } from '../engine/state.ts';
import { loadOf } from './load.ts';
import { isWarrior, type MinimalCombatant } from './sheet.ts';
import { weaponOf } from './weapons.ts';

export const ARMOR_CAP = 4;

export function usesShield(combatant: MinimalCombatant): boolean {
  return combatant.shield && !combatant.shieldBroken && !weaponOf(combatant).twoHands;
}

export function wornArmor({ armor, dents }: MinimalCombatant): number {
  if (armor === 'none') return 0;
  return armor === 'light' ? 1 : 2 - dents;
}

export function agilityArmor(settings: Settings, combatant: MinimalCombatant): number {
  return settings.agilityArmor && combatant.agility && loadOf(combatant) === 0 ? 1 : 0;
}

export function armorTerms(settings: Settings, combatant: MinimalCombatant): Term[] {
  const terms: Term[] = [];
  const worn = wornArmor(combatant);
  if (combatant.creature && combatant.naturalArmor > 0) terms.push([combatant.naturalArmor, 'natural armor']);
  if (worn > 0) terms.push([worn, combatant.armor === 'light' ? 'light armor' : 'heavy armor']);
  if (usesShield(combatant)) terms.push([1, 'shield']);
  else if (combatant.parrying) terms.push([1, 'parry']);
  if (isWarrior(combatant)) terms.push([1, 'Warrior']);
  if (agilityArmor(settings, combatant) > 0) terms.push([1, 'Agility']);
  if (combatant.magicArmor > 0) terms.push([combatant.magicArmor, 'bonus']);
  return terms;
}

/** A character never has more than 4. Ruling: a creature has no cap. */
export function armorOf(settings: Settings, combatant: MinimalCombatant): number {
  const armor = sumOf(armorTerms(settings, combatant));
  return combatant.creature ? armor : Math.min(armor, ARMOR_CAP);
}
