import type { Key, Mark } from './labels.ts';
import { dangles, isHeading, isNumbered, opensWithOtherField } from './lines.ts';
import { hasWords } from './tidy.ts';

/** The labels of one monster. */
export interface Run {
  marks: Mark[];
  /** Labels that came again, as in "AC 2 when curled up". */
  repeats: Mark[];
}

/** How many characters may lie between two fields of one monster: on a line, and down a block. */
const NEAR = 200;
const NEAR_IN_BLOCK = 600;
const SENTENCE_BREAK = /[^\s.]\.\s+\p{Lu}\p{Ll}/u;

const has = (marks: Mark[], key: Key): boolean => marks.some((mark) => mark.key === key);
const isVital = ({ key }: Mark): boolean => key === 'hd' || key === 'ac';
const isMonster = (marks: Mark[]): boolean => (has(marks, 'ac') && (has(marks, 'hd') || has(marks, 'hp'))) || marks.length >= 3;

/** The labels from one onward that read as one list: close together, and none twice. */
function listFrom(plain: string, ahead: Mark[], overWraps: boolean): Mark[] {
  const list = ahead.slice(0, 1);
  for (const next of ahead.slice(1)) {
    const last = list.at(-1) as Mark;
    if (has(list, next.key) || next.start - last.valueAt > 100) break;
    const gap = plain.slice(last.valueAt, next.start);
    const [line = '', below] = gap.split('\n');
    const wraps = dangles(line) || /^[a-z(+]/.test(below ?? '');
    if (SENTENCE_BREAK.test(gap) || (below !== undefined && !(overWraps && wraps))) break;
    list.push(next);
  }
  return list;
}

type Verdict = 'opens' | 'joins' | 'prose';

/** For the first label on a line. `gap` is the lines since the label before it, the last being the start of its own. */
function atLineStart(plain: string, run: Mark[], ahead: Mark[], gap: string[], distance: number): Verdict {
  const mark = ahead[0] as Mark;
  const onLine = listFrom(plain, ahead, false);
  const lead = gap.at(-1) ?? '';
  const carriesOn = dangles(gap.at(-2) ?? '');
  const repeated = onLine.some((one) => has(run, one.key));
  const vitalAgain = ahead.slice(0, 3).some((one) => isVital(one) && has(run, one.key));
  const headed = gap.slice(1, -1).some((line, above) => {
    const afterBlank = above > 0 && !hasWords(gap[above] ?? '');
    return afterBlank ? isHeading(line, true) : vitalAgain && !dangles(gap[above] ?? '') && isHeading(line, false);
  });
  if (!hasWords(lead) || opensWithOtherField(lead)) {
    const leads = isVital(mark) || mark.key === run[0]?.key || onLine.length > 1;
    if (headed || run.length === 0) return 'opens';
    if (has(run, mark.key)) return leads ? 'opens' : 'prose';
    if (repeated && !carriesOn && isMonster(onLine)) return 'opens';
    return distance <= NEAR_IN_BLOCK ? 'joins' : leads ? 'opens' : 'prose';
  }
  const named = isNumbered(lead) || (lead.length < 100 && /^[^,;(]*\p{L}[^,;]*: *$/u.test(lead));
  const fresh = named || !hasWords(gap.at(-2) ?? '') || (repeated && !carriesOn);
  if (run.length > 0 && !has(run, mark.key) && !fresh && distance <= NEAR) return 'joins';
  if (run.length > 0 && !has(run, mark.key) && named && carriesOn && !repeated) return 'joins';
  if (listFrom(plain, ahead, true).length > 1) return 'opens';
  return isVital(mark) && (named || isHeading(lead.trimEnd().replace(/[,.;]$/, ''), false)) ? 'opens' : 'prose';
}

/** Sorts labels into monsters. A label that comes again starts the next monster, unless it is only mentioned in passing. */
export function runsIn(plain: string, marks: Mark[]): Run[] {
  const runs: Run[] = [];
  for (const [index, mark] of marks.entries()) {
    const run = runs.at(-1);
    const held = run?.marks ?? [];
    const distance = mark.start - (held.at(-1)?.valueAt ?? 0);
    const gap = plain.slice(marks[index - 1]?.valueAt ?? 0, mark.start).split('\n');
    const ahead = marks.slice(index, index + 7);
    let verdict: Verdict;
    if (gap.length > 1 || index === 0) verdict = atLineStart(plain, held, ahead, gap, distance);
    else if (run && !has(held, mark.key) && distance <= NEAR) verdict = 'joins';
    else verdict = isMonster(listFrom(plain, ahead, true)) && (!run || isVital(mark) || mark.key === held[0]?.key) ? 'opens' : 'prose';

    if (verdict === 'opens') runs.push({ marks: [mark], repeats: [] });
    else if (verdict === 'joins') held.push(mark);
    else if (run && distance <= NEAR && !has(run.repeats, mark.key) && has(held, mark.key)) run.repeats.push(mark);
  }
  return runs;
}
