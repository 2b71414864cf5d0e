import type { IntentOf } from '../engine/action.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { agilityArmor } from './armor.ts';
import { counterattack } from './counterattack.ts';
import { figures, marks } from './figures.ts';
import { breakFree, endGrapple, inGrapple, letGo } from './grapple.ts';
import { GEAR, speedOf } from './load.ts';
import { parry } from './parry.ts';
import { repair, sleep } from './recovery.ts';
import { isWarrior, type MinimalCombatant, minimalSchema, ownFields, WARRIOR_HP } from './sheet.ts';
import { attackRefusal, harm, strike } from './strike.ts';
import { endTurn, nextRound, openFight, passOn } from './turns.ts';
import { WEAPONS, weaponOf } from './weapons.ts';

const actions = [parry, breakFree, letGo, sleep, repair] as const;
export type MinimalIntent = IntentOf<typeof actions>;

export const minimal: Ruleset<MinimalCombatant> = {
  name: 'Minimal',
  lifeUnit: 'hp',
  combatant: minimalSchema,
  ownFields: Object.keys(ownFields),
  traits: ['attacks', 'strength', 'agility', 'magicArmor', 'magicDamage', 'naturalArmor', 'naturalDie', 'naturalLength'],
  weapons: WEAPONS,
  weaponPower: 'die',
  gear: GEAR,
  talents: ['strength', 'agility'],
  settings: ['initiativeEachRound', 'sunderOnSixOrMore', 'agilityArmor'],
  actions,
  reactions: [counterattack],
  prompts: {},

  claimsTurns: true,
  opening: ['stealth', 'dark', 'modifier', 'partyMaySurprise', 'foesMaySurprise'],
  openFight,
  endTurn,
  passOn,
  nextRound,
  breakOff: (play, combatant) => play.update(combatant, { parrying: false }),
  // Ruling: the +2 from a parry lapses when the fight ends, and so does a grapple.
  leaveFight(play, combatant) {
    play.update(combatant, { parrying: false, riposte: false, fired: false });
    endGrapple(play, combatant);
  },

  speed: speedOf,
  stride: (_state, combatant) => speedOf(combatant),
  isHindered: () => false,
  isGrappling: inGrapple,
  moveRefusal(combatant) {
    if (inGrapple(combatant)) return `${combatant.name} cannot move in a grapple.`;
    return speedOf(combatant) === 0 ? `${combatant.name} carries too much to move.` : undefined;
  },
  attackRefusal: (_state, attacker, target) => attackRefusal(attacker, target),
  strike: (play, { attacker, target, kind }) => strike(play, attacker, target, kind),

  harm,
  // Ruling: a new character rolls 1d6 hp.
  newLife: (dice) => dice.roll(6),

  release: endGrapple,
  afterEdit(play, combatant, before) {
    if (combatant.armor !== before.armor && combatant.dents === before.dents) play.update(combatant, { dents: 0 });
    if (combatant.life === before.life) return;
    if (combatant.life === 0) harm(play, combatant, 0);
    else play.update(combatant, { down: false });
  },
  asSeen(state, foe) {
    const { dents, parrying, riposte, fired, holding, heldBy, magicDamage } = foe;
    return {
      ...{ dents, parrying, riposte, fired, holding, heldBy, magicDamage },
      ...(foe.creature && { naturalArmor: foe.naturalArmor }),
      ...(foe.creature && !foe.weapon && { naturalDie: foe.naturalDie, naturalLength: foe.naturalLength }),
      maxLife: isWarrior(foe) ? WARRIOR_HP : 1,
      strength: foe.strength && weaponOf(foe).mighty === true,
      magicArmor: foe.magicArmor + agilityArmor(state.settings, foe),
    };
  },

  weaponOf,
  figures,
  marks,
};
