import { describe, expect, test } from 'vitest';
import { readEncounter } from '../formats/encounter.ts';
import { sheetRefusal } from '../table/sheets.ts';
import { Keeper } from '../testing/keeper.ts';
import { bestiaryFor } from './bestiary.ts';

describe.each(['minimal', 'trow'] as const)('in %s', (ruleset) => {
  const sheets = bestiaryFor(ruleset);
  const { state } = new Keeper(readEncounter({ ruleset }));

  test.each(sheets)('$name is a whole sheet that a table accepts', (sheet) => {
    expect(sheetRefusal(state, sheet)).toBeUndefined();
    expect(sheet.side).toBe('foes');
    for (const field of ['maxLife', 'icon', 'size', 'speed', 'morale', 'notes']) expect(sheet[field], field).toBeTruthy();
    expect(sheet.creature || sheet.weapon).toBeTruthy();
  });

  test('there are three dozen or more, and no two share a name or any words of disposition', () => {
    const words = sheets.flatMap(({ name, whenLow, whenMiddling, whenHigh }) => [name, whenLow, whenMiddling, whenHigh]);
    expect(sheets.length).toBeGreaterThanOrEqual(36);
    expect(new Set(words.filter(Boolean)).size).toBe(sheets.length * 4);
  });

  test('it is built once', () => expect(bestiaryFor(ruleset)).toBe(sheets));
});

test('a Minimal sword can hurt every monster', () => {
  for (const { name, naturalArmor = 0 } of bestiaryFor('minimal')) expect(naturalArmor, name).toBeLessThan(6);
});
