import { overlaps } from '../board/squares.ts';
import type { Combatant, Item } from '../engine/combatant.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { Scene } from '../engine/scenery.ts';
import { everyone, type RulesetId, type TableState } from '../engine/state.ts';
import { rulesOf } from '../rulesets.ts';
import { templateOf } from '../table/bestiary.ts';
import type { Sheet } from '../table/sheets.ts';

const OWN: Record<RulesetId, (sheet: Sheet) => object> = {
  minimal: ({ maxLife, attacks, magicArmor, magicDamage, creature, naturalArmor, naturalDie, naturalLength, ...sheet }) => ({
    ...{ hp: maxLife, attacks, magicArmor, magicDamage },
    specials: sheet.strength || sheet.agility ? ['strength', 'agility'].filter((special) => sheet[special]) : undefined,
    natural: creature && { armor: naturalArmor, die: naturalDie, length: naturalLength },
  }),
  trow: ({ maxLife, fighter, kobold, named, mounted, unhittable, blessed, slots, saveDice, rangedDice, creature, naturalCritical }) => ({
    ...{ hd: maxLife, fighter, kobold, named, mounted, unhittable, blessed, slots, saveDice, rangedDice },
    natural: creature && { critical: naturalCritical },
  }),
};

const itemEntry = (rules: Ruleset, { power, ...item }: Item): object => ({ ...item, [rules.weaponPower]: power });

function entryOf(state: TableState, one: Combatant, alone: boolean): object {
  const rules = rulesOf(state);
  const sheet = templateOf(state, one);
  const { heirloom, weapon, items, armor, shield, coins, speed, size, npc, morale, notes, color, reactions } = sheet;
  const moods = { now: one.disposition || undefined, low: sheet.whenLow, middling: sheet.whenMiddling, high: sheet.whenHigh };
  return {
    name: one.name,
    ...OWN[state.table.ruleset](sheet),
    weapon: heirloom?.[0] ? itemEntry(rules, heirloom[0]) : weapon,
    items: items?.map((item) => itemEntry(rules, item)),
    ...{ armor, shield, coins, speed, size, npc, morale, notes, icon: one.icon, color, reactions, hidden: one.hidden || undefined },
    conditions: one.conditions.length > 0 ? one.conditions : undefined,
    disposition: Object.values(moods).some(Boolean) ? moods : undefined,
    at: alone ? [one.x, one.y] : undefined,
  };
}

/** A scene's members as an encounter file, unhurt. Its map is not part of it. */
export function writeEncounter(state: TableState, { id, name, kind, width, height, notes }: Scene): string {
  const members = everyone(state).filter((one) => one.scene === id);
  const alone = (one: Combatant, index: number): boolean => !members.slice(0, index).some((other) => overlaps(one, other));
  const side = (of: string): object[] => members.flatMap((one, index) => (one.side === of ? entryOf(state, one, alone(one, index)) : []));
  const file = {
    name,
    ruleset: state.table.ruleset,
    scene: kind,
    width,
    height,
    notes: notes || undefined,
    party: side('party'),
    foes: side('foes'),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}
