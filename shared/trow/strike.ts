import type { Objection } from '../engine/action.ts';
import { type Dice, lowest } from '../engine/dice.ts';
import { who } from '../engine/events.ts';
import type { Blow } from '../engine/ruleset.ts';
import { harm } from './death.ts';
import { acOf, shieldNeeds, usesShield } from './defence.ts';
import type { Attacked, PoolDie } from './events.ts';
import { isCharge, poolOf } from './pool.ts';
import type { TrowCombatant, TrowPlay } from './sheet.ts';
import { weaponOf } from './weapons.ts';

export function weaponRefusal(attacker: TrowCombatant): Objection {
  if (!attacker.unloaded && !attacker.barred) return undefined;
  const weapon = weaponOf(attacker);
  if (weapon.reloads && attacker.unloaded) return `The ${weapon.name} is empty, and takes a turn to reload.`;
  return weapon.spear && attacker.barred ? `A shorter weapon got inside ${attacker.name}'s ${weapon.name}.` : undefined;
}

function damageOf(result: 'hit' | 'critical', { attacker, target }: Blow<TrowCombatant>): number {
  if (target.unhittable && !attacker.blessed) return result === 'critical' ? 1 : 0;
  if (result === 'hit') return 1;
  const { critical, unhorses } = weaponOf(attacker);
  // Ruling: a rider still takes at least 1.
  return target.mounted && !attacker.mounted && !unhorses ? Math.max(1, critical - 1) : critical;
}

/** Ruling: a shield rolls once for each die that hits. */
function rollDie(dice: Dice, blow: Blow<TrowCombatant>, ac: number, disadvantage: boolean): PoolDie {
  const { faces, outcome: result } = dice.read(disadvantage ? 2 : 1, 6, (rolled) => {
    const face = lowest(rolled);
    if (face === 6) return 'critical';
    return face >= ac ? 'hit' : 'miss';
  });
  if (result === 'miss') return { faces, result, damage: 0 };
  if (!usesShield(blow.target)) return { faces, result, damage: damageOf(result, blow) };
  const needs = shieldNeeds(blow.target, weaponOf(blow.attacker));
  const block = dice.read(1, 6, (rolled) => lowest(rolled) >= needs);
  const shield = lowest(block.faces);
  return block.outcome ? { faces, result, shield, blocked: true, damage: 0 } : { faces, result, shield, damage: damageOf(result, blow) };
}

/** Ruling: for a spear and for bolas, a hit is one that deals damage. */
function afterHit(play: TrowPlay, { attacker, target, kind }: Blow<TrowCombatant>): Attacked['effect'] {
  const weapon = weaponOf(attacker);
  const bars = kind === 'melee' && !weapon.long && weaponOf(target).spear === true && target.fighting;
  if (bars) play.update(target, { barred: true });
  if (!weapon.ensnares) return bars ? 'barred' : undefined;
  play.update(target, { ensnared: true });
  return 'ensnared';
}

/** Ruling: an attack's dice go at one target, and their damage lands at once. In a reaction, momentum is the target's. */
export function strike(play: TrowPlay, blow: Blow<TrowCombatant>, reaction?: Attacked['reaction']): number {
  const { attacker, target, kind, momentum } = blow;
  const weapon = weaponOf(attacker);
  const ac = acOf(target, weapon);
  const braced = reaction === 'spear' && isCharge(target, momentum);
  const { dice, disadvantage, notes } = poolOf({ attacker, kind, momentum: momentum && !reaction }, braced);
  const pool: PoolDie[] = [];
  while (pool.length < dice) pool.push(rollDie(play.dice, blow, ac, disadvantage));
  const damage = pool.reduce((sum, die) => sum + die.damage, 0);
  const effect = damage > 0 ? afterHit(play, blow) : undefined;
  if (weapon.reloads) play.update(attacker, { unloaded: true });

  const event: Attacked = { type: 'attacked', who: who(attacker), target: who(target), kind, weapon: weapon.name, ac, pool, damage };
  if (reaction) event.reaction = reaction;
  if (notes.length > 0) event.notes = notes;
  if (effect) event.effect = effect;
  play.tell<Attacked>(event);
  harm(play, target, damage);
  return damage;
}
