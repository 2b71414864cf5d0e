import type * as z from 'zod';
import type { Objection } from '../engine/action.ts';
import type { Combatant } from '../engine/combatant.ts';
import { complaint, patchOf } from '../engine/fields.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { TableState } from '../engine/state.ts';
import { rulesOf } from '../rulesets.ts';
import { isWeapon } from './gear.ts';

/** Some of a combatant's fields, by either ruleset. */
export type Sheet = Partial<Combatant> & Record<string, unknown>;

/** These point at other records or keep the engine's own books, so no edit sets them. */
const KEPT_BY_THE_RULES = ['id', 'order', 'scene', 'owner', 'met', 'unseen', 'track', 'quarry', 'engaged', 'holding', 'heldBy'];

const patchSchemas = new Map<Ruleset, z.ZodType<Sheet>>();

function patchSchemaOf(rules: Ruleset): z.ZodType<Sheet> {
  let schema = patchSchemas.get(rules);
  if (!schema) {
    const kept = KEPT_BY_THE_RULES.filter((field) => field in rules.combatant.shape).map((field) => [field, true]);
    schema = patchOf(rules.combatant.omit(Object.fromEntries(kept)));
    patchSchemas.set(rules, schema);
  }
  return schema;
}

export function sheetRefusal(state: TableState, sheet: unknown): Objection {
  const { data, error } = patchSchemaOf(rulesOf(state)).safeParse(sheet);
  if (error) return complaint(error);
  const kinds = [data.weapon, ...[...(data.items ?? []), ...(data.heirloom ?? [])].map((item) => item.like)];
  const unknown = kinds.find((kind) => kind && !isWeapon(state, kind));
  return unknown && `There is no weapon called "${unknown}".`;
}

/** For a sheet that has been checked. */
export const cleanSheet = (state: TableState, sheet: unknown): Sheet => patchSchemaOf(rulesOf(state)).parse(sheet);
