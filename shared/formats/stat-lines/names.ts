import { LIMITS } from '../../engine/limits.ts';
import type { Assume } from './fields.ts';
import { OTHER_LABEL } from './labels.ts';
import { opensWithOtherField } from './lines.ts';
import { cut, hasWords, oneLine, plainText, quoted, readable } from './tidy.ts';

export const NO_NAME = 'Unnamed monster';

const LIST_MARK = /^(?:[#>|•▶►·"+-]+ ?|\d{1,3}(?:-\d{1,3})?[a-z]?[.):] |name ?[:|] ?)+/i;
const HOW_MANY = '\\d{1,4}(?: ?- ?\\d{1,4}| to \\d{1,4})?|\\d{0,2}d\\d{1,3}(?: ?[+-] ?\\d{1,2})?';
const NUMBER_BEFORE = new RegExp(`^\\(?(${HOW_MANY})\\)? ?(?:x )?(?<= )(?=\\p{L})`, 'iu');
const NUMBER_AFTER = new RegExp(` ?(?:\\((?:x ?)?(${HOW_MANY})\\)| x ?(\\d{1,4}))$`, 'i');
/** The name is never further than this from the numbers. */
const LEAD_LENGTH = 400;

const trimmed = (text: string): string => text.replace(LIST_MARK, '').replace(/[ ,;:.|"([=-]+$/, '');
const isShort = (text: string): boolean => hasWords(text) && text.length <= LIMITS.nameLength && text.split(' ').length <= 7;

/** What stands before the numbers, without list marks or fields such as "AL C". */
export function nameText(plainLead: string): string {
  const text = oneLine(plainLead.slice(-LEAD_LENGTH));
  if (opensWithOtherField(text)) return '';
  const labels = [...text.matchAll(new RegExp(OTHER_LABEL, 'giu'))];
  const field = labels.find(({ index }) => index > 0 && /[,;:(] ?$/.test(text.slice(0, index)) && opensWithOtherField(text.slice(index)));
  return trimmed(text.slice(0, field?.index));
}

/** In a sentence, the name is what is in bold, else the last thing said before the numbers, else the first. */
function pickedOut(lead: string, text: string): string | undefined {
  const clauses = text.split(/[.;:!?] | - /).map(trimmed);
  const bold = [...lead.slice(-LEAD_LENGTH).matchAll(/\*\*([^*\n]{1,60})\*\*/g)].at(-1)?.[1];
  const guesses = [bold && trimmed(oneLine(plainText(bold))), /[.] *$/.test(lead.slice(-9)) ? '' : clauses.at(-1), clauses[0]];
  return guesses.find((guess) => guess && isShort(guess));
}

export function nameOf(lead: string, assume: Assume): { name: string; count?: number } {
  const whole = nameText(plainText(lead.slice(-LEAD_LENGTH)));
  if (!/\p{L}/u.test(whole)) {
    assume('No name is given.');
    return { name: NO_NAME };
  }
  let text = whole;
  if (!isShort(whole) || /[;:] |\p{Ll}{3}\. /u.test(whole)) {
    text = pickedOut(lead, whole) ?? (whole.split(' ').length > 12 ? NO_NAME : whole);
    assume(text === NO_NAME ? 'No name could be picked out of the text.' : `The name is a guess from ${quoted(whole)}.`);
  }
  const number = NUMBER_BEFORE.exec(text) ?? NUMBER_AFTER.exec(text);
  const bare = trimmed(number ? text.replace(number[0], '') : text) || text;
  // The plain text has lost the name's own apostrophes and dashes.
  const written = oneLine(readable(lead.slice(-LEAD_LENGTH)));
  const at = plainText(written).indexOf(bare);
  const name = cut(at < 0 ? bare : written.slice(at, at + bare.length), LIMITS.nameLength);
  if (bare.length > LIMITS.nameLength) assume(`The name is cut to ${LIMITS.nameLength} characters.`);

  const many = number?.[1] ?? number?.[2];
  if (many === undefined || many === '1') return { name };
  if (!/^\d+$/.test(many) || Number(many) === 0) {
    assume(`${many} appear: this is one of them.`);
    return { name };
  }
  const count = Math.min(Number(many), LIMITS.combatants);
  assume(count === Number(many) ? `${many} is taken as how many there are.` : `${many} is more than a table holds: ${count} is used.`);
  return { name, count };
}
