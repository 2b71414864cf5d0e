import type { Assume, Fields } from './fields.ts';
import { quoted } from './tidy.ts';

/** At least one of `dice` and `hp` is there. */
export interface Life {
  dice?: number;
  modifier: number;
  hp?: number;
}

const FRACTIONS: Record<string, string> = { '½': ' 1/2', '¼': ' 1/4', '¾': ' 3/4', '⅓': ' 1/3', '⅛': ' 1/8' };
const HP = ' ?(?:hps?|hit points?|h\\.p\\.)(?![a-z])';
const HP_ALONE = new RegExp(`^(\\d*d\\d+(?:[+-]\\d+)?|\\d+(?: ?- ?\\d+)?)${HP}`, 'i');
const HP_BESIDE = new RegExp(`^[^;]{0,24}?(?<![\\dd+/,-])(\\d+(?:[/,] ?\\d+){0,12})${HP}(?! ?(?:per|/|a ))`, 'i');

/** Hit points may be a number, a roll, or one number for each of a group. */
function hitPoints(text: string, assume: Assume): number | undefined {
  const roll = /^(\d*)d(\d+)(?: ?([+-]) ?(\d+))?/i.exec(text);
  const range = /^(\d+) ?(?:-|to) ?(\d+)/i.exec(text);
  if (roll || range) {
    const mean = roll
      ? (Number(roll[1] || 1) * (Number(roll[2]) + 1)) / 2 + Number(`${roll[3] ?? ''}${roll[4] ?? 0}`)
      : (Number(range?.[1]) + Number(range?.[2])) / 2;
    assume(`Hit points of ${(roll ?? range)?.[0]} are taken as their average, ${Math.ceil(mean)}.`);
    return Math.ceil(mean);
  }
  const stated = /^[([]?(\d{1,3},\d{3}(?!\d)|\d+)([.,/] ?\d+(?![\dd]))?/.exec(text);
  if (stated?.[2]) assume(`Of the hit points ${quoted(text)}, the first is used.`);
  return stated?.[1] === undefined ? undefined : Number(stated[1].replace(',', ''));
}

function hitDice(text: string, assume: Assume): Life | undefined {
  const fraction = /^(?:(\d+) )?(1\/[2-8]|3\/4)(?![\d/])/.exec(text);
  if (fraction) {
    const [over = 1, under = 1] = (fraction[2] ?? '').split('/').map(Number);
    return { dice: Number(fraction[1] ?? 0) + over / under, modifier: 0 };
  }
  const [read, whole, faces, sign, amount, rolled] =
    /^[([]?(\d*\.\d+|0,\d+|\d+|(?=d\d))(?:d(\d+))?(?: ?([+-]) ?(\d+)(d\d+|-\d+)?)?/i.exec(text) ?? [];
  if (read === undefined) return undefined;
  const dice = Number(whole?.replace(',', '.') || 1);
  if (faces && dice === 1 && Number(faces) < 6) return { dice, modifier: 0, hp: hitPoints(text, assume) };
  if (faces) assume(`HD ${read} is taken as ${dice} Hit Dice, whatever their size.`);
  // "1-1" is a die less one, but "3-7" is a choice of sizes.
  const spread = sign === '-' && !faces && Number(amount) > dice;
  if (spread || /^ ?(?:to \d|or \d|\/ ?\d|\+(?! ?\d))|^,? \d+(?:[+-]\d)?(?:$|[ ,](?! ?h))/i.test(text.slice(read.length)))
    assume(`Of HD ${quoted(text)}, the first is used.`);
  if (rolled) assume(`The roll added to HD ${read} is left out.`);
  return { dice, modifier: sign && !spread && !rolled ? Number(sign + amount) : 0 };
}

export function lifeOf({ hd, hp }: Fields, assume: Assume): Life | undefined {
  const text = (hd?.value ?? '')
    .replace(/[½¼¾⅓⅛]/g, (glyph) => FRACTIONS[glyph] ?? '')
    .replace(/ +/g, ' ')
    .trim();
  const alone = HP_ALONE.exec(text)?.[1];
  const dice = alone === undefined ? hitDice(text, assume) : undefined;
  // A roll for hit points states none, so the Hit Dice come first.
  if (dice && /^\d*d\d/i.test(hp?.value ?? '')) return dice;
  const stated = hp?.value ?? alone ?? (dice && HP_BESIDE.exec(text)?.[1]);
  const points = (stated === undefined ? undefined : hitPoints(stated, assume)) ?? dice?.hp;
  if (hp && points === undefined) assume(`Hit points ${quoted(hp.value)} could not be read.`);
  return dice || points !== undefined ? { modifier: 0, ...dice, hp: points } : undefined;
}
