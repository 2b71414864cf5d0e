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
  const parts = new Set<Change['part']>();
  const done = new Set<string>();
  if (audience === 'table' && changes.some(changesAllViews)) {
    projectAll(copy, audience, state);
    return;
  }
  for (const change of changes) {
    const { part, id } = change;
    parts.add(part);
    if (id === undefined || part === 'prompts' || done.has(id)) continue;
    const fields = part === 'combatants' && fieldsAsSeen(audience, state, change);
    if (fields && copy.setFields?.(part, id, fields)) continue;
    done.add(id);
    copy.setRecord(part as keyof Records, id, recordFor(audience, state, part as keyof Records, id));
  }
  for (const part of SINGLES) if (parts.has(part) || part === 'fight') copy.setSingle(part, singleFor(audience, state, part));
  const redo = (part: keyof Records): void => copy.setMap(part, mapFor(audience, state, part));
  redo('prompts');
  if (audience === 'gm') return;
  if (state.chase.on) redo('combatants');
  if (parts.has('chunks')) for (const part of ['doors', 'features'] as const) redo(part);
}
