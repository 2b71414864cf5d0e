import { everyone, promptSchema, type RulesetId, type TableState } from '../engine/state.ts';
import { RULESETS } from '../rulesets.ts';
import { type Encounter, openTable } from '../table/new-table.ts';
import { DEFAULT_SCENE } from '../table/scene-setup.ts';
import type { Sheet } from '../table/sheets.ts';
import { chanceWith, seededDice } from './chance.ts';
import { firstBlow } from './first-blow.ts';
import { savePreview } from './previews.ts';

export interface Chart {
  ruleset: RulesetId;
  title: string;
  unit: 'damage' | 'percent';
  corner: string;
  columns: string[];
  rows: { label: string; values: number[] }[];
}

const LEVELS = Array.from({ length: 14 }, (_, index) => index + 1);
const WARRIOR = 6;

function duel(ruleset: RulesetId, hero: Sheet, foe: Sheet): Encounter {
  const members = [{ sheet: { ...hero, name: 'Hero', side: 'party' as const } }, { sheet: { ...foe, name: 'Foe', side: 'foes' as const } }];
  return { name: 'Duel', ruleset, scene: DEFAULT_SCENE, members };
}

function minimalDamage(): Chart {
  const armors = [0, 1, 2, 3, 4];
  const meanOf = (weapon: string, naturalArmor: number): number =>
    firstBlow(duel('minimal', { maxLife: WARRIOR, weapon }, { maxLife: 99, creature: true, naturalArmor })).mean;
  return {
    ...{ ruleset: 'minimal', title: "Mean damage of a Warrior's blow, by the target's armor", unit: 'damage', corner: 'Weapon' },
    columns: armors.map((armor) => `Armor ${armor}`),
    rows: ['', ...RULESETS.minimal.weapons.map(({ name }) => name)].map((weapon) => ({
      label: weapon || 'fists',
      values: armors.map((armor) => meanOf(weapon, armor)),
    })),
  };
}

/** AC 6 takes heavy armor and 4 HD. */
const BY_AC: [number, Sheet][] = [
  [3, { maxLife: 3, armor: 'none' }],
  [4, { maxLife: 3, armor: 'light' }],
  [5, { maxLife: 3, armor: 'heavy' }],
  [6, { maxLife: 4, armor: 'heavy' }],
];

function trowDamage(weapon: string): Chart {
  const targets = [false, true].flatMap((shield) => BY_AC.map(([ac, sheet]) => ({ ac, sheet: { ...sheet, shield, fighter: true } })));
  return {
    ...{
      ruleset: 'trow',
      title: `Mean damage a turn with a ${weapon}, as a percentage of one HD. The shield is a fighter's`,
      unit: 'percent',
      corner: 'Level',
    },
    columns: targets.map(({ ac, sheet }) => `AC ${ac}${sheet.shield ? ' + shield' : ''}`),
    rows: LEVELS.map((maxLife) => ({
      label: `${maxLife}`,
      values: targets.map(({ sheet }) => 100 * firstBlow(duel('trow', { maxLife, weapon }, sheet)).mean),
    })),
  };
}

function saveChance(maxLife: number, kobold: boolean, kind: string): number {
  const state: TableState = openTable(duel('trow', { maxLife, kobold }, { maxLife: 1 }), chanceWith(seededDice(0))).state;
  const prompt = { ...promptSchema.parse({ id: 'save', type: 'save', who: everyone(state)[0]?.id, kind }), steps: [] };
  return 100 * (savePreview(state, prompt).get('made') ?? 0);
}

function trowSaves(): Chart {
  return {
    ...{ ruleset: 'trow', title: "A player character's chance to save", unit: 'percent', corner: 'Level' },
    columns: ['Traps, breath, spells', 'The same, for a kobold', 'Paralysis, poison, death rays'],
    rows: LEVELS.map((level) => ({
      label: `${level}`,
      values: [saveChance(level, false, 'trap'), saveChance(level, true, 'trap'), saveChance(level, false, 'poison')],
    })),
  };
}

const CHARTS: Record<RulesetId, () => Chart[]> = {
  minimal: () => [minimalDamage()],
  trow: () => [...['dagger', 'long sword', 'greatsword'].map(trowDamage), trowSaves()],
};

/** Each figure comes from the real rules, with dice that branch. */
export const chartsFor = (ruleset: RulesetId): Chart[] => CHARTS[ruleset]();

export const figureIn = ({ unit }: Chart, value: number): string => (unit === 'percent' ? `${Math.round(value)}%` : value.toFixed(2));
