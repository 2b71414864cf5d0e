import { OTHER_LABEL } from './labels.ts';
import { hasWords, oneLine } from './tidy.ts';

/** Whether a line stops in the middle of something, so that the next one carries on. */
export function dangles(line: string): boolean {
  const end = line.trimEnd().slice(-80);
  return (
    /(?:[,;/+&([]|\d-|(?<![a-z'])(?:or|and|by|plus|x|al|tt|sz|sv|sa|sd|save))$/i.test(end) || end.lastIndexOf('(') > end.lastIndexOf(')')
  );
}

/** Whether a line opens with a field such as "XP 20" or "Alignment: Chaotic", as "Treasure Golem" does not. */
export function opensWithOtherField(line: string): boolean {
  const text = oneLine(line.slice(0, 200)).replace(/^[^\p{L}\d%#]+/u, '');
  const label = OTHER_LABEL.exec(text);
  if (label?.index !== 0) return false;
  const rest = text.slice(label[0].length);
  return /^\.? ?(?:[:|=+\d]|$|[a-z]{1,2}(?!\p{L}))/iu.test(rest) || /^(?:[Aa]lignment|AL|[Ss]ave [Aa]s|Treasure Type)$/.test(label[0]);
}

const NOT_A_NAME =
  /^(?:stat|stats|statistics?|field|attribute|value|(?:tiny|small|medium|large|huge) (?:humanoid|beast|undead|monstrosity))\b/i;

/** Whether a line could be a monster's name on its own. */
export function isHeading(line: string, opensParagraph: boolean): boolean {
  if (line.length > 200 || !/\p{L}/u.test(line) || opensWithOtherField(line)) return false;
  const text = oneLine(line.replace(/[|#]/g, ' ')).replace(/^name ?:? /i, '');
  if (text.split(' ').length > 7 || NOT_A_NAME.test(text) || /[.,;!?]$|: .| (?:of|with|to|than|has|have|is|if|you)$/.test(text))
    return false;
  return opensParagraph ? hasWords(text) : /^(?:\d[\dd.)-]* ){0,2}[\p{Lu}\p{Lo}]/u.test(text);
}

export const isNumbered = (line: string): boolean => /^\s*\d{1,3}[.)] /.test(line);
