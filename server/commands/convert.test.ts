import { expect, test } from 'vitest';
import { readEncounter } from '../../shared/formats/encounter.ts';
import { longreach, scratchFile } from '../testing/cli.ts';

const BATS = 'Bats, AC 6, Mv 18"';
const LINES = `3 Fen Imps: HD 2 AC 7 1d6/1d6 MV 12\n${BATS}\n`;
const convert = (content: string | Uint8Array, ...options: string[]) =>
  longreach(['convert', scratchFile('lines.txt', content), ...options]);

test.each(['minimal', 'Trow'])('--json prints sheets that an encounter file for %s takes as they are', async (ruleset) => {
  const { out, error } = await convert(LINES, '--ruleset', ruleset, '--json');
  const { sheets, skipped, assumptions } = JSON.parse(out);
  expect(readEncounter({ ruleset, foes: sheets }).members).toMatchObject([{ count: 3, sheet: { name: 'Fen Imps', creature: true } }]);
  expect(skipped).toEqual([{ text: BATS, why: 'It has no Hit Dice (HD) or hit points (hp).' }]);
  expect(assumptions).toEqual([expect.arrayContaining(['No morale is given: 7 is used.'])]);
  expect(error).toBe('');
});

test('the report shows each sheet beside its original, and what was skipped', async () => {
  const { out } = await convert(Buffer.from(`\ufeff${LINES}`, 'utf16le'), '--ruleset', 'minimal');
  expect(out).toContain('Fen Imps × 3: 7 hp, armor 1, 2 attacks at d6 (close), speed d6, morale 7\n  from: 3 Fen Imps: HD 2');
  expect(out).toContain('  assumed: No morale is given');
  expect(out).toContain(`Skipped: ${BATS}`);
  expect(out).toContain('1 sheet, 1 skipped.');
});

test.each([
  ['Did you mean "trow"?', LINES, 'troll'],
  ['lines.txt: The file is empty.', ' \n', 'trow'],
  ['not UTF-8 text', new Uint8Array([0x89, 0x50, 0, 0xff]), 'trow'],
  ['larger than the limit of 1 MB', 'x'.repeat(1_000_001), 'trow'],
])('bad input exits 1 and says: %s', async (cause, content, ruleset) => {
  const { code, out, error } = await convert(content, '--ruleset', ruleset, '--json');
  expect({ code, out }).toEqual({ code: 1, out: '' });
  expect(error).toContain(cause);
  expect(error.trim().split('\n')).toHaveLength(1);
});

test('a missing file is named', async () => {
  const { code, error } = await longreach(['convert', 'nowhere.txt', '--ruleset', 'trow']);
  expect({ code, error }).toEqual({ code: 1, error: 'nowhere.txt: There is no such file.\n' });
});
