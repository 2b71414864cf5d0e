import type { Figure, Ruleset } from '../engine/ruleset.ts';
import { counted, signed, summed, those } from '../engine/words.ts';
import { ARMOR_CAP, armorOf, armorTerms } from './armor.ts';
import { loadOf, speedOf, weightCarried } from './load.ts';
import { isWarrior, type MinimalCombatant, WARRIOR_HP } from './sheet.ts';
import { damageBonuses } from './strike.ts';
import { damageDie, HEAVY, weaponOf } from './weapons.ts';

function attack(combatant: MinimalCombatant): Figure {
  const weapon = weaponOf(combatant);
  const die = damageDie(combatant);
  const notes = those(
    [true, `${weapon.name}, ${weapon.ranged ? 'ranged' : weapon.length}`],
    [die < weapon.die, `a d${weapon.die} in a Warrior's hands`],
    [weapon.sunders, 'sunders'],
    [weapon.parries, 'parries'],
    [weapon.thrown, 'can be thrown'],
    [weapon.twoHands, 'two hands'],
  );
  return { label: 'Damage', value: `d${die} ${signed(damageBonuses(combatant))}`.trim(), why: notes.join(' · ') };
}

function load(combatant: MinimalCombatant): Figure {
  const carried = `as much as ${counted(weightCarried(combatant), 'normal item')}; every full ${HEAVY} make 1`;
  return { label: 'Load', value: `${loadOf(combatant)}`, why: combatant.strength ? `${carried}, less 1 for Strength` : carried };
}

function speed(combatant: MinimalCombatant): Figure {
  const die = speedOf(combatant);
  const gait = { 0: 'load 3 or more cannot move', 4: 'load 1 or 2 walks', 6: 'load 0 runs', 8: 'load 0 leaps, with Agility' }[die];
  return { label: 'Speed', value: die ? `d${die}` : 'none', why: combatant.speed ? 'as stated' : `${gait}` };
}

export const figures: Ruleset<MinimalCombatant>['figures'] = ({ settings }, combatant) => {
  const armor = armorOf(settings, combatant);
  const cap = !combatant.creature && armor === ARMOR_CAP ? `, and never more than ${ARMOR_CAP}` : '';
  const rank = isWarrior(combatant) ? 'Warrior' : 'none';
  return [
    attack(combatant),
    { label: 'Armor', value: `${armor}`, why: (summed(armorTerms(settings, combatant)) || 'unarmored') + cap },
    load(combatant),
    speed(combatant),
    ...(combatant.creature ? [] : [{ label: 'Rank', value: rank, why: `a Warrior has ${WARRIOR_HP} or more maximum hp` }]),
  ];
};

export function marks(one: MinimalCombatant): string[] {
  return those(
    [one.down, 'down'],
    [one.parrying, 'parrying'],
    [one.riposte && !one.parrying, '+2 next blow'],
    [one.holding, 'holding'],
    [one.heldBy, 'held'],
    [one.shieldBroken, 'broken shield'],
    [one.dents, 'sundered armor'],
  );
}
