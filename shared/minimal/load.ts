import { total } from '../engine/dice.ts';
import type { Gear } from '../engine/ruleset.ts';
import type { MinimalCombatant } from './sheet.ts';
import { HEAVY, NORMAL, weaponOf } from './weapons.ts';

const ARMOR_WEIGHT = { none: 0, light: NORMAL, heavy: HEAVY } as const;

const weighing = (weight: number, ...names: string[]): Gear[] => names.map((name) => ({ name, weight }));

export const GEAR: readonly Gear[] = [
  ...weighing(0, 'note', 'amulet', 'clothes', 'key', 'gem'),
  ...weighing(NORMAL, 'shield', 'light armor', 'rations', 'torch', 'lantern', 'rope', 'oil', 'waterskin', 'potion', 'smoke bomb'),
  ...weighing(HEAVY, 'heavy armor', 'chest'),
];

/** In normal items. Ruling: heavy armor is a heavy item, and each full 100 coins is a normal one. */
export function weightCarried(combatant: MinimalCombatant): number {
  const pack = total(combatant.items.map((item) => item.count * item.weight));
  const shield = combatant.shield ? NORMAL : 0;
  return weaponOf(combatant).weight + ARMOR_WEIGHT[combatant.armor] + shield + pack + Math.floor(combatant.coins / 100);
}

/** Heavy items, plus one for every full four normal items. Strength takes 1 off. */
export function loadOf(combatant: MinimalCombatant): number {
  return Math.max(0, Math.floor(weightCarried(combatant) / HEAVY) - (combatant.strength ? 1 : 0));
}

/** Ruling: load 2 walks, as load 1 does. */
export function speedOf(combatant: MinimalCombatant): number {
  if (combatant.speed > 0) return combatant.speed;
  const load = loadOf(combatant);
  if (load >= 3) return 0;
  if (load >= 1) return 4;
  return combatant.agility ? 8 : 6;
}
