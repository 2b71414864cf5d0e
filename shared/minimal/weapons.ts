import type { Weapon } from '../engine/ruleset.ts';
import { isWarrior, type Length, type MinimalCombatant } from './sheet.ts';

/** Weights are counted in normal items, of which four make one heavy item. */
export const NORMAL = 1;
export const HEAVY = 4;

export interface MinimalWeapon extends Weapon {
  /** Ruling: someone holding a ranged weapon counts as close. */
  length: Length;
  die: number;
  twoHands?: boolean;
  parries?: boolean;
  sunders?: boolean;
  /** Whether Strength adds to its damage. */
  mighty?: boolean;
  grapples?: boolean;
  /** A natural 6 or more ignores 1 armor. */
  pierces?: boolean;
  oncePerRound?: boolean;
}

const FISTS: MinimalWeapon = { name: 'fists', length: 'close', die: 4, weight: 0, mighty: true, grapples: true };
const crushing = { weight: HEAVY, sunders: true, mighty: true } as const;
const shooting = { length: 'close', weight: NORMAL, ranged: true } as const;

export const WEAPONS: readonly MinimalWeapon[] = [
  { name: 'dagger', length: 'close', die: 6, weight: NORMAL, thrown: true },
  { name: 'club', length: 'close', die: 6, weight: NORMAL },
  { name: 'sword', length: 'combat', die: 8, weight: NORMAL, parries: true },
  { name: 'axe', length: 'combat', die: 8, ...crushing },
  { name: 'mace', length: 'combat', die: 8, ...crushing },
  { name: 'javelin', length: 'combat', die: 6, weight: NORMAL, thrown: true },
  { name: 'staff', length: 'combat', die: 6, weight: NORMAL, parries: true, twoHands: true },
  { name: 'spear', length: 'reach', die: 8, weight: NORMAL, thrown: true },
  { name: 'polearm', length: 'reach', die: 10, twoHands: true, ...crushing },
  { name: 'greataxe', length: 'reach', die: 10, twoHands: true, ...crushing },
  { name: 'sling', die: 6, ...shooting },
  { name: 'small bow', die: 6, twoHands: true, ...shooting },
  { name: 'bow', die: 8, twoHands: true, ...shooting },
  { name: 'crossbow', die: 8, twoHands: true, pierces: true, oncePerRound: true, ...shooting },
];

const BY_NAME = new Map(WEAPONS.map((weapon) => [weapon.name, weapon]));

export function weaponOf(combatant: MinimalCombatant): MinimalWeapon {
  const held = BY_NAME.get(combatant.weapon);
  const own = combatant.heirloom[0];
  if (held) return own ? { ...held, name: own.name, weight: own.weight, die: own.power ?? held.die } : held;
  if (!combatant.creature) return FISTS;
  return { name: 'natural weapon', length: combatant.naturalLength, die: combatant.naturalDie, weight: 0 };
}

/** Ruling: anyone but a Warrior rolls a d6 in place of a larger die. A creature has no cap. */
export function damageDie(combatant: MinimalCombatant): number {
  const { die } = weaponOf(combatant);
  return combatant.creature || isWarrior(combatant) ? die : Math.min(die, 6);
}
