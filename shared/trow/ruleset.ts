import type { IntentOf } from '../engine/action.ts';
import { highest } from '../engine/dice.ts';
import { fall } from '../engine/fighters.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { bringRound, deathSave, harm, nameMonster, reachZero } from './death.ts';
import { TOUGH_HD, usesShield } from './defence.ts';
import { figures, marks } from './figures.ts';
import { GEAR, speedOf } from './load.ts';
import { MELEE_STEPS } from './pool.ts';
import { readiedShot, reload, spearFirst } from './reactions.ts';
import { rest } from './rest.ts';
import { callSave, getFree, save } from './saves.ts';
import { ownFields, type TrowCombatant, trowSchema } from './sheet.ts';
import { strike, weaponRefusal } from './strike.ts';
import { endTurn, nextRound, openFight, passOn } from './turns.ts';
import { WEAPONS, weaponOf } from './weapons.ts';

const actions = [reload, getFree, bringRound, callSave, rest, nameMonster] as const;
export type TrowIntent = IntentOf<typeof actions>;

export const trow: Ruleset<TrowCombatant> = {
  name: 'Trow',
  lifeUnit: 'HD',
  combatant: trowSchema,
  ownFields: Object.keys(ownFields),
  traits: ['fighter', 'kobold', 'named', 'mounted', 'unhittable', 'blessed', 'slots', 'saveDice', 'rangedDice', 'naturalCritical'],
  weapons: WEAPONS,
  weaponPower: 'critical',
  gear: GEAR,
  talents: ['fighter', 'kobold'],
  settings: [],
  actions,
  reactions: [readiedShot, spearFirst],
  prompts: { save, deathSave },

  claimsTurns: false,
  opening: ['partyMaySurprise', 'foesMaySurprise'],
  openFight,
  endTurn,
  passOn,
  nextRound,
  breakOff: (play, combatant) => play.update(combatant, { barred: false }),
  leaveFight: (play, combatant) => play.update(combatant, { reacted: false, barred: false, unloaded: false }),

  speed: speedOf,
  // Ruling: movement in a surprising side's free turn is not limited by speed.
  stride: (state, combatant) => (state.fight.round === 0 ? Infinity : speedOf(combatant)),
  isHindered: (combatant) => combatant.wounded,
  isGrappling: (combatant) => combatant.grappling,
  moveRefusal: (combatant) => (combatant.ensnared ? `${combatant.name} is ensnared, and cannot move.` : undefined),
  attackRefusal: (_state, attacker, target) => (target.dead ? `${target.name} is dead.` : weaponRefusal(attacker)),
  strike: (play, blow) => strike(play, blow),

  harm,
  newLife: () => 1,

  release() {},
  afterEdit(play, combatant, before) {
    // Ruling: regaining any HD heals the wound.
    if (combatant.life > before.life) play.update(combatant, { wounded: false, down: false, dead: false });
    else if (combatant.dead && !before.dead) fall(play, combatant);
    else if (combatant.life === 0 && before.life > 0) reachZero(play, combatant);
    if (!combatant.down) play.update(combatant, { dead: false });
  },
  asSeen(_state, foe) {
    const { mounted, dead, wounded, ensnared, grappling, unloaded, reacted, barred } = foe;
    const { ranged, thrown } = weaponOf(foe);
    const telling = [1, TOUGH_HD, ...(ranged ? [] : MELEE_STEPS)];
    return {
      ...{ mounted, dead, wounded, ensnared, grappling, unloaded, reacted, barred },
      ...(foe.creature && !foe.weapon && { naturalCritical: foe.naturalCritical }),
      ...((ranged || thrown) && { rangedDice: foe.rangedDice }),
      fighter: foe.fighter && usesShield(foe),
      maxLife: highest(telling.filter((step) => step <= foe.maxLife)),
    };
  },

  weaponOf,
  figures,
  marks,
};
