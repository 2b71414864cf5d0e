import type { Weapon } from '../engine/ruleset.ts';
import type { TrowCombatant } from './sheet.ts';

export interface TrowWeapon extends Weapon {
  critical: number;
  twoHands?: boolean;
  /** Settles tied initiative: the higher wins. */
  sword?: 1 | 2;
  /** Not shorter than a spear. */
  long?: boolean;
  /** Strikes first, gains a die in a charge or against one, and is barred by a shorter weapon. */
  spear?: boolean;
  /** Gains a die while grappling. */
  nimble?: boolean;
  /** A shield needs a 6 against it. */
  hooks?: boolean;
  /** Heavy armor counts as light. */
  crushes?: boolean;
  /** Deals full criticals to riders. */
  unhorses?: boolean;
  reloads?: boolean;
  /** Rolls at disadvantage. */
  clumsy?: boolean;
  /** Ignores worn armor, and a hit ensnares. */
  ensnares?: boolean;
}

const UNARMED: TrowWeapon = { name: 'unarmed', critical: 1, weight: 0 };

export const WEAPONS: readonly TrowWeapon[] = [
  { name: 'club', critical: 2, weight: 2 },
  { name: 'dagger', critical: 2, weight: 1, thrown: true, nimble: true },
  { name: 'short sword', critical: 2, weight: 2, sword: 1 },
  { name: 'long sword', critical: 3, weight: 2, sword: 2 },
  { name: 'hand axe', critical: 3, weight: 2, hooks: true },
  { name: 'mace', critical: 3, weight: 2, crushes: true },
  { name: 'spear', critical: 3, weight: 3, long: true, spear: true },
  { name: 'greatsword', critical: 4, weight: 3, twoHands: true, sword: 1 },
  { name: 'polearm', critical: 4, weight: 3, twoHands: true, long: true, unhorses: true },
  { name: 'bow', critical: 3, weight: 2, ranged: true, twoHands: true },
  { name: 'crossbow', critical: 4, weight: 2, ranged: true, twoHands: true, reloads: true },
  { name: 'sling', critical: 3, weight: 1, ranged: true, clumsy: true },
  { name: 'bolas', critical: 2, weight: 2, thrown: true, clumsy: true, ensnares: true },
];

export const WEAPON_NAMED = new Map(WEAPONS.map((weapon) => [weapon.name, weapon]));

export function weaponOf(combatant: TrowCombatant): TrowWeapon {
  const held = WEAPON_NAMED.get(combatant.weapon);
  const own = combatant.heirloom[0];
  if (held) return own ? { ...held, name: own.name, weight: own.weight, critical: own.power ?? held.critical } : held;
  return combatant.creature ? { name: 'natural weapon', critical: combatant.naturalCritical, weight: 0 } : UNARMED;
}
