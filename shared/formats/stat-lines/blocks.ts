import { type Block, fieldsOf } from './fields.ts';
import { type Mark, marksIn } from './labels.ts';
import { dangles, isHeading, isNumbered, opensWithOtherField } from './lines.ts';
import { nameText } from './names.ts';
import { type Run, runsIn } from './runs.ts';
import { hasWords, plainText, quoted } from './tidy.ts';

/** How the text between two monsters is shared out: up to `tail` is the first one's, and from `lead` the second's. */
interface Share {
  tail: number;
  lead: number;
  /** Where the name's line ends, if it has a line of its own. */
  headingEnd?: number;
}

const lengthOf = (lines: string[]): number => lines.reduce((sum, line) => sum + line.length + 1, 0);

/** Where the next monster's name starts, when it shares a line with the last one's numbers. */
function breakIn(text: string): number {
  const from = Math.max(0, text.length - 100);
  const end = text.slice(from).replace(/[\s.,;:(-]+$/, '');
  const stop = [...end.matchAll(/[.;!?]\)?\s+/g)].at(-1);
  if (stop) return from + stop.index + stop[0].length;
  const name = end.search(/(?<=[\s,])(?:(?<=, )[\dd-]+ )?\p{Lu}\p{Ll}[\p{L}\s'-]*(?:\([\dd-]+\))?$/u);
  return name < 0 ? text.length : from + name;
}

/** Whether two monsters are in one paragraph, which may wrap just before or just after the second one's name. */
function runsOn([first = '', second, ...more]: string[]): boolean {
  if (second === undefined || more.length > 0) return second === undefined;
  if (!hasWords(second)) return /\. +\p{Lu}[^.]{1,60}: *$/u.test(first.slice(-80));
  return (
    !isNumbered(second) && /^[^.]{0,60}[\d)]\. +\S/.test(second) && (dangles(first) || !hasWords(first) || opensWithOtherField(second))
  );
}

/** A block from a book keeps its description. A lone stat line keeps only what plainly carries it on. */
function linesKept(lines: string[], fromBook: boolean): number {
  const stop = lines.findIndex((line, index) => {
    const above = lines[index - 1];
    if (above === undefined || !hasWords(line)) return false;
    if (fromBook) return above.trim() === '' && isHeading(line, true);
    if (opensWithOtherField(line)) return false;
    if (!hasWords(above) || isNumbered(line)) return true;
    return !dangles(above) && !/^(?:\s*[\p{Ll}\d([▶►•+/-]|special)/u.test(line);
  });
  return stop < 0 ? lines.length : stop;
}

function share(gap: string, before: 'nothing' | 'line' | 'book', more: boolean): Share {
  const lines = gap.split('\n');
  const first = before === 'nothing' ? 0 : 1;
  const last = lines.at(-1) ?? '';
  if (first && more && runsOn(lines)) return { tail: breakIn(gap), lead: breakIn(gap) };

  let lead = more ? lines.length - 1 : lines.length;
  let headingEnd: number | undefined;
  if (more && !hasWords(nameText(last))) {
    const opensParagraph = (index: number): boolean => index === 0 || !hasWords(lines[index - 1] ?? '');
    // The line just above may be the wrapped start of the stat line, with a comma or a field after the name.
    const bare = (line: string, index: number): string => (index === lead - 1 && !line.trimEnd().endsWith('.') ? nameText(line) : line);
    const heading = lines.findLastIndex(
      (line, index) => index >= first && index < lead && isHeading(bare(line, index), opensParagraph(index)),
    );
    if (heading >= 0) [lead, headingEnd] = [heading, lengthOf(lines.slice(0, heading + 1)) - 1];
    else if (before === 'nothing') while (lead > 0 && opensWithOtherField(lines[lead - 1] ?? '')) lead--;
  }
  const kept = first && linesKept(lines.slice(0, lead), before === 'book');
  const offset = (count: number): number => Math.min(gap.length, lengthOf(lines.slice(0, count)));
  return { tail: offset(kept), lead: offset(lead), headingEnd };
}

/** Running text as monsters, and as paragraphs that belong to none, in order. Every character is in one or the other. */
export function blocksIn(text: string): (Block | string)[] {
  const plain = plainText(text);
  const runs = runsIn(plain, marksIn(plain));
  const found: (Block | string)[] = [];
  let open: { run: Run; start: number; lead: string; headed: boolean } | undefined;
  for (const run of [...runs, undefined]) {
    const marks: Mark[] = open?.run.marks ?? [];
    const from = marks.at(-1)?.valueAt ?? 0;
    const to = run?.marks[0]?.start ?? plain.length;
    const tallStats = plain.slice(marks[0]?.start ?? 0, from).split('\n').length > 2;
    const tall = open?.headed || tallStats;
    const { tail, lead, headingEnd } = share(plain.slice(from, to), open ? (tall ? 'book' : 'line') : 'nothing', run !== undefined);
    if (open) {
      const assumptions = open.run.repeats
        .filter(({ start }) => start < from + tail)
        .map(({ start, valueAt }) => `${quoted(plain.slice(start, valueAt + 20).split(/[\n,;]/)[0] ?? '')} comes later and is not used.`);
      if (marks.some(({ key, start, valueAt }) => key === 'ac' && plain.slice(start, valueAt).includes('-')))
        assumptions.push('The dash after AC is not taken as a minus sign.');
      if (open.headed && !tallStats) assumptions.push('The name is taken from a line above.');
      const original = text.slice(open.start, from + tail).trim();
      found.push({ original, lead: open.lead, fields: fieldsOf(plain, marks, from + tail), assumptions });
    }
    for (const stray of text.slice(from + tail, from + lead).split(/\n[^\S\n]*\n/)) if (stray.trim()) found.push(stray.trim());
    const leadEnd = headingEnd === undefined ? to : from + headingEnd;
    open = run && { run, start: from + lead, lead: text.slice(from + lead, leadEnd), headed: headingEnd !== undefined };
  }
  return found;
}
