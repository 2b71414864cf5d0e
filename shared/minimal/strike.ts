import type { Objection } from '../engine/action.ts';
import { sumOf, type Term, who } from '../engine/events.ts';
import { fall } from '../engine/fighters.ts';
import { armorOf } from './armor.ts';
import type { Struck } from './events.ts';
import { endGrapple, heldRefusal, startGrapple } from './grapple.ts';
import { RIPOSTE_DAMAGE } from './parry.ts';
import type { MinimalCombatant, MinimalPlay } from './sheet.ts';
import { sunder } from './sunder.ts';
import { damageDie, weaponOf } from './weapons.ts';

export function attackRefusal(attacker: MinimalCombatant, target: MinimalCombatant): Objection {
  if (target.down) return `${target.name} is already down.`;
  if (attacker.fired && weaponOf(attacker).oncePerRound) return `A ${attacker.weapon} shoots once a round at most.`;
  return heldRefusal(attacker, target);
}

export function damageBonuses(attacker: MinimalCombatant): Term[] {
  const terms: Term[] = [];
  if (attacker.strength && weaponOf(attacker).mighty) terms.push([1, 'Strength']);
  if (attacker.riposte) terms.push([RIPOSTE_DAMAGE, 'after a parry']);
  if (attacker.magicDamage > 0) terms.push([attacker.magicDamage, 'bonus']);
  return terms;
}

export function harm(play: MinimalPlay, combatant: MinimalCombatant, damage: number): void {
  play.update(combatant, { life: Math.max(0, combatant.life - damage) });
  if (combatant.life > 0) return;
  endGrapple(play, combatant);
  fall(play, combatant);
}

/** There is no roll to hit: damage is the weapon's die, plus bonuses, less the target's armor. */
export function strike(play: MinimalPlay, attacker: MinimalCombatant, target: MinimalCombatant, kind: Struck['kind']): number {
  const weapon = weaponOf(attacker);
  const die = damageDie(attacker);
  const face = play.dice.roll(die);
  const terms = damageBonuses(attacker);
  const blow: Struck = { type: 'struck', who: who(attacker), target: who(target), kind, weapon: weapon.name, die, face, terms, damage: 0 };
  if (attacker.riposte) play.update(attacker, { riposte: false });
  if (weapon.oncePerRound && (attacker.fighting || attacker.track !== '')) play.update(attacker, { fired: true });

  if (weapon.grapples && face === 4) {
    play.tell<Struck>({ ...blow, terms: [], effect: startGrapple(play, attacker, target) });
    return 0;
  }

  // Ruling: a sundering blow meets the armor as it was.
  const armor = armorOf(play.state.settings, target);
  if (armor > 0) terms.push([-armor, 'armor']);
  if (armor > 0 && weapon.pierces && face >= 6) terms.push([1, 'pierced']);
  blow.damage = Math.max(0, face + sumOf(terms));
  const effect = weapon.sunders ? sunder(play, target, face) : undefined;
  if (effect) blow.effect = effect;
  play.tell<Struck>(blow);

  harm(play, target, blow.damage);
  return blow.damage;
}
