import type { RulesetId } from '../engine/state.ts';
import { memberSchema } from '../formats/member.ts';
import type { Sheet } from '../table/sheets.ts';
import { BEASTS } from './bestiary/beasts.ts';
import { FOLK } from './bestiary/folk.ts';
import { HORRORS } from './bestiary/horrors.ts';
import { UNDEAD } from './bestiary/undead.ts';

const built: Partial<Record<RulesetId, Sheet[]>> = {};

function build(ruleset: RulesetId): Sheet[] {
  const schema = memberSchema(ruleset, 'foes');
  return [...FOLK, ...BEASTS, ...UNDEAD, ...HORRORS]
    .sort((one, other) => (one.name < other.name ? -1 : 1))
    .map(({ minimal, trow, low, middling, high, ...common }) => {
      return schema.parse({ ...common, ...{ minimal, trow }[ruleset], disposition: { low, middling, high } }).sheet;
    });
}

/** The monsters that every table starts with, by name, each ready to add. The list is shared: copy a sheet to change it. */
export function bestiaryFor(ruleset: RulesetId): Sheet[] {
  built[ruleset] ??= build(ruleset);
  return built[ruleset];
}
