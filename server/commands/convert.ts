import type { RulesetId } from '../../shared/engine/state.ts';
import { counted } from '../../shared/engine/words.ts';
import { BadInput } from '../../shared/formats/bad-input.ts';
import { matching, unknownName } from '../../shared/formats/lenient.ts';
import { type Converted, type Entry, readStatLines, type Skipped, STAT_LINES_LENGTH } from '../../shared/formats/stat-lines/read.ts';
import { cut, oneLine } from '../../shared/formats/stat-lines/tidy.ts';
import { textOf } from '../../shared/formats/text.ts';
import { RULESETS } from '../../shared/rulesets.ts';
import { fromFile, type Output, print } from './files.ts';

function rulesetNamed(name: string): RulesetId {
  const known = Object.keys(RULESETS) as RulesetId[];
  const ruleset = matching(known, name);
  if (!ruleset) throw new BadInput(`--ruleset: ${unknownName('ruleset', name, known)}`);
  return ruleset;
}

function summary(entry: Entry): string {
  const own =
    'hp' in entry
      ? `${entry.hp} hp, armor ${entry.natural.armor}, ${counted(entry.attacks, 'attack')} at d${entry.natural.die} (${entry.natural.length})`
      : `${entry.hd} HD, ${entry.armor === 'none' ? 'no' : entry.armor} armor, critical ${entry.natural.critical}`;
  return `${entry.name}${entry.count ? ` × ${entry.count}` : ''}: ${own}, speed d${entry.speed}, morale ${entry.morale}`;
}

const excerpt = (text: string): string => cut(oneLine(text), 300);

const sheetLines = ({ entry, original, assumptions }: Converted): string[] => [
  summary(entry),
  `  from: ${excerpt(original)}`,
  ...assumptions.map((assumption) => `  assumed: ${assumption}`),
  '',
];

const skippedLines = ({ text, why }: Skipped): string[] => [`Skipped: ${excerpt(text)}`, `  why: ${why}`, ''];

export async function convert(file: string, options: Output & { ruleset: string }): Promise<void> {
  const ruleset = rulesetNamed(options.ruleset);
  const { sheets, skipped } = await fromFile(file, STAT_LINES_LENGTH, (bytes) => {
    const text = textOf(bytes);
    if (text.trim() === '') throw new BadInput('The file is empty.');
    return readStatLines(text, ruleset);
  });
  const value = { sheets: sheets.map(({ entry }) => entry), skipped, assumptions: sheets.map(({ assumptions }) => assumptions) };
  print(options, value, () => [
    ...sheets.flatMap(sheetLines),
    ...skipped.flatMap(skippedLines),
    `${counted(sheets.length, 'sheet')}, ${skipped.length} skipped.`,
  ]);
}
