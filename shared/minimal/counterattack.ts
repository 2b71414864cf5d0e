import { hasTurn, spendTurn } from '../engine/fighters.ts';
import type { Reaction } from '../engine/ruleset.ts';
import { inGrapple } from './grapple.ts';
import { LENGTHS, type MinimalCombatant } from './sheet.ts';
import { strike } from './strike.ts';
import { weaponOf } from './weapons.ts';

const reach = (combatant: MinimalCombatant): number => LENGTHS.indexOf(weaponOf(combatant).length);

/** A longer weapon may spend a turn to strike first. Ruling: a shot or a throw gives no such opening, nor does a grapple. */
export const counterattack: Reaction<MinimalCombatant> = {
  name: 'counterattack',
  provokedBy: 'melee',
  allowed: (_state, defender, attacker) => hasTurn(defender) && !inGrapple(defender) && reach(defender) > reach(attacker),
  take(play, defender, attacker) {
    spendTurn(play, defender);
    strike(play, defender, attacker, 'counterattack');
  },
};
