import { type Dice, total } from '../engine/dice.ts';

const MOST_DICE = 100;
const MOST_SIDES = 1000;
const TERM = /^\s*([+\-−]?)\s*(?:(\d{0,4})d(\d{1,5}|%)(?:(kh|kl|k|dl|dh)(\d{0,3}))?|(\d{1,6}))(?=$|[\s+\-−*x×#])/i;
const TIMES = /^\s*[*x×]\s*(\d{1,6})(?=$|[\s#])/i;

interface Term {
  sign: 1 | -1;
  count: number;
  /** With no sides it is a plain number, `count`. */
  sides: number;
  keep: number;
  lowest: boolean;
}

export interface Notation {
  terms: Term[];
  times: number;
  formula: string;
  /** Whatever words follow the dice. */
  label: string;
}

export interface Rolled {
  terms: { sign: 1 | -1; faces: number[]; dropped: number[]; amount: number }[];
  times: number;
  total: number;
}

function termOf([, sign, count, sides, keeping = '', how, plain]: RegExpExecArray): Term {
  const dice = Number(plain ?? (count || 1));
  const mode = keeping.toLowerCase();
  const keep = mode === '' ? dice : mode.startsWith('d') ? dice - Number(how || 1) : Number(how || 1);
  return {
    sign: sign && sign !== '+' ? -1 : 1,
    count: dice,
    sides: sides === '%' ? 100 : Number(sides ?? 0),
    keep,
    lowest: mode === 'kl' || mode === 'dh',
  };
}

/** Such as `2d6+1`, `d%`, `4d6kh3` or `3d6x10 gold`. What cannot be read gives a message. */
export function readNotation(text: string): Notation | string {
  const terms: Term[] = [];
  let rest = text;
  for (let found = TERM.exec(rest); found && (terms.length === 0 || found[1]); found = TERM.exec(rest)) {
    if (found[3] !== undefined && Number(found[3]) === 0) return 'A die needs at least one side.';
    terms.push(termOf(found));
    rest = rest.slice(found[0].length);
  }
  const times = TIMES.exec(rest);
  rest = rest.slice(times?.[0].length);
  const dice = terms.filter((term) => term.sides > 0);
  if (dice.length === 0 || /^\s*([+\-−*×/]|(\d*d|x\s*)\d)/i.test(rest)) return 'Write dice like 2d6+1, d20, d%, 4d6kh3 or 3d6x10.';
  if (total(dice.map((term) => term.count)) > MOST_DICE || dice.some((term) => term.sides > MOST_SIDES)) {
    return `A roll has at most ${MOST_DICE} dice, of up to ${MOST_SIDES} sides.`;
  }
  if (dice.some(({ keep, count }) => keep < 1 || keep > count)) return 'Keep at least one die, and no more than you roll.';
  return {
    terms,
    times: Number(times?.[1] ?? 1),
    formula: text.slice(0, text.length - rest.length).trim(),
    label: rest.replace(/^\s*#?/, '').trim(),
  };
}

export function rollNotation(dice: Dice, notation: Notation): Rolled {
  const terms = notation.terms.map(({ sign, count, sides, keep, lowest }) => {
    const faces = Array.from({ length: sides ? count : 0 }, () => dice.roll(sides));
    const sorted = faces.toSorted((a, b) => (lowest ? a - b : b - a));
    const kept = keep < count ? sorted.slice(0, keep) : faces;
    return { sign, faces: kept, dropped: sorted.slice(keep), amount: sides ? total(kept) : count };
  });
  return { terms, times: notation.times, total: total(terms.map(({ sign, amount }) => sign * amount)) * notation.times };
}
