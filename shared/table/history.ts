import { type Change, inverse } from '../engine/change.ts';
import { type Audience, GM, type Told } from '../engine/events.ts';
import type { Id } from '../engine/fields.ts';
import type { Play } from '../engine/play.ts';
import { isEmpty } from '../engine/state.ts';
import type { Decision } from './decide.ts';
import type { GameEvent, TableEvent } from './events.ts';

/** Where a table's history stands. Each stack is a chain of commits, so undo goes any depth without holding any in memory. */
export interface Head {
  seq: number;
  /** How many log entries the table has had. It has its own count, since gaps in `seq` would show secret commits. */
  told: number;
  /** The commit that undo would take back, and the undo that redo would, or 0. */
  undo: number;
  redo: number;
  /** The prompts that the action on top of the undo stack has opened. */
  asked?: Id[];
}

export const NO_HISTORY: Readonly<Head> = { seq: 0, told: 0, undo: 0, redo: 0 };

type Entries = Record<Audience, number[]>;

export interface Commit {
  /** As it stands after this commit. */
  head: Head;
  changes: Change[];
  told: Told[];
  /** When it was stored, in seconds since 1970. */
  at?: number;
  /** The commit under this one on its stack. */
  below?: number;
  /** Whether it ends the action that the commit below began. */
  continues?: true;
  /** For an undo or a redo, the log entries concerned. */
  entries?: Entries;
}

/** One line of the log, as one audience has it. */
export interface Entry {
  n: number;
  events: GameEvent[];
}

const hears = (told: Told, audience: Audience, seat?: Id): boolean =>
  told.to ? told.to.includes(audience === 'gm' ? GM : (seat ?? '')) : (told.only ?? audience) === audience;

export const isWhisper = ({ told }: Pick<Commit, 'told'>): boolean => told.some((one) => one.to);

/** A whisper has no number, so that it leaves no gap for those who did not hear it. */
export function entryFor(commit: Pick<Commit, 'head' | 'told'>, audience: Audience, seat?: Id): Entry | undefined {
  const events: GameEvent[] = [];
  for (const told of commit.told) if (hears(told, audience, seat)) events.push(told.event as GameEvent);
  if (events.length === 0) return undefined;
  return { n: isWhisper(commit) ? 0 : audience === 'gm' ? commit.head.seq : commit.head.told, events };
}

function commitOf(head: Head, { changes, told }: Play, { undo, redo, asked }: Pick<Head, 'undo' | 'redo' | 'asked'>): Commit {
  return {
    head: { seq: head.seq + 1, told: head.told + (told.some((one) => hears(one, 'table')) ? 1 : 0), undo, redo, asked },
    changes,
    told,
  };
}

function stillAsked({ state, changes }: Play, earlier: Id[] = []): Id[] | undefined {
  if (isEmpty(state.prompts)) return undefined;
  const opened = changes.filter(({ part, from }) => part === 'prompts' && !from).map(({ id }) => id as Id);
  const asked = [...earlier, ...opened].filter((id) => id in state.prompts);
  return asked.length > 0 ? asked : undefined;
}

export function record(head: Head, { play, lasting, finishes }: Decision): Commit {
  if (lasting) return commitOf(head, play, { undo: head.undo, redo: head.redo, asked: head.asked });
  const continues = finishes !== undefined && head.asked?.includes(finishes) === true;
  const commit = commitOf(head, play, { undo: head.seq + 1, redo: 0, asked: stillAsked(play, continues ? head.asked : undefined) });
  commit.below = head.undo;
  if (continues) commit.continues = true;
  return commit;
}

/** The commits of the last action, or of the last undo, newest first. */
export async function topOf(head: Head, stack: 'undo' | 'redo', read: (seq: number) => Promise<Commit>): Promise<Commit[]> {
  const commits: Commit[] = [];
  for (let seq = head[stack]; seq > 0; ) {
    const commit = await read(seq);
    commits.push(commit);
    seq = commit.continues ? (commit.below ?? 0) : 0;
  }
  return commits;
}

function entriesOf(commits: Commit[], audience: Audience): number[] {
  return commits.flatMap((commit) => commit.entries?.[audience] ?? entryFor(commit, audience)?.n ?? []);
}

/** Undo and redo are the same: a new commit that takes back the top of one stack, and goes on top of the other. */
export function takeBack(play: Play, head: Head, stack: 'undo' | 'redo', commits: Commit[]): Commit {
  for (const commit of commits) for (const change of inverse(commit.changes)) play.repeat(change);
  const entries: Entries = { gm: entriesOf(commits, 'gm'), table: entriesOf(commits, 'table') };
  const type = stack === 'undo' ? 'undone' : 'redone';
  play.tell<TableEvent>({ type, entries: entries.gm }, 'gm');
  if (entries.table.length > 0) play.tell<TableEvent>({ type, entries: entries.table }, 'table');
  const [uncovered, seq] = [commits.at(-1)?.below ?? 0, head.seq + 1];
  const stacks = stack === 'undo' ? { undo: uncovered, redo: seq } : { undo: seq, redo: uncovered };
  return { ...commitOf(head, play, stacks), below: stack === 'undo' ? head.redo : head.undo, entries };
}
