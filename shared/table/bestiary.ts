import * as z from 'zod';
import { command } from '../engine/action.ts';
import type { Combatant } from '../engine/combatant.ts';
import { id } from '../engine/fields.ts';
import { LIMITS } from '../engine/limits.ts';
import { find, type TableState } from '../engine/state.ts';
import { rulesOf } from '../rulesets.ts';
import { blankCombatant } from '../view/combatant.ts';
import { parseName } from './naming.ts';
import { membersRefusal } from './roster.ts';
import { cleanSheet, type Sheet } from './sheets.ts';

const LASTING = [
  ...['name', 'side', 'npc', 'icon', 'color', 'portrait', 'size', 'maxLife', 'creature', 'weapon', 'heirloom', 'armor', 'shield'],
  ...['items', 'coins', 'speed', 'notes', 'morale', 'whenLow', 'whenMiddling', 'whenHigh', 'reactions'],
];

/** What a copy of it would have: no wounds, no place and no part in a fight. Fields at their defaults are left out. */
export function templateOf(state: Pick<TableState, 'table'>, one: Combatant): Sheet {
  const rules = rulesOf(state);
  const [sheet, blank] = [one as Sheet, blankCombatant(rules) as Sheet];
  const fields = [...LASTING, ...rules.traits].filter((field) => JSON.stringify(sheet[field]) !== JSON.stringify(blank[field]));
  return {
    ...Object.fromEntries(fields.map((field) => [field, sheet[field]])),
    name: parseName(one.name).kind,
    side: one.side,
    maxLife: one.maxLife,
  };
}

/** A monster with the name of one that is already kept replaces it. */
export const keepBeasts = command(
  'keepBeasts',
  { sheets: z.array(z.record(z.string(), z.unknown())).min(1).max(LIMITS.beasts) },
  {
    impossible(state, { sheets }) {
      if (new Set([...Object.values(state.beasts), ...sheets].map((beast) => beast.name)).size > LIMITS.beasts)
        return `A table's bestiary holds at most ${LIMITS.beasts} monsters.`;
      return membersRefusal(
        state,
        sheets.map((sheet) => ({ sheet, count: 0 })),
      );
    },
    perform(play, { sheets }) {
      const { state } = play;
      for (const sheet of sheets.map((given) => cleanSheet(state, given))) {
        for (const beast of Object.values(state.beasts)) if (beast.name === sheet.name) play.remove('beasts', beast.id);
        play.add('beasts', rulesOf(state).combatant.parse({ side: 'foes', life: sheet.maxLife, ...sheet, id: play.newId() }) as Combatant);
      }
    },
  },
);

export const forgetBeast = command(
  'forgetBeast',
  { beast: id },
  {
    impossible: (state, { beast }) => (find(state.beasts, beast) ? undefined : 'That is no longer in the bestiary.'),
    perform: (play, { beast }) => play.remove('beasts', beast),
  },
);
