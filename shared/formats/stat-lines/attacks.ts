import { total } from '../../engine/dice.ts';
import { BY_WEAPON, flatDamageIn, topDamageIn, WEAPON } from './damage.ts';
import type { Assume, Fields } from './fields.ts';
import { quoted } from './tidy.ts';

/** Each is worked out only if the ruleset asks, so that only its assumptions are shown. */
export interface Attacks {
  count(): number;
  top(): number;
  armed: boolean;
}

const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const SAVE_AS = /(?:^| )(?:(?:F|M|MU|C|T|E|H|D)\d{1,2}|NM)$/;
const hasRoll = (text: string): boolean => topDamageIn(text) !== undefined;

/** The attacks themselves, without the remarks after them. */
function withoutRemarks(text: string): string {
  const [first = '', ...later] = text.replace(/\([^()]*\)/g, (aside) => aside.replaceAll(';', ',')).split(/; ?/);
  const remark = later.findIndex((clause) => !hasRoll(clause) || clause.split(' ').length > 3);
  return [first, ...(remark < 0 ? later : later.slice(0, remark))].join(', ');
}

/** Short lines put the damage after a number with no label: "AC 7 1d6/1d6 F2", "13hp, bite 1d6". */
function unlabelled({ ac, hd, hp, move, morale }: Fields): string {
  const after = [ac, hp, hd, move, morale].map((field) => {
    const rest = (field?.value ?? '').replace(/^\S+(?: ?[[(][^\])]*[\])])?(?: hit \w+| h[dp]\b)?[ ,]*/i, '');
    const [clause = ''] = rest.replace(/^(?:→ \S+|\S+ ?hp\b)[ ,]*/i, '').split(';');
    return /;/.test(field?.value.split(' ')[0] ?? '') && rest.split(' ').length > 3 ? '' : clause;
  });
  const [afterAc = ''] = after;
  // Between the AC and the save there is only ever damage, even with no roll.
  return (after.find(hasRoll) ?? (SAVE_AS.test(afterAc) ? afterAc : '')).replace(SAVE_AS, '');
}

/** "2 claws", "claw x2", "two claws", or else 1. */
function timesIn(part: string): number {
  const word = NUMBER_WORDS.indexOf(part.split(' ')[0]?.toLowerCase() ?? '');
  const digits = /^(\d+)(?: ?x|(?= (?![+-])|$))/i.exec(part) ?? /(?:^|[ (\d])x ?(\d+)(?![\dd])/i.exec(part);
  return digits ? Number(digits[1]) : word > 0 ? word : 1;
}

/** The parts of each alternative: "2 claws, 1 bite or breath" has two alternatives, and the first has two parts. */
function alternatives(text: string, divider: RegExp): string[][] {
  return text
    .replace(/\((?!x ?\d+\))[^()]*\)/gi, (aside) => (hasRoll(aside.slice(1)) ? ' (d6)' : ' '))
    .replace(/[[\]]|\S*\/ ?(?:day|round|rd|turn)\b/gi, '')
    .split(/ or /i)
    .map((option) => option.split(divider).flatMap((part) => part.trim() || []));
}

function countStated(text: string, assume: Assume): number {
  const varying = /^(\d+)(?: ?- ?\d+| to \d+|\/2\b|\/1$)(?![\dd])|^(\d*)d\d+$/i.exec(text);
  if (varying) {
    const count = /\/2/.test(varying[0]) ? Math.floor(Number(varying[1]) / 2) : Number(varying[1] || varying[2] || 1);
    assume(`Attacks ${quoted(text)} vary: the fewest is used.`);
    return count;
  }
  if (/^(?:none|nil|-)$/i.test(text)) return 0;
  if (/^\d+ attack/i.test(text)) return Number.parseInt(text, 10);
  const options = alternatives(
    text.replace(/^(\d+) ?\/ ?(?:round|rd)/i, '$1'),
    /[,/&]| and |\+(?= ?\d+ (?!to |melee|missile|ranged)\p{L}| ?[\p{L} ]+\(d6)/iu,
  ).map((parts) => {
    // In "3, claw/claw/bite" the words only spell the number out.
    if (/^\d+$/.test(parts[0] ?? '') && !/^\d+$/.test(parts[1] ?? '')) return Number(parts[0]);
    const rolled = parts.some(hasRoll);
    const attacks = parts.filter((part, index) => index === 0 || (!/^[+-]/.test(part) && (!rolled || hasRoll(part) || /^\d/.test(part))));
    return total(attacks.map(timesIn));
  });
  if (new Set(options).size > 1) assume(`Of attacks ${quoted(text)}, the choice with the most is used.`);
  return Math.max(...options);
}

function countByDamage(text: string): number {
  const times = (part: string): number => (/^\d+$|^\d+ (?:p|hp|dam)/.test(part) ? 1 : timesIn(part));
  return Math.max(...alternatives(text, /\/|,(?! then| plus)(?=[^,]*\d[d-]\d)/).map((parts) => total(parts.map(times))));
}

export function attacksOf(fields: Fields, assume: Assume): Attacks {
  const stated = withoutRemarks(fields.attacks?.value ?? '').replace(/^[+-]\d+,? (?=\S)/, '');
  const damage = withoutRemarks(fields.damage?.value ?? '').replace(SAVE_AS, '') || (hasRoll(stated) ? '' : unlabelled(fields));
  const armed = WEAPON.test(`${stated} ${damage}`.replace(/(?:breath|natural) weapons?/gi, ''));
  return {
    armed,
    count() {
      const listed = damage ? countByDamage(damage) : 1;
      if (!stated) {
        if (listed > 1) assume(`${quoted(damage)} is taken as ${listed} attacks.`);
        else assume('No number of attacks is given: 1 is used.');
        return listed;
      }
      const count = countStated(stated, assume);
      if (listed > count && count > 0) assume(`The damage lists ${listed} rolls, but the attacks stated are ${count}.`);
      return count;
    },
    top() {
      // A range that opens the attacks is how many there are.
      const described = stated.replace(/^\d+ ?- ?\d+(?![\dd])/, '');
      const top = topDamageIn(damage) ?? flatDamageIn(damage) ?? topDamageIn(described) ?? flatDamageIn(described.replace(/^[^(]*/, ''));
      if (top !== undefined) {
        if (top === BY_WEAPON && /weapon/i.test(damage || stated) && !/\d[d-]\d/.test(damage || stated))
          assume('Damage by weapon counts as 6.');
        return top;
      }
      const harmless = !armed && damage !== '';
      assume(harmless ? `Damage ${quoted(damage)} has no roll: it gets the least there is.` : 'No damage roll is given: it counts as 6.');
      return harmless ? 0 : BY_WEAPON;
    },
  };
}
