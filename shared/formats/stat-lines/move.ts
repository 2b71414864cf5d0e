import { isAscending } from './defence.ts';
import type { Assume, Fields } from './fields.ts';
import { quoted } from './tidy.ts';

const USUAL_FEET = 120;
const FIGURE =
  /^([^\d;]{0,24})(\d+(?:\.\d+)?)(?![\dd]) ?(''|"|in(?:ch(?:es)?)?\b|'|ft|feet|m\b|met(?:er|re)s?)?\.?(?: ?\((\d+) ?(?:'|ft\.?|m)?\))?/i;
const PER_ROUND = /^ ?(?:\/|per |a )(?:round|rd|r\b)/i;

/** Basic Fantasy and the d20 games give a move per round, and are known by their labels. */
function bookCountsByRound({ ac, attacks, damage, move }: Fields, plain: string): boolean {
  const signs = [/^#at$/i.test(attacks?.label ?? ''), /^dam$/i.test(damage?.label ?? ''), /\bsv\b/i.test(plain)].filter(Boolean).length;
  if (signs === 3) return true;
  const longLabels = /^no\.? of/i.test(attacks?.label ?? '') || /\bsave\s+as\b|\binit\b/i.test(plain) || /^sp/i.test(move?.label ?? '');
  return isAscending(ac) && (signs >= 2 || longLabels || (signs === 1 && /^mv$/i.test(move?.label ?? '')));
}

/** Feet per turn, as B/X gives it. */
export function feetOf(fields: Fields, plain: string, assume: Assume): number {
  const text = fields.move?.value ?? '';
  const [read, mode = '', digits, unit = '', bracketed] = FIGURE.exec(text) ?? [];
  if (read === undefined) {
    const still = /^(?:nil|none|immobile|-$)/i.test(text);
    const fault = fields.move ? `Move ${quoted(text)} ${still ? 'is taken as none' : 'could not be read'}` : 'No move is given';
    assume(still ? `${fault}: it gets the slowest speed.` : `${fault}: ${USUAL_FEET}′ is used.`);
    return still ? 0 : USUAL_FEET;
  }
  const figure = Number(digits);
  const rest = text.slice(read.length);
  if (figure === 0) assume('It does not move: it gets the slowest speed.');
  if (/\p{L}/u.test(mode) || /^[^;]{0,16}(?<![\p{L}\dd])\d+(?![\dd])/u.test(rest))
    assume(`Of move ${quoted(text)}, the first figure is used.`);
  if (/^(?:''|"|in)/i.test(unit)) return figure * 10;

  const metric = /^m/i.test(unit);
  const feet = metric ? Math.round((figure * 10) / 3) : figure;
  if (metric) assume(`${figure} m is taken as ${feet}′.`);
  // B/X puts the round's third in brackets. Basic Fantasy puts a turning distance there, which is seldom over 10′.
  const hasThird = Number(bracketed) * 3 === figure;
  const byBook = bookCountsByRound(fields, plain) && !(hasThird && (figure > 30 || !isAscending(fields.ac)));
  if (PER_ROUND.test(rest) || (byBook && (unit !== '' || (figure >= 20 && figure % 10 === 0)))) {
    assume(`Move ${feet}′ is taken as per round, so ${feet * 3}′ a turn.`);
    return feet * 3;
  }
  if (unit !== '' || hasThird) {
    if (!hasThird && feet > 0 && feet < 60) assume(`Move ${feet}′ is taken as per turn. If it is per round, the speed is higher.`);
    return feet;
  }
  const meant = figure < 60 ? figure * 10 : figure;
  if (figure >= 30 && figure <= 60) assume(`Move ${figure} has no unit: it is taken as ${meant}′.`);
  return meant;
}
