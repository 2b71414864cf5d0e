import { LIMITS } from '../../engine/limits.ts';
import type { RulesetId } from '../../engine/state.ts';
import { BadInput } from '../bad-input.ts';
import { attacksOf } from './attacks.ts';
import { blocksIn } from './blocks.ts';
import { convertNumbers, type Numbers } from './conversion.ts';
import { descendingAc, moraleOf } from './defence.ts';
import type { Assume, Block } from './fields.ts';
import { lifeOf } from './life.ts';
import { feetOf } from './move.ts';
import { nameOf } from './names.ts';
import { tablesIn } from './tables.ts';
import { cut, plainText, quoted, readable, visible, withLineBreaks } from './tidy.ts';

/** In characters. A whole book of monsters is a few hundred thousand. */
export const STAT_LINES_LENGTH = 1_000_000;

/** A member of an encounter file's `foes`. */
export type Entry = { name: string; count?: number; notes: string } & Numbers;

export interface Converted {
  original: string;
  assumptions: string[];
  entry: Entry;
}

export interface Skipped {
  text: string;
  why: string;
}

export interface StatLines {
  sheets: Converted[];
  skipped: Skipped[];
}

function convertBlock(block: Block, ruleset: RulesetId): Converted | Skipped {
  const { original, fields } = block;
  const assumptions: string[] = [];
  const assume: Assume = (assumption) => assumptions.push(assumption);
  const naming = nameOf(block.lead, assume);
  const life = lifeOf(fields, assume);
  if (!life) {
    const unread = fields.hd ?? fields.hp;
    const why = unread ? `${unread.label} ${quoted(unread.value)} is not a number.` : 'It has no Hit Dice (HD) or hit points (hp).';
    return { text: original, why };
  }
  const ac = descendingAc(fields.ac, assume);
  const feet = feetOf(fields, plainText(original), assume);
  const morale = moraleOf(fields.morale, assume);
  const numbers = convertNumbers({ life, ac, feet, morale, attacks: attacksOf(fields, assume) }, ruleset, assume);
  // The conversion loses detail even where it understands, so the notes keep everything.
  const notes = readable(block.notes ?? original);
  if (notes.length > LIMITS.notesLength) assume(`The notes hold only the first ${LIMITS.notesLength} characters of the text.`);
  const entry = { ...naming, ...numbers, notes: cut(notes, LIMITS.notesLength) };
  return { original, assumptions: [...assumptions, ...block.assumptions], entry };
}

/** Reads monsters from another old-school book. All of the text comes back, beside a sheet or with why it gave none. */
export function readStatLines(text: string, ruleset: RulesetId): StatLines {
  if (text.length > STAT_LINES_LENGTH)
    throw new BadInput(`This is longer than the limit of ${STAT_LINES_LENGTH.toLocaleString('en')} characters. Convert it in parts.`);
  const read: StatLines = { sheets: [], skipped: [] };
  for (const part of tablesIn(visible(text)).flatMap((part) => (typeof part === 'string' ? blocksIn(withLineBreaks(part)) : [part]))) {
    const result =
      typeof part === 'string'
        ? { text: part, why: 'No stat line is here: a monster needs Hit Dice (HD) or hit points (hp).' }
        : convertBlock(part, ruleset);
    if ('entry' in result) read.sheets.push(result);
    else read.skipped.push(result);
  }
  return read;
}
