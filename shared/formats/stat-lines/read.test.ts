import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BadInput } from '../bad-input.ts';
import { memberSchema } from '../member.ts';
import { type Converted, readStatLines, STAT_LINES_LENGTH } from './read.ts';

const RULESETS = ['minimal', 'trow'] as const;
const one = (text: string, ruleset: 'minimal' | 'trow' = 'minimal') => readStatLines(text, ruleset).sheets[0] as Converted;
const both = (fields: string) => RULESETS.map((ruleset) => one(`Elk: ${fields}`, ruleset).entry);

describe('the conversion', () => {
  test.each([
    ['1', 4, 1],
    ['2', 7, 2],
    ['3+1*', 12, 3],
    ['3 + 1', 12, 3],
    ['1-1', 3, 1],
    ['1–1', 3, 1],
    ['½', 2, 1],
    ['1/2', 2, 1],
    ['1/8', 1, 1],
    ['1½', 6, 1],
    ['0', 1, 1],
    ['12 (+10)', 42, 12],
    ['3 to 7', 11, 3],
    ['3-7', 11, 3],
    ['4+1 (19hp)', 19, 4],
    ['4 (hp 19)', 19, 4],
    ['4, 19 hp', 19, 4],
    ['3 to 5 (13/18/22hp)', 13, 3],
    ['1/2 (1d4 hit points)', 2, 1],
    ['1 hp', 1, 1],
    ['1-4 hp', 3, 1],
    ['1d4', 3, 1],
    ['3d8+3', 14, 3],
    ['special, hp 45', 45, 10],
    ['99999', 9999, 9999],
  ])('HD %s is %i hp, or %i HD', (dice, hp, hd) => expect(both(`HD ${dice}, AC 9`)).toMatchObject([{ hp }, { hd }]));

  test.each([
    ['9', 0, 'none'],
    ['8', 0, 'none'],
    ['7', 1, 'light'],
    ['5', 2, 'light'],
    ['4', 2, 'heavy'],
    ['0', 4, 'heavy'],
    ['-1', 5, 'heavy'],
    ['−8', 5, 'heavy'],
    ['10', 0, 'none'],
    ['11', 0, 'none'],
    ['12', 1, 'light'],
    ['15', 2, 'heavy'],
    ['6 [13]', 1, 'light'],
    ['16 (12)', 3, 'heavy'],
    ['as chain and shield', 2, 'heavy'],
  ])('AC %s is natural armor %i, or %s', (ac, natural, armor) => {
    expect(both(`HD 1, AC ${ac}`)).toMatchObject([{ natural: { armor: natural } }, { armor }]);
  });

  test.each([
    ['1', 4, 2],
    ['1d4', 4, 2],
    ['1d4+1', 6, 3],
    ['1d6-2', 4, 2],
    ['1-6', 6, 3],
    ['by weapon', 6, 3],
    ['1d4 or by weapon', 6, 3],
    ['2-7', 8, 3],
    ['2d4', 8, 3],
    ['1d8 + 1', 10, 4],
    ['d10', 10, 4],
    ['1d10+1', 12, 4],
    ['3d10', 12, 4],
    ['1d3/1d3/1d8', 8, 3],
    ['1d4 + 1d4 fire', 8, 3],
    ['1d4 + 1 strength', 4, 2],
    ['1d4 + sleep for 2d6 turns', 4, 2],
    ['special', 4, 2],
  ])('damage %s is a d%i, or critical %i', (damage, die, critical) => {
    expect(both(`HD 1, Dmg ${damage}`)).toMatchObject([{ natural: { die } }, { natural: { critical } }]);
  });

  test.each([
    ['3', 3, 'close'],
    ['2 claws/1 bite', 3, 'close'],
    ['2 claws + 1 bite + poison', 3, 'close'],
    ['3 (claw, claw, bite)', 3, 'close'],
    ['claw x2 (1d4) and bite (1d6)', 3, 'close'],
    ['two claws', 2, 'close'],
    ['[2 × claw (1d4), 1 × bite (2d8)] or breath weapon', 3, 'close'],
    ['1 × spear (1d6) or 1 × bow (1d6)', 1, 'combat'],
    ['1 weapon', 1, 'combat'],
    ['+2 bite 1d6', 1, 'close'],
    ['3/2', 1, 'close'],
    ['2-5', 2, 'close'],
    ['none', 1, 'close'],
    ['40', 20, 'close'],
  ])('attacks %s are %i, of %s length', (text, attacks, length) => {
    expect(one(`Elk: HD 1, Attacks ${text}`).entry).toMatchObject({ attacks, natural: { length } });
  });

  test.each([
    ['0', 4],
    ['6', 4],
    ["60'", 4],
    ["61'", 6],
    ['12', 6],
    ['12"', 6],
    ["12''", 6],
    ['120', 6],
    ["120' (40')", 6],
    ['120 ft.', 6],
    ["121'", 8],
    ['15', 8],
    ['30 (10)', 4],
    ["40' per round", 6],
    ['3"/18"', 4],
    ['36 m', 6],
  ])('move %s is a d%i', (move, speed) => expect(both(`HD 1, MV ${move}`)).toMatchObject([{ speed }, { speed }]));

  test.each([
    ["20'", 4],
    ["40'", 6],
    ["50'", 8],
    ["30' (10')", 6],
  ])("Basic Fantasy's move %s is a d%i", (move, speed) => {
    expect(one(`Elk: AC 13, HD 1, #At 1, Dam 1d4, Mv ${move}, Sv F1`).entry.speed).toBe(speed);
  });

  test.each([
    ['2', 2],
    ['12', 12],
    ['1', 2],
    ['15', 12],
    ['8 (10 with a chief)', 8],
    ['75%', 9],
    ['n/a', 7],
  ])('morale %s is %i', (text, morale) => expect(both(`HD 1, ML ${text}`)).toMatchObject([{ morale }, { morale }]));
});

test('a line that states everything needs no assumption, and is kept in the notes', () => {
  const original = "**Elk** AC 7, HD 2*, hp 9, #AT 1, D 1-6 + fear, MV 150' (50'), ML 5; hates bells";
  const notes = original.replaceAll('**', '');
  const entry = { name: 'Elk', hp: 9, attacks: 1, natural: { armor: 1, die: 6, length: 'close' }, speed: 8, morale: 5, notes };
  expect(readStatLines(original, 'minimal')).toEqual({ sheets: [{ original, assumptions: [], entry }], skipped: [] });
});

test.each([
  ['HD 1', /No name/, /No AC/, /No move/, /No morale/, /No hit points/, /No damage/, /No number of attacks/],
  ['1d6 Elk: HD 3 to 7, AC 16 (12)', /1d6 appear/, /"3 to 7", the first/, /16 \(12\), the first/, /ascending/],
  ['900 Elk: HD 1, AC: thick, ML 14', /500 is used/, /"thick" could not be read/, /12 is used/],
  ['Elk: HD 1, AC - 2', /not taken as a minus/],
  ["Elk: HD 1, MV 30'", /taken as per turn/],
  ['Elk: HD 1, AC 7, or AC 2 kneeling', /AC 2 kneeling" comes later/],
  [`${'E'.repeat(70)}: HD 1, AC 7; ${'and so on '.repeat(500)}`, /name is cut/, /first 4000 characters/],
])('what is assumed is said: %#', (text, ...said) => {
  for (const assumption of said) expect(one(text).assumptions.join('\n')).toMatch(assumption);
});

test.each([
  ['Bats, AC 6, #AT 1, Mv 18"', 'It has no Hit Dice (HD) or hit points (hp).'],
  ['Hydra: HD varies, AC 5', 'HD "varies" is not a number.'],
  ['A room with a well.', 'No stat line is here: a monster needs Hit Dice (HD) or hit points (hp).'],
])('%j is skipped, with what is missing', (text, why) => {
  expect(readStatLines(text, 'trow')).toEqual({ sheets: [], skipped: [{ text, why }] });
});

test('any text gives valid sheets, and every line of it comes back', () => {
  const words = 'HD AC hp #AT Att Dmg D MV ML XP Elk or x 0 1 12 99999999999999999999999 1d6 ½ 1-1 -3 / ( ) , ; : . | ** --- " \''.split(
    ' ',
  );
  const word = fc.oneof(
    { weight: 12, arbitrary: fc.constantFrom(...words, '\n', '\n', '\n\n', '\t', 'HD 2', 'AC 7') },
    fc.string({ unit: 'grapheme' }),
  );
  const texts = fc.tuple(fc.array(word, { size: 'medium' }), fc.constantFrom(' ', ' ', '', '|')).map(([parts, joint]) => parts.join(joint));
  const schemas = { minimal: memberSchema('minimal', 'foes'), trow: memberSchema('trow', 'foes') };
  const squeezed = (text: string) => text.replace(/[\s\u00ad\u200b\u2060]/g, '');
  let converted = 0;
  const property = fc.property(texts, fc.constantFrom(...RULESETS), (text, ruleset) => {
    const { sheets, skipped } = readStatLines(text, ruleset);
    for (const { entry } of sheets) expect(schemas[ruleset].safeParse(entry).error).toBeUndefined();
    converted += sheets.length;
    const back = squeezed([...sheets.map(({ original }) => original), ...skipped.map((part) => part.text)].join(''));
    for (const piece of text.split(/\s+/)) for (const character of squeezed(piece)) expect(back).toContain(character);
    expect(back.length).toBeGreaterThanOrEqual(squeezed(text).length);
  });
  fc.assert(property, { seed: 5, numRuns: 600 });
  expect(converted).toBeGreaterThan(100);
});

test.each([' ', '\n', '1', '(', '*', '<a ', '|', '"a",', 'Elk ', 'Elk\n', 'HD 1 ', 'AC 7 1d6+', 'XP 1\n', 'Elk | 1 | 2\n'])(
  'a long run of %j takes no undue time',
  (piece) => {
    const started = performance.now();
    readStatLines(`Elk: HD 1 AC 7 ${piece.repeat(200_000 / piece.length)} ML 7`, 'minimal');
    expect(performance.now() - started).toBeLessThan(4000);
  },
);

test('text over the limit is refused', () => {
  expect(() => readStatLines('x'.repeat(STAT_LINES_LENGTH + 1), 'trow')).toThrow(BadInput);
});
