import { signed } from '../../shared/engine/words.ts';
import type { MinimalEvent } from '../../shared/minimal/events.ts';
import { blowVerb, bold, die, does, harmDone, name, quietly, sideGoes, type Wording } from './line.tsx';

const SUNDERED = { brokeShield: 'breaks the shield', dentedArmor: 'sunders the armor' };

const withStrength = (bonus: number): string => (bonus ? ' + 1 Strength' : '');

export const minimalWording: Wording<MinimalEvent> = {
  initiativeRolled: ({ face, terms, result, first, surprise }) => ({
    tone: 'plain',
    head: bold(surprise ? sideGoes(first, 'surprises the foes', 'surprise the party') : sideGoes(first, 'goes first', 'go first')),
    detail: [die(face), terms.length > 0 ? ` ${signed(terms)} = ${result}` : ' for initiative'],
  }),
  struck({ who, target, kind, weapon, die: sides, face, terms, damage, effect }) {
    const rolled = [die(face, '', `d${sides}`), terms.length > 0 && ` ${signed(terms)}`, ` · ${weapon}, d${sides}`];
    if (effect === 'grappled') return does(who, [bold('grapples'), ' ', name(target)], [rolled, ' · a 4 with fists takes hold']);
    if (effect === 'slipped') return does(who, ['cannot get a hold on ', name(target)], rolled);
    const verb = kind === 'counterattack' ? 'strikes first at' : blowVerb(kind, damage);
    return does(who, [`${verb} `, name(target), harmDone(damage), effect && [' and ', bold(SUNDERED[effect])]], rolled);
  },
  parried: ({ who }) => does(who, 'parries', '+1 armor this round, +2 on the next blow'),
  struggled: ({ who, target, faces, bonuses, free }) =>
    does(
      who,
      [free ? 'breaks free of ' : 'cannot break free of ', name(target)],
      [die(faces[0]), withStrength(bonuses[0]), ' against ', die(faces[1]), withStrength(bonuses[1])],
    ),
  letGo: ({ who, target }) => does(who, ['lets go of ', name(target)]),
  slept: ({ who }) => does(who, 'sleeps, and wakes whole'),
  repaired: ({ who }) => quietly(who, 'has shield and armor repaired'),
};
