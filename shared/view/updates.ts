import type { Change, Fields } from '../engine/change.ts';
import type { Audience } from '../engine/events.ts';
import { find, type Records, type Singles, type TableState } from '../engine/state.ts';
import { plainFieldsForTable } from './combatant.ts';
import { MAPS, mapFor, recordFor, SINGLES, singleFor } from './project.ts';

/** Somewhere that keeps a copy of a view, and finds for itself what is new in what it is handed. */
export interface ViewCopy {
  setSingle(part: keyof Singles, record: object): void;
  /** With no record, removes it. */
  setRecord(part: keyof Records, id: string, record: object | undefined): void;
  setMap(part: keyof Records, records: Record<string, object>): void;
  /** A short cut for a record that it has. It says whether it did have it. */
  setFields?(part: keyof Records, id: string, fields: Fields): boolean;
}

export function projectAll(copy: ViewCopy, audience: Audience, state: TableState): void {
  for (const part of SINGLES) copy.setSingle(part, singleFor(audience, state, part));
  for (const part of MAPS) copy.setMap(part, mapFor(audience, state, part));
}

/** These decide what is seen of everything else. */
function changesAllViews({ part, from, to }: Change): boolean {
  if (part === 'doors') return Boolean(from?.secret || to?.secret);
  return part === 'settings' || part === 'scenes' || (part === 'table' && to?.scene !== undefined);
}

/** Most changes are to a few fields that each audience sees as they are or not at all, and need no whole view of their combatant. */
function fieldsAsSeen(audience: Audience, state: TableState, { id, from, to }: Change): Fields | undefined {
  const combatant = from && to && find(state.combatants, id as string);
  if (!combatant) return undefined;
  return audience === 'gm' ? to : plainFieldsForTable(state, combatant, to);
}

/** Costs what the changes touched, not the size of the table. */
export function projectChanges(copy: ViewCopy, audience: Audience, state: TableState, changes: Change[]): void {
  if (audience === 'table' && changes.some(changesAllViews)) {
    projectAll(copy, audience, state);
    return;
  }
  let copiedWhole: Set<string> | undefined;
  const stale = { fight: false, prompts: false, chunks: false };
  for (const change of changes) {
    const { part, id } = change;
    if (part === 'fight') stale.fight = true;
    else if (part === 'prompts') stale.prompts = true;
    else if (id === undefined) copy.setSingle(part as keyof Singles, singleFor(audience, state, part as keyof Singles));
    else if (!copiedWhole?.has(id)) {
      const fields = part === 'combatants' && fieldsAsSeen(audience, state, change);
      if (fields && copy.setFields?.(part, id, fields)) continue;
      copiedWhole = (copiedWhole ?? new Set<string>()).add(id);
      copy.setRecord(part as keyof Records, id, recordFor(audience, state, part as keyof Records, id));
      stale.chunks ||= part === 'chunks';
    }
  }
  // Whom the fight and the prompts may name depends on who is seen.
  if (stale.fight || copiedWhole) copy.setSingle('fight', singleFor(audience, state, 'fight'));
  if (stale.prompts || copiedWhole) copy.setMap('prompts', mapFor(audience, state, 'prompts'));
  if (audience === 'gm') return;
  if (state.chase.on) copy.setMap('combatants', mapFor(audience, state, 'combatants'));
  if (stale.chunks) for (const part of ['doors', 'features'] as const) copy.setMap(part, mapFor(audience, state, part));
}
