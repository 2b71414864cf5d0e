import { type Key, type Mark, OTHER_LABEL } from './labels.ts';
import { dangles } from './lines.ts';
import { oneLine } from './tidy.ts';

export interface Field {
  label: string;
  value: string;
}
export type Fields = Partial<Record<Key, Field>>;

/** One monster's text, sorted but not yet understood. */
export interface Block {
  original: string;
  /** What stands before the numbers, as it was written. The name is in it. */
  lead: string;
  fields: Fields;
  assumptions: string[];
  /** For a row of a table, where the original does not read as a note. */
  notes?: string;
}

/** Says that something was assumed. */
export type Assume = (assumption: string) => void;

/** No value is this long, and whatever follows is still in the notes. */
export const VALUE_LENGTH = 300;

const OWN_LINE = /^\s*(?:$|[▶►•|>]|- \D|[\p{L} ./%]{2,30}:|\p{Lu}\p{Ll}*(?: \p{L}+){2})/u;

/** A value may wrap, but not into another field or a description. */
function unwrapped(text: string): string {
  const lines = text.split('\n');
  const end = lines.findIndex((line, index) => index > 0 && OWN_LINE.test(line) && !dangles(lines[index - 1] ?? ''));
  return oneLine((end < 0 ? lines : lines.slice(0, end)).join(' '));
}

function valueIn(text: string): string {
  const value = unwrapped(text);
  // "save or die" and "(save vs. poison)" are part of an attack, not the next field.
  const masked = value.replace(/\([^()]*\)|saves? (?:or|vs?|versus|for|against)\b/gi, (aside) => '~'.repeat(aside.length));
  const ends = [masked.search(OTHER_LABEL), masked.search(/(?<!\bvs|\bft)\. \p{Lu}|\|/u)].filter((end) => end > 0);
  return value.slice(0, Math.min(value.length, ...ends)).replace(/[ ,;.:([•·]+$/, '');
}

export function fieldsOf(plain: string, marks: Mark[], end: number): Fields {
  const fields: Fields = {};
  for (const [index, { key, label, valueAt }] of marks.entries()) {
    const until = Math.min(marks[index + 1]?.start ?? end, valueAt + VALUE_LENGTH);
    fields[key] = { label: oneLine(label), value: valueIn(plain.slice(valueAt, until)) };
  }
  return fields;
}
