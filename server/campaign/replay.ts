import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { apply } from '../../shared/engine/change.ts';
import type { Audience } from '../../shared/engine/events.ts';
import type { Id } from '../../shared/engine/fields.ts';
import type { Bout } from '../../shared/protocol.ts';
import { type Commit, entryFor } from '../../shared/table/history.ts';
import { type Frame, FrameRecorder } from '../../shared/view/frames.ts';
import { projectAll, projectChanges } from '../../shared/view/updates.ts';
import { rowsFrom, stateAfter } from '../store/load.ts';
import type { Store } from '../store/store.ts';
import { lastCommitOf, openingCommits } from '../store/tables.ts';

const MOST_FRAMES = 5000;
const SEARCHED_AT_ONCE = 2000;

type Found = Bout & { seq: number };

/** A log only grows, so each part of it is searched once. */
const searches = new LRUCache<Id, { searched: number; bouts: Found[] }>({ max: 1000 });

function boutIn({ seq, body }: { seq: number; body: string }): Found {
  const { told, at } = JSON.parse(body) as Commit;
  return { seq, at, kind: told.some(({ event }) => event.type === 'chaseBegan') ? 'chase' : 'fight' };
}

/** Every fight and chase, oldest first. That one began is always public, so both audiences count them alike. */
export async function boutsOf({ db }: Store, table: Id): Promise<Found[]> {
  const last = await lastCommitOf(db, table);
  let { searched, bouts } = searches.get(table) ?? { searched: 0, bouts: [] };
  for (; searched < last; await nextTurn()) {
    const upTo = Math.min(last, searched + SEARCHED_AT_ONCE);
    bouts = bouts.concat((await openingCommits(db, table, searched + 1, upTo)).map(boutIn));
    searched = upTo;
  }
  searches.set(table, { searched, bouts });
  return bouts;
}

/** Each commit of the bout is projected as it was then. */
export async function framesOf(store: Store, table: Id, first: number, audience: Audience): Promise<Frame[]> {
  const state = await stateAfter(store.commits, table, first - 1);
  const recorder = new FrameRecorder();
  projectAll(recorder, audience, state);
  const frames = [recorder.takeFrame()];
  for await (const rows of rowsFrom(store.commits, table, first)) {
    for (const { body } of rows) {
      const commit: Commit = JSON.parse(body);
      for (const change of commit.changes) apply(state, change);
      projectChanges(recorder, audience, state, commit.changes);
      frames.push(recorder.takeFrame(entryFor(commit, audience)));
      if (!(state.fight.on || state.chase.on) || frames.length >= MOST_FRAMES) return frames.filter((frame) => frame !== undefined);
    }
    await nextTurn();
  }
  return frames.filter((frame) => frame !== undefined);
}
