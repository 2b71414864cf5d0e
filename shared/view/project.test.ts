import { expect, test } from 'vitest';
import { minimalFight, minimalTable, trowTable } from '../testing/fight.ts';
import { viewFor } from './project.ts';

const secrets = { notes: 'MARKER', morale: 3, disposition: { now: 'low', low: 'MARKER', middling: 'MARKER', high: 'MARKER' } };
const pack = { items: [{ name: 'MARKER', weight: 1 }], coins: 77 };

test("a foe shows what one blow's arithmetic would, and nothing of its pack, notes, morale or disposition", () => {
  const table = minimalTable({
    foes: [{ name: 'Orc', hp: 17, weapon: 'axe', armor: 'heavy', shield: true, conditions: ['muddy'], ...secrets, ...pack }],
  });
  expect(table.seen('Orc')).toMatchObject({ weapon: 'axe', armor: 'heavy', shield: true, conditions: ['muddy'] });
  expect(table.seen('Orc')).toMatchObject({ items: [], coins: 0, morale: 7, disposition: '' });
  expect(JSON.stringify(table.view())).not.toMatch(/MARKER|:17\b/);
});

test("the party shows its own sheets, but not the GM's notes on them", () => {
  const table = minimalTable({ party: [{ name: 'Odo', hp: 17, items: ['rope'], coins: 77, specials: ['agility'], ...secrets }] });
  expect(table.seen('Odo')).toMatchObject({ life: 17, items: [{ name: 'rope' }], coins: 77, agility: true });
  expect(JSON.stringify(table.view())).not.toContain('MARKER');
});

test.each([
  [10, 'unhurt'],
  [9, 'hurt'],
  [6, 'hurt'],
  [5, 'badly hurt'],
  [1, 'badly hurt'],
])('a foe with %i of 10 is only "%s"', (life, health) => {
  const table = minimalTable({ foes: [{ name: 'Orc', hp: 10 }] }).edit('Orc', { life });
  expect(table.seen('Orc')).toMatchObject({ health, life: 6, maxLife: 6 });
});

test("the GM can show a foe's life", () => {
  const table = minimalTable({ foes: [{ name: 'Orc', hp: 10 }] }).edit('Orc', { life: 7, lifeShown: true });
  expect(table.seen('Orc')).toMatchObject({ life: 7, maxLife: 10 });
});

test('Strength shows only with a weapon that it helps', () => {
  const table = minimalTable({ foes: [{ name: 'Orc', hp: 5, weapon: 'sword', specials: ['strength'] }] });
  expect(table.seen('Orc')?.strength).toBe(false);
  expect(table.edit('Orc', { weapon: 'mace' }).seen('Orc')?.strength).toBe(true);
});

test('a Trow foe shows its mount and its shield, but not that it is unhittable, named or blessed', () => {
  const flags = { mounted: true, shield: true, fighter: true, unhittable: true, named: true, blessed: true };
  const table = trowTable({ foes: [{ name: 'Wight', hd: 9, ...flags }] });
  expect(table.seen('Wight')).toMatchObject({ ...flags, unhittable: false, named: false, blessed: false, maxLife: 6 });
});

test('a question to a foe shows only as waiting, and one to the party leaves out the rest of the action', () => {
  const sides = (party: string, foe: string) => ({
    party: [{ name: 'Odo', hp: 5, weapon: party }],
    foes: [{ name: 'Orc', hp: 5, weapon: foe }],
  });
  const theirs = minimalFight(sides('club', 'spear')).attack('Odo', 'Orc');
  expect(Object.values(theirs.view().prompts)).toMatchObject([{ type: 'waiting', who: '', kind: '' }]);
  const ours = minimalFight({ ...sides('spear', 'club'), first: 'foes' }).attack('Orc', 'Odo');
  expect(Object.values(ours.view().prompts)).toEqual([{ ...ours.prompt(), steps: [] }]);
});

test('the GM sees everything', () => {
  const { state } = minimalTable({ foes: [{ name: 'Orc', hp: 5, hidden: true, ...secrets }] });
  expect(viewFor('gm', state)).toEqual(state);
});
