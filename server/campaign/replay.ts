import { apply } from '../../shared/engine/change.ts';
import type { Audience } from '../../shared/engine/events.ts';
import type { Id } from '../../shared/engine/fields.ts';
import type { Bout } from '../../shared/protocol.ts';
import { type Commit, entryFor } from '../../shared/table/history.ts';
import { blankState } from '../../shared/table/new-table.ts';
import { type Frame, FrameRecorder } from '../../shared/view/frames.ts';
import { projectAll, projectChanges } from '../../shared/view/updates.ts';
import { rowsFrom } from '../store/load.ts';
import type { Store } from '../store/store.ts';
import { openingCommits } from '../store/tables.ts';

const MOST_FRAMES = 5000;

/** Every fight and chase, oldest first. That one began is always public, so both audiences count them alike. */
export async function boutsOf(store: Store, table: Id): Promise<(Bout & { seq: number })[]> {
  return (await openingCommits(store.db, table)).map(({ seq, body }) => {
    const { told, at } = JSON.parse(body) as Commit;
    return { seq, at, kind: told.some(({ event }) => event.type === 'chaseBegan') ? 'chase' : 'fight' };
  });
}

/** The log is folded from its start, and each commit of the bout is projected as it was then. */
export async function framesOf(store: Store, table: Id, first: number, audience: Audience): Promise<Frame[]> {
  const state = blankState();
  const recorder = new FrameRecorder();
  const frames: (Frame | undefined)[] = [];
  for await (const rows of rowsFrom(store.commits, table, 1)) {
    for (const { seq, body } of rows) {
      const commit: Commit = JSON.parse(body);
      if (seq === first) {
        projectAll(recorder, audience, state);
        frames.push(recorder.takeFrame());
      }
      for (const change of commit.changes) apply(state, change);
      if (seq < first) continue;
      projectChanges(recorder, audience, state, commit.changes);
      frames.push(recorder.takeFrame(entryFor(commit, audience)));
      if (!(state.fight.on || state.chase.on) || frames.length >= MOST_FRAMES) return frames.filter((frame) => frame !== undefined);
    }
    await new Promise(setImmediate);
  }
  return frames.filter((frame) => frame !== undefined);
}
