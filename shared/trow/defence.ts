import type { TrowCombatant } from './sheet.ts';
import { type TrowWeapon, weaponOf } from './weapons.ts';

export const TOUGH_HD = 4;
const AC = { none: 3, light: 4, heavy: 5 } as const;

/** Ruling: it goes by maximum HD. */
export function acOf(target: TrowCombatant, against?: TrowWeapon): number {
  const worn = against?.crushes && target.armor === 'heavy' ? 'light' : target.armor;
  return AC[against?.ensnares ? 'none' : worn] + (target.maxLife >= TOUGH_HD ? 1 : 0);
}

export function usesShield(combatant: TrowCombatant): boolean {
  return combatant.shield && !combatant.shieldBroken && !weaponOf(combatant).twoHands;
}

/** What its shield must roll to negate a hit. */
export const shieldNeeds = (target: TrowCombatant, against?: TrowWeapon): number => (target.fighter && !against?.hooks ? 5 : 6);
