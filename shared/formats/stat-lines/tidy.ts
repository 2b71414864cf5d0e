const TAG = /<\/?[a-z][a-z\d]{0,9}(?:\s[^<>\n]{0,200})?\/?>|&nbsp;/gi;
const BREAKING_TAG = /(?<!\n)<(p|br|li|tr|h\d)\b/gi;
const LINK_TARGET = /(?<=\])\([#/h][^\s()]{0,200}\)/g;
const EMPHASIS = /(?<![\w*])(\*{1,3}|_{1,2})(?=\S)([^*_\n]{1,200})\1/g;

/** One kind of line end, and none of the invisible marks that PDFs and terminals leave inside words. */
export const visible = (text: string): string =>
  text.replace(/\r\n?|[\f\v\u0085\u2028\u2029]/g, '\n').replace(/[\u00ad\u200b\u2060\ufeff]|(?![\n\t])\p{Cc}\[[\d;]{0,12}m/gu, '');

/** HTML's paragraphs and lines, as text has them. */
export const withLineBreaks = (text: string): string =>
  text.replace(BREAKING_TAG, (tag, name: string) => (/^[ph]/i.test(name) ? `\n\n${tag}` : `\n${tag}`));

/** Plain spaces, dashes and quotes, and no markup. The length is kept, so a place in one text is the same place in the other. */
export function plainText(text: string): string {
  return text
    .replace(TAG, (tag) => ' '.repeat(tag.length))
    .replace(LINK_TARGET, (target) => ' '.repeat(target.length))
    .replace(/(?<=\d)\*(?=\d)|[×✕]/g, 'x')
    .replace(/[^\S\n]|[*_\\\p{Cc}](?<!\n)/gu, ' ')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[‘’′´`]/g, "'")
    .replace(/[“”„″]/g, '"')
    .replace(/⁄/g, '/')
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));
}

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();
export const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/** Cut to a length, and never through the middle of a character. */
export const cut = (text: string, most: number): string =>
  text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;

export const quoted = (text: string): string => `"${cut(oneLine(text), 60)}"`;

/** The text as a note: what it says, without its markup. */
export function readable(text: string): string {
  return text
    .replace(TAG, (tag) => (/^&|^<(?:br|t[dh])/i.test(tag) ? ' ' : ''))
    .replace(EMPHASIS, '$2')
    .split('\n')
    .filter(hasWords)
    .map((line) => oneLine(line.replaceAll('|', ' ')).replace(/^#+ /, ''))
    .join('\n');
}
