import { total } from '../engine/dice.ts';
import type { Term } from '../engine/events.ts';
import type { Settings } from '../engine/state.ts';
import { loadOf } from './load.ts';
import { isWarrior, type MinimalCombatant } from './sheet.ts';
import { weaponOf } from './weapons.ts';

export const ARMOR_CAP = 4;

export function usesShield(combatant: MinimalCombatant): boolean {
  return combatant.shield && !combatant.shieldBroken && !weaponOf(combatant).twoHands;
}

export function wornArmor({ armor, dents }: MinimalCombatant): number {
  return { none: 0, light: 1, heavy: 2 - dents }[armor];
}

export function agilityArmor(settings: Settings, combatant: MinimalCombatant): number {
  return settings.agilityArmor && combatant.agility && loadOf(combatant) === 0 ? 1 : 0;
}

export function armorTerms(settings: Settings, combatant: MinimalCombatant): Term[] {
  const terms: Term[] = [
    [combatant.creature ? combatant.naturalArmor : 0, 'natural armor'],
    [wornArmor(combatant), `${combatant.armor} armor`],
    usesShield(combatant) ? [1, 'shield'] : [combatant.parrying ? 1 : 0, 'parry'],
    [isWarrior(combatant) ? 1 : 0, 'Warrior'],
    [agilityArmor(settings, combatant), 'Agility'],
    [combatant.magicArmor, 'bonus'],
  ];
  return terms.filter(([amount]) => amount !== 0);
}

/** A character never has more than 4. Ruling: a creature has no cap. */
export function armorOf(settings: Settings, combatant: MinimalCombatant): number {
  const armor = total(armorTerms(settings, combatant).map(([amount]) => amount));
  return combatant.creature ? armor : Math.min(armor, ARMOR_CAP);
}
