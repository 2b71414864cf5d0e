import type { Ruleset } from './engine/ruleset.ts';
import type { RulesetId, TableState } from './engine/state.ts';
import { minimal } from './minimal/ruleset.ts';
import { trow } from './trow/ruleset.ts';

/** The one place that knows both. A table's combatants always have its ruleset's fields, which is what makes the cast safe. */
export const RULESETS = { minimal, trow } as unknown as Record<RulesetId, Ruleset>;

export const rulesOf = (state: Pick<TableState, 'table'>): Ruleset => RULESETS[state.table.ruleset];
