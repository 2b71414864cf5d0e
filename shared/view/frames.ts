import type { Entry } from '../table/history.ts';
import type { View } from './project.ts';
import type { ViewCopy } from './updates.ts';

/** A single record, or one of a map. With no record it is removed. */
type Update = [part: keyof View, id: string | null, record: object | null];

/** One step of a replay. The first holds the whole view. */
export interface Frame {
  updates: Update[];
  entry?: Entry;
}

/** Keeps what changes in a view as a list of updates. */
export class FrameRecorder implements ViewCopy {
  private readonly known = new Map<string, Map<string | null, string>>();
  private updates: Update[] = [];

  setSingle(part: keyof View, record: object): void {
    this.setRecord(part, null, record);
  }

  setRecord(part: keyof View, id: string | null, record: object | undefined): void {
    const records = this.recordsOf(part);
    const json = record && JSON.stringify(record);
    if (json === records.get(id)) return;
    if (json) records.set(id, json);
    else records.delete(id);
    this.updates.push([part, id, JSON.parse(json ?? 'null')]);
  }

  setMap(part: keyof View, records: Record<string, object>): void {
    for (const id of new Set([...this.recordsOf(part).keys(), ...Object.keys(records)])) this.setRecord(part, id, records[id as string]);
  }

  /** Nothing, for a commit that the audience knew nothing of. */
  takeFrame(entry?: Entry): Frame | undefined {
    const updates = this.updates.splice(0);
    return updates.length > 0 || entry ? { updates, entry } : undefined;
  }

  private recordsOf(part: string): Map<string | null, string> {
    if (!this.known.has(part)) this.known.set(part, new Map());
    return this.known.get(part) as Map<string | null, string>;
  }
}

/** The view after a frame. The one before is left as it was. */
export function afterFrame(view: View, { updates }: Frame): View {
  const next = { ...view } as unknown as Record<string, Record<string, object>>;
  // The rules keep what they work out by these two, so they are always new.
  for (const part of new Set(['scenes', 'combatants', ...updates.map(([changed]) => changed)])) next[part] = { ...next[part] };
  for (const [part, id, record] of updates) {
    if (id === null) next[part] = record as never;
    else if (record) (next[part] as Record<string, object>)[id] = record;
    else delete next[part]?.[id];
  }
  return next as unknown as View;
}
