/** The fields that the conversion uses. */
export type Key = 'hd' | 'hp' | 'ac' | 'attacks' | 'damage' | 'move' | 'morale';

/** A label, and where its value starts. */
export interface Mark {
  key: Key;
  label: string;
  start: number;
  valueAt: number;
}

/** A space in these stands for any gap, since a PDF may wrap a label. */
const SPELLINGS: Record<Key, string> = {
  hd: 'hit dice|hit die|hitdice|hds?|h\\.d\\.',
  hp: 'hit points?|hits to kill|hps?|h\\.p\\.|htk',
  ac: 'armou?r class|armou?r|a?ac|dac|a\\.c\\.',
  attacks: '(?:(?:no\\.?|number|#) (?:of )?|#)(?:attacks?|atks?|atts?|at)|attacks?|attks?|atks?|atts?|at',
  damage: '(?:damage|dmg|dam)(?:/| per )att(?:acks?)?|damage|dmg|dam|dm|d',
  move: 'movement rate|move in inches|movement|move|mov|mve?|speed|spd',
  morale: 'morale|mor|ml|mrl',
};

/** Labels whose values are only kept as notes. Knowing them tells where the field before ends. */
const OTHER_SPELLINGS =
  'thac[0o]|to hit(?=:)|attack bonus|bab|ab|saving throws?|saves? as|saves?|svs?|st(?= \\d)|alignment|align|al|cl/xp|hde/xp|level/xp|' +
  'challenge level|xp value|xpv?|exp|(?:no\\.?|number|#) (?:appearing|encountered|app|enc)|na|treasure type|treasure|hoard class|tt|thc|' +
  'special (?:attacks?|defen[cs]es?|abilities)|special(?=:)|sa|sd|sp|magic resistance|mr|size|sz|intelligence|int|init|act|frequency|' +
  '% in lair|lair probability|psionic ability';

const gapped = (spellings: string): string => spellings.replaceAll(' ', '\\s{1,8}');
const KEYS = Object.keys(SPELLINGS) as Key[];
const WHOLE = KEYS.map((key) => [key, new RegExp(`^(?:${gapped(SPELLINGS[key])})[.:]?$`, 'i')] as const);
const ANY = KEYS.map((key) => gapped(SPELLINGS[key])).join('|');
const LABEL = new RegExp(`(?<![\\p{L}'#/])(?:${ANY})(?![\\p{L}'])`, 'giu');
const SEPARATOR = /^\.?[ ]*(?:([:=|]|-(?= ))[ |]*)?(?:\n\s*)?/;
/** As in "Armor 14, 3 Hit Dice, 13 hp". */
const NUMBER_FIRST = /(?<=(?:^|[,;:\n]) {0,8})[\d½][\d+/-]{0,6} ?(hd|hit dic?e|hp|hit points?|ac)(?= {0,8}(?:[,;.)\n]|each|ac ?\d|$))/gi;

export const OTHER_LABEL = new RegExp(`(?<![\\p{L}'])(?:${gapped(OTHER_SPELLINGS)})(?![\\p{L}'])`, 'iu');

const NUMBER = /^[[(+~-]?[\d½¼⅛¾⅓]|^\.\d/;
const NO_NUMBER = /^(?:varies|variable|special|see|nil|none|n\/a|\?|-|\[)/i;
const AN_ATTACK = /^(?:by |one |two |weapon|bite|claw|touch|[a-z -]{0,20}(?:\(|\d?d\d))/;
const WORDS_AS_VALUE: Record<Key, RegExp> = {
  hd: /^d\d/i,
  hp: /^d\d/i,
  ac: /^(?:as |like )?(?:unarmou?red|leather|chain|plate)/i,
  attacks: /^[\p{L}[(]/u,
  damage: /^[\p{L}[(]/u,
  move: /^(?:fly|swim|climb|burrow|walk|fl |sw |standard|normal)/i,
  morale: /^[a-z]+ \(\d/i,
};

export const keyOf = (label: string): Key | undefined => WHOLE.find(([, spelling]) => spelling.test(label))?.[0];

/** Many labels are also words, or parts of other fields: "at will", "half damage", "SV D 12", "Attack Dog". */
function isLabel(key: Key, label: string, before: string, separator: string, value: string): boolean {
  if (/special\s+$/i.test(before) && key === 'attacks') return false;
  if (/^(?:bonus|throw|roll)/i.test(value)) return false;
  const opensClause = /(?:^|[,;|\n])\s*$/.test(before);
  if (/^d$/i.test(label)) {
    const damage = /^(?:\d*d\d|\d+ ?-\s?\d|special|by weapon|weapon)/i.test(value);
    const apart = separator !== '' || (opensClause && /^(?:[1-3]-|\d+d)\d/i.test(value));
    return apart && !/(?:tt|type|treasure)\W*$/i.test(before) && (damage || (opensClause && /^[\p{L}\d]/u.test(value)));
  }
  if (/[:=|]/.test(separator)) return true;
  if (/^at$/i.test(label)) return /^\d+(?![\d'"]| ?f)/.test(value) && (opensClause || label === 'AT');
  if (/^(?:damage|attacks?|move(?:ment)?|speed|armou?r|morale|hit points?)$/.test(label) && /\p{L}{2} {1,3}$/u.test(before)) return false;
  if (/^(?:damage|attacks?)$/.test(label) && separator.startsWith('.')) return false;
  if (label === 'damage' && !opensClause && !/^(?:\d|d\d|by |special)/.test(value)) return false;
  if (NUMBER.test(value) || NO_NUMBER.test(value)) return true;
  if (/^attacks?$/.test(label)) return AN_ATTACK.test(value);
  if (/^(?:attack|dam|dm)$/i.test(label) && !/\d/.test(before.slice(before.lastIndexOf('\n') + 1))) return /^(?:d\d|by )/i.test(value);
  return WORDS_AS_VALUE[key].test(value);
}

/** Every label of a field that the conversion uses, in order. */
export function marksIn(plain: string): Mark[] {
  const marks: Mark[] = [];
  for (const { 0: label, index: start } of plain.matchAll(LABEL)) {
    const key = keyOf(label);
    const end = start + label.length;
    const separator = SEPARATOR.exec(plain.slice(end, end + 80))?.[0] ?? '';
    const valueAt = end + separator.length;
    const before = plain.slice(Math.max(0, start - 40), start);
    // A line that ends in "4 hp" has had its value.
    const spent = key === 'hp' && separator.includes('\n') && !separator.includes(':') && /(?:\(|\d )[\dd-]+ ?$|\d$/.test(before);
    const empty = separator.includes('\n') && /^[\p{L} .#]{2,20}:/u.test(plain.slice(valueAt, valueAt + 21));
    const counted = /^attacks?$/i.test(label) && !/^[:=\d]/.test(plain.slice(end, end + 3).trim()) && /(?<=[,;]\s)\d+\s$/.exec(before);
    if (counted) marks.push({ key: 'attacks', label, start: start - counted[0].length, valueAt: start - counted[0].length });
    else if (key && !spent && !empty && isLabel(key, label, before, separator, plain.slice(valueAt, valueAt + 30)))
      marks.push({ key, label, start, valueAt });
  }
  const valueStarts = new Set(marks.map((mark) => mark.valueAt));
  const labelEnds = new Set(marks.map((mark) => mark.start + mark.label.length));
  for (const { 0: field, 1: label = '', index: start } of plain.matchAll(NUMBER_FIRST)) {
    const key = keyOf(label);
    if (key && !valueStarts.has(start) && !labelEnds.has(start + field.length)) marks.push({ key, label, start, valueAt: start });
  }
  return marks.sort((one, other) => one.start - other.start);
}
