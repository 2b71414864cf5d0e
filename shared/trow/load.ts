import { total } from '../engine/dice.ts';
import type { Gear } from '../engine/ruleset.ts';
import type { TrowCombatant } from './sheet.ts';
import { weaponOf } from './weapons.ts';

const ARMOR_WEIGHT = { none: 0, light: 2, heavy: 4 } as const;
const SHIELD_WEIGHT = 1;

export const GEAR: readonly Gear[] = [
  ...['note', 'amulet', 'clothes', 'key', 'gem'].map((name) => ({ name, weight: 0 })),
  ...['rations', 'torch', 'lantern', 'rope', 'oil', 'waterskin', 'potion', 'smoke bomb'].map((name) => ({ name, weight: 1 })),
  { name: 'shield', weight: SHIELD_WEIGHT },
  { name: 'light armor', weight: ARMOR_WEIGHT.light },
  { name: 'heavy armor', weight: ARMOR_WEIGHT.heavy },
  { name: 'chest', weight: 4 },
];

/** Ruling: each full 100 coins weighs 1. */
export function weightCarried(combatant: TrowCombatant): number {
  const pack = total(combatant.items.map((item) => item.count * item.weight));
  const shield = combatant.shield ? SHIELD_WEIGHT : 0;
  return weaponOf(combatant).weight + ARMOR_WEIGHT[combatant.armor] + shield + pack + Math.floor(combatant.coins / 100);
}

/** The faces of its speed die, and why. Ruling: a rider's is d8 whatever is carried, and the ensnared cannot move. */
export function paceOf(combatant: TrowCombatant): [die: number, why: string] {
  if (combatant.ensnared) return [0, 'ensnared'];
  if (combatant.speed > 0) return [combatant.speed, 'as stated'];
  if (combatant.mounted) return [8, 'mounted'];
  if (combatant.armor === 'heavy') return [4, 'in heavy armor'];
  return weightCarried(combatant) > combatant.slots ? [4, 'carrying more than its slots'] : [6, 'on foot and unburdened'];
}

export const speedOf = (combatant: TrowCombatant): number => paceOf(combatant)[0];
