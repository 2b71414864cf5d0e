import type { Figure, Ruleset } from '../engine/ruleset.ts';
import { counted, those } from '../engine/words.ts';
import { savesAgainstDeath } from './death.ts';
import { acOf, shieldNeeds, TOUGH_HD, usesShield } from './defence.ts';
import { paceOf, weightCarried } from './load.ts';
import { poolOf } from './pool.ts';
import { saveDiceOf } from './save-dice.ts';
import { isUnconscious, type TrowCombatant } from './sheet.ts';
import { weaponOf } from './weapons.ts';

function attack(attacker: TrowCombatant): Figure {
  const weapon = weaponOf(attacker);
  const { dice, notes } = poolOf({ attacker, kind: weapon.ranged ? 'shot' : 'melee', momentum: false });
  const source = weapon.ranged ? 'ranged' : 'a die more from 6, 10 and 14 HD';
  const why = [`${weapon.name}, critical ${weapon.critical}`, source, ...notes].join(' · ');
  return { label: 'Attack', value: counted(dice, 'die', 'dice'), why };
}

function defence(one: TrowCombatant): Figure {
  const why = those(
    [true, one.armor === 'none' ? 'unarmored' : `${one.armor} armor`],
    [one.maxLife >= TOUGH_HD, `+1 from ${TOUGH_HD} HD`],
    [usesShield(one), `shield blocks on ${shieldNeeds(one)}+`],
  );
  return { label: 'AC', value: `${acOf(one)}`, why: why.join(' · ') };
}

function saves(one: TrowCombatant): Figure {
  const why = those(
    [true, one.saveDice ? 'as stated' : 'a player character has a die more from levels 4, 7, 10 and 13'],
    [one.kobold, '+1 against traps, breath and spells'],
    [!savesAgainstDeath(one), 'no save against death'],
  );
  return { label: 'Saves', value: counted(saveDiceOf(one), 'die', 'dice'), why: why.join(' · ') };
}

export const figures: Ruleset<TrowCombatant>['figures'] = (_state, one) => {
  const [die, why] = paceOf(one);
  return [
    attack(one),
    defence(one),
    { label: 'Load', value: `${weightCarried(one)}/${one.slots}`, why: 'weight carried, and slots: one for each point of Strength' },
    { label: 'Speed', value: die ? `d${die}` : 'none', why },
    saves(one),
  ];
};

export function marks(one: TrowCombatant): string[] {
  if (one.dead) return ['dead'];
  return those(
    [isUnconscious(one), 'unconscious'],
    [one.wounded, 'wounded'],
    [one.mounted, 'mounted'],
    [one.ensnared, 'ensnared'],
    [one.grappling, 'grappling'],
    [one.unloaded && weaponOf(one).reloads, 'unloaded'],
    [one.barred && weaponOf(one).spear, 'spear barred'],
    [one.reacted, 'turn spent'],
    [one.shieldBroken, 'broken shield'],
  );
}
