export const BY_WEAPON = 6;

const ARMS = [
  'weapons?|wpn|(?:quarter)?staff|knife|knives',
  '(?:long|short|great|broad)?(?:sword|bow)s?|(?:battle|hand|great)?axes?|(?:war)?hammers?|crossbows?',
  '(?:spear|dagger|club|mace|flail|polearm|pole arm|halberd|javelin|lance|pike|trident|scimitar|sling|cudgel)s?',
  '(?:morning ?star|sabre|rapier|scythe|whip|glaive|maul|cutlass|pick)s?',
];
export const WEAPON = new RegExp(`\\b(?:${ARMS.join('|')})\\b`, 'i');

const ROLL = '(?:(\\d*)[dw](\\d+)|(\\d+) ?- ?(\\d+)(?![\\dd]))';
const TERM = new RegExp(`(?<![a-wyz\\d])${ROLL}|(?:by|as|per) weapon(?: type)?|(?<=^|or )weapon(?! ?\\()`, 'gi');
const ADDED_ROLL = new RegExp(`^ ?\\+ ?${ROLL}`, 'i');
/** "1d4 + 1 strength" adds no damage, but "1d6+1 sword" does. */
const MODIFIER = /^([+-])(\d+)(?![\dd])|^ ?([+-]) ?(\d+)(?![\dd]| ?(?!or\b|and\b|each|per\b|damage|points|hp|plus|by\b)[a-z])/i;
const NOT_DAMAGE = /^ ?(?:'|"|%|ft|feet|rounds?|rds?|turns?|hours?|days?|min|levels?|in \d|targets?|times|str|con\b|dex)/i;

const topOf = ([, count, faces, , high]: RegExpExecArray): number =>
  faces ? Number(count || 1) * Number(faces) : high ? Number(high) : BY_WEAPON;

/** The most that any one attack in the text can roll, if it names a roll or a weapon's damage. */
export function topDamageIn(text: string): number | undefined {
  const tops: number[] = [];
  let readTo = 0;
  for (const term of text.matchAll(TERM)) {
    if (term.index < readTo) continue;
    readTo = term.index + term[0].length;
    if (NOT_DAMAGE.test(text.slice(readTo))) continue;
    let top = topOf(term);
    for (;;) {
      const rest = text.slice(readTo);
      const [roll, modifier] = [ADDED_ROLL.exec(rest), MODIFIER.exec(rest)];
      if (roll && !NOT_DAMAGE.test(rest.slice(roll[0].length))) top += topOf(roll);
      else if (modifier && !roll) top += Number(`${modifier[1] ?? modifier[3]}${modifier[2] ?? modifier[4]}`);
      else break;
      readTo += (roll ?? modifier)?.[0].length ?? 0;
    }
    tops.push(top);
  }
  return tops.length > 0 ? Math.max(...tops) : undefined;
}

/** Damage with no roll: "1", "2 points", or an attack's "(1hp)". */
export function flatDamageIn(text: string): number | undefined {
  const amounts = [...text.matchAll(/(?:^|[(/])(\d+)(?= ?(?:$|[)/+,]|hp|p(?:oin)?ts?\b|damage|each|plus))/gi)].map((match) =>
    Number(match[1]),
  );
  return amounts.length > 0 ? Math.max(...amounts) : undefined;
}
