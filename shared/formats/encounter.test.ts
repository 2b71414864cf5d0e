import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SAMPLES } from '../content/samples.ts';
import { everyone } from '../engine/state.ts';
import { Keeper } from '../testing/keeper.ts';
import { BadInput } from './bad-input.ts';
import { ENCOUNTER_BYTES, readEncounter, readEncounterFile } from './encounter.ts';

const opened = (file: unknown) => everyone(new Keeper(readEncounter(file)).state);
const withFoe = (foe: object, ruleset = 'minimal') => ({
  ruleset,
  foes: [{ name: 'Warg', [ruleset === 'trow' ? 'hd' : 'hp']: 3, ...foe }],
});
const utf8 = (text: string) => new TextEncoder().encode(text);

function complaint(read: () => unknown): string {
  try {
    read();
  } catch (error) {
    if (error instanceof BadInput) return error.message;
    throw error;
  }
  return 'no complaint';
}

describe('fields', () => {
  test('a name and life are enough', () => {
    expect(readEncounter(withFoe({}))).toMatchObject({ name: 'An encounter', scene: { kind: 'gridded', width: 20, height: 14 } });
    expect(opened(withFoe({}))).toMatchObject([
      { name: 'Warg', side: 'foes', life: 3, weapon: '', armor: 'none', morale: 7, hidden: false },
    ]);
  });

  test('the common ones reach the sheet', () => {
    const same = {
      weapon: 'bow',
      armor: 'light',
      shield: true,
      coins: 9,
      speed: 8,
      size: 2,
      npc: true,
      morale: 9,
      hidden: true,
      notes: 'Old',
    };
    const items = ['rope', { name: 'idol', count: 2, weight: 'heavy' }];
    expect(opened(withFoe({ ...same, items, at: [3, 4], disposition: 'low' }))).toMatchObject([
      {
        ...same,
        x: 3,
        y: 4,
        disposition: 'low',
        items: [
          { name: 'rope', count: 1, weight: 1 },
          { name: 'idol', count: 2, weight: 4 },
        ],
      },
    ]);
  });

  test("so do each ruleset's own", () => {
    const minimal = { attacks: 2, specials: ['strength', 'agility'], natural: { armor: 1, die: 8, length: 'reach' } };
    expect(opened(withFoe(minimal))).toMatchObject([
      { attacks: 2, strength: true, agility: true, creature: true, naturalArmor: 1, naturalDie: 8, naturalLength: 'reach' },
    ]);
    const trow = {
      fighter: true,
      kobold: true,
      named: true,
      mounted: true,
      unhittable: true,
      blessed: true,
      slots: 12,
      saveDice: 3,
      rangedDice: 1,
    };
    expect(opened(withFoe({ ...trow, natural: { critical: 4 } }, 'trow'))).toMatchObject([{ ...trow, creature: true, naturalCritical: 4 }]);
  });

  test('names match whatever their case or spacing, and numbers and flags may be typed loosely', () => {
    const foe = { NAME: ' Warg ', HD: '3', Weapon: 'Hand-Axe', 'save dice': 2, shield: 'yes', speed: 'd8', items: 'SWORD', notes: null };
    expect(opened({ RuleSet: 'TROW', Foes: foe })).toMatchObject([
      { name: 'Warg', life: 3, weapon: 'hand axe', saveDice: 2, shield: true, speed: 8, items: [{ name: 'long sword' }], notes: '' },
    ]);
  });

  test('a board grows to hold everyone, unless its size is given', () => {
    expect(readEncounter(withFoe({ at: [40, 30], size: 2 })).scene).toMatchObject({ width: 43, height: 33 });
    expect(readEncounter({ ...withFoe({}), width: 5, height: 6 }).scene).toMatchObject({ width: 5, height: 6 });
  });

  test.each(Object.entries(SAMPLES))('the %s sample opens, with both sides', (_ruleset, sample) => {
    expect(new Set(opened(sample).map((one) => one.side))).toEqual(new Set(['party', 'foes']));
  });
});

test.each([
  [[], 'The file must be an object with fields, not a list.'],
  [{}, 'ruleset is missing.'],
  [{ ruleset: 'troll' }, 'ruleset: unknown ruleset "troll". Did you mean "trow"?'],
  [{ ruleset: 'trow', fos: [] }, 'The file: unknown field "fos". Did you mean "foes"?'],
  [{ ruleset: 'trow', party: [{ name: 'Asta', hd: 1 }, { name: 'Ulf' }] }, 'party 2 ("Ulf"), hd is missing.'],
  [{ ruleset: 'trow', party: { name: 'Ulf' } }, 'party 1 ("Ulf"), hd is missing.'],
  [withFoe({ hp: 0 }), 'foes 1 ("Warg"), hp must be a whole number from 1 to 9999, not 0.'],
  [withFoe({ hp: '2d6' }), 'foes 1 ("Warg"), hp must be a whole number from 1 to 9999, not "2d6".'],
  [withFoe({ hp: Number.NaN }), 'foes 1 ("Warg"), hp must be a whole number from 1 to 9999, not NaN.'],
  [withFoe({ HP: 4 }), 'foes 1 ("Warg") has "hp" twice.'],
  [withFoe({ armour: 'light' }), 'foes 1 ("Warg"): unknown field "armour". Did you mean "armor"?'],
  [withFoe({ hp: 3 }, 'trow'), 'foes 1 ("Warg"): unknown field "hp". Did you mean "hd"?'],
  [withFoe({ weapon: 'sord' }), 'foes 1 ("Warg"), weapon: unknown weapon "sord". Did you mean "sword"?'],
  [
    withFoe({ items: ['rope', 'tourch'] }),
    'foes 1 ("Warg"), items 2: unknown item "tourch". Did you mean "torch"? Otherwise give its "weight".',
  ],
  [withFoe({ natural: { die: 7 } }), 'foes 1 ("Warg"), natural, die must be one of 2, 3, 4, 6, 8, 10, 12, 20, not 7.'],
  [withFoe({ shield: { toString: 1 } }), 'foes 1 ("Warg"), shield must be true or false, not an object.'],
  [withFoe({ at: [1] }), 'foes 1 ("Warg"), at must be [x, y].'],
  [{ ...withFoe({ at: [4, 0], size: 2 }), width: 5 }, '"Warg" at [4, 0] is off the 5 by 14 board.'],
  [{ ...withFoe({ at: [1, 1], size: 2 }), party: [{ name: 'Odo', hp: 1, at: [2, 2] }] }, '"Warg" at [1, 1] stands on "Odo".'],
  [{ ...withFoe({ count: 17 }), width: 4, height: 4 }, 'The combatants cover 17 squares, and the 4 by 4 board has only 16.'],
  [{ ...withFoe({ count: 500 }), party: [{ name: 'Odo', hp: 1 }] }, 'This has 501 combatants, and a table holds at most 500.'],
])('%j is refused, with the cause and the place', (file, message) => {
  expect(complaint(() => readEncounter(file))).toBe(message);
});

test('any value in any field gives a table or a plain complaint', () => {
  const fields = [
    'name',
    'hp',
    'count',
    'at',
    'weapon',
    'items',
    'shield',
    'speed',
    'natural',
    'specials',
    'disposition',
    'conditions',
    'icon',
  ];
  const odd = fc.constantFrom({ toString: 0 }, [{ name: 'x', weight: { toString: 0 } }], 'constructor', '__proto__');
  const property = fc.property(fc.constantFrom(...fields), fc.oneof(fc.jsonValue(), odd), (field, value) => {
    expect(complaint(() => opened(withFoe({ [field]: value })))).toMatch(/^no complaint$|^foes 1/);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

describe('a file', () => {
  const text = '{"ruleset": "minimal", "foes": [{"name": "Þórr", "hp": 3}]}';
  const utf16 = (swap: boolean) => {
    const bytes = Buffer.from(`\uFEFF${text}`, 'utf16le');
    return swap ? bytes.swap16() : bytes;
  };

  test.each([
    ['UTF-8', utf8(text)],
    ['UTF-8 with a byte order mark', utf8(`\uFEFF${text}`)],
    ['UTF-16, little end first', utf16(false)],
    ['UTF-16, big end first', utf16(true)],
    [
      'JSON with comments, bare keys and trailing commas',
      utf8("// Act 1\r\n{ ruleset: 'minimal', /* one */ foes: [{ name: 'Þórr', hp: 3, },], }"),
    ],
  ])('may be %s', (_what, bytes) => {
    expect(readEncounterFile(bytes).members).toMatchObject([{ sheet: { name: 'Þórr', maxLife: 3 } }]);
  });

  test.each([
    ['empty', utf8(' \n'), 'The file is empty.'],
    ['Latin-1', Buffer.from(text, 'latin1'), 'not UTF-8'],
    ['broken JSON', utf8('{\n  "ruleset": "trow"\n  "foes": []\n}'), 'at 3:3 (line:column)'],
    ['too big', new Uint8Array(ENCOUNTER_BYTES + 1), 'at most 2 MB'],
    [
      'nested without end',
      utf8(`{ruleset: ${'['.repeat(20_000)}${']'.repeat(20_000)}}`),
      'ruleset must be the name of a ruleset, not a list.',
    ],
  ])('that is %s is refused', (_what, bytes, message) => {
    expect(complaint(() => readEncounterFile(bytes))).toContain(message);
  });
});
