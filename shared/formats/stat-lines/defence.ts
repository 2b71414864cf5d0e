import type { Assume, Field } from './fields.ts';
import { quoted } from './tidy.ts';

const UNARMORED = 9;
const USUAL_MORALE = 7;
const WORN: [RegExp, number][] = [
  [/^(?:as |like )?plate/i, 3],
  [/^(?:as |like )?chain/i, 5],
  [/^(?:as |like )?leather/i, 7],
  [/^(?:as |like )?(?:unarmou?red|none)/i, UNARMORED],
];

const firstAc = (field?: Field): number => Number(/^[[(]?(-? ?\d+)(?![\dd])/.exec(field?.value ?? '')?.[1]?.replace(' ', ''));
export const isAscending = (field?: Field): boolean => firstAc(field) >= 10;

/** The AC as B/X counts it, down from 9. */
export function descendingAc(field: Field | undefined, assume: Assume): number {
  const ac = firstAc(field);
  const text = field?.value ?? '';
  if (Number.isNaN(ac)) {
    const worn = WORN.find(([armor]) => armor.test(text))?.[1];
    if (worn === undefined) {
      assume(`${field ? `AC ${quoted(text)} could not be read` : 'No AC is given'}: it is taken as unarmored.`);
      return UNARMORED;
    }
    const total = worn - (/shield/i.test(text) ? 1 : 0);
    assume(`AC ${quoted(text)} is taken as ${total}.`);
    return total;
  }
  const second = /^-?\d+(?: ?[[(]-?\d+[\])]| ?(?:\/|-|or|to) ?-?\d+(?![\dd])|(?:,? -?\d+)+$)/.exec(text);
  if (second) assume(`Of AC ${second[0]}, the first is used.`);
  if (!isAscending(field)) return ac;
  assume(`AC ${ac} is ascending: it counts as ${19 - ac}.`);
  return 19 - ac;
}

export function moraleOf(field: Field | undefined, assume: Assume): number {
  const text = field?.value ?? '';
  const [, word, digits, percent] = /^(?:([a-z]+) ?\()?(\d+)(?![\dd])( ?%)?/i.exec(text) ?? [];
  if (digits === undefined) {
    assume(`${field ? `Morale ${quoted(text)} could not be read` : 'No morale is given'}: ${USUAL_MORALE} is used.`);
    return USUAL_MORALE;
  }
  // "Steady (11-12)" is the second edition's, out of 20.
  const outOf = percent ? 100 : word ? 20 : 12;
  const morale = Math.min(12, Math.max(2, Math.round((Number(digits) * 12) / outOf)));
  if (outOf !== 12) assume(`Morale ${quoted(text)} is taken as out of ${outOf}: ${morale} is used.`);
  else if (morale !== Number(digits)) assume(`Morale runs from 2 to 12: ${morale} is used for ${quoted(digits)}.`);
  else if (/^\d+ ?(?:[-/(]|or|to) ?\d/.test(text)) assume(`Of morale ${quoted(text)}, the first is used.`);
  return morale;
}
