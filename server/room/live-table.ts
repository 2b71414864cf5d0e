import type { Requester } from '../../shared/engine/action.ts';
import type { Id } from '../../shared/engine/fields.ts';
import { Play } from '../../shared/engine/play.ts';
import type { TableState } from '../../shared/engine/state.ts';
import type { Reply } from '../../shared/protocol.ts';
import { GM_ONLY, type Refusal, refuse } from '../../shared/table/check.ts';
import { decide } from '../../shared/table/decide.ts';
import { type Commit, type Head, record, takeBack, topOf } from '../../shared/table/history.ts';
import type { Envelope } from '../../shared/table/intents.ts';
import type { Services } from '../services.ts';
import { InDoubt, rowOf } from '../store/commits.ts';
import { type Loaded, loadTable } from '../store/load.ts';

const MOST_QUEUED = 500;
const LEAST_SNAPSHOT_GAP = 400_000;
const NOT_SAVED = 'The server could not save that, so it did not happen. Try again in a moment.';

/** The queues of tables that have closed with work left. One that opens again waits, or it would load too little. */
const draining = new Map<Id, Promise<unknown>>();

/** This copy of the table may be behind the store: another process has it, or a commit's fate is unknown. */
export class Superseded extends Error {}

interface Draft {
  play: Play;
  commit: Commit;
}

/** One open table. Its queue takes each intent through check, decide, store and only then publish. */
export class LiveTable {
  /** Ahead of the store while a commit is being written, so only `onCommit` may read it for others. */
  readonly state: TableState;
  head: Head;
  onCommit: (commit: Commit) => void = () => {};
  private queue: Promise<unknown> = Promise.resolve();
  private queued = 0;
  private superseded = false;
  private snapshotBytes: number;
  private tailBytes: number;
  private logBytes: number;

  private constructor(
    readonly id: Id,
    private readonly services: Services,
    loaded: Loaded,
  ) {
    ({
      state: this.state,
      head: this.head,
      snapshotBytes: this.snapshotBytes,
      tailBytes: this.tailBytes,
      logBytes: this.logBytes,
    } = loaded);
  }

  static async open(id: Id, services: Services): Promise<LiveTable> {
    await draining.get(id);
    return new LiveTable(id, services, await loadTable(services.store.commits, id));
  }

  /** Rejects only with `Superseded`. */
  submit(by: Requester, envelope: Envelope): Promise<Reply> {
    if (this.queued >= MOST_QUEUED) return Promise.resolve(refuse('This table has too much waiting. Try again in a moment.'));
    this.queued++;
    const reply = this.queue.then(() => this.handle(by, envelope));
    const timed = this.services.metrics?.timeIntent();
    this.queue = reply.then(
      (refusal) => timed?.({ outcome: !refusal ? 'stored' : refusal.refused === NOT_SAVED ? 'failed' : 'refused' }),
      () => timed?.({ outcome: 'failed' }),
    );
    return reply;
  }

  async drain(): Promise<void> {
    const { id, queue } = this;
    draining.set(id, queue);
    await queue;
    if (draining.get(id) === queue) draining.delete(id);
  }

  private async handle(by: Requester, envelope: Envelope): Promise<Reply> {
    try {
      const { type } = envelope.intent;
      await this.services.gathering.arrive(this.id);
      if (this.superseded) throw new Superseded();
      const draft =
        this.overLimit() ?? (type === 'undo' || type === 'redo' ? await this.draftTakingBack(by, type) : this.draft(by, envelope));
      // A retry is often refused just because it has already happened.
      if ('refused' in draft) return (await this.alreadyHappened(envelope.id)) ? undefined : draft;
      return await this.commit(draft, envelope.id);
    } catch (error) {
      // To say that it did not happen might be false. Its sender rejoins and sends it again, which counts once.
      this.superseded = error instanceof Superseded || error instanceof InDoubt;
      if (this.superseded) throw new Superseded();
      this.services.log.error({ err: error, table: this.id, intent: envelope.intent.type }, 'An intent failed');
      return refuse(NOT_SAVED);
    } finally {
      this.queued--;
    }
  }

  private overLimit(): Refusal | undefined {
    const { tableBytes } = this.services.config.limits;
    if (this.logBytes < tableBytes) return undefined;
    return refuse(`This table's history has reached its limit of ${tableBytes / 1e6} MB. The host can raise MAX_TABLE_MB.`);
  }

  private draft(by: Requester, envelope: Envelope): Draft | Refusal {
    const decision = decide(this.state, by, envelope, this.services.chance);
    return 'refused' in decision ? decision : { play: decision.play, commit: record(this.head, decision) };
  }

  private async draftTakingBack(by: Requester, stack: 'undo' | 'redo'): Promise<Draft | Refusal> {
    if (by.role !== 'gm') return refuse(GM_ONLY);
    const read = async (seq: number): Promise<Commit> => (await this.services.store.commits.back(this.id, seq, 1))[0] as Commit;
    const commits = await topOf(this.head, stack, read);
    if (commits.length === 0) return refuse(`There is nothing to ${stack}.`);
    const play = new Play(this.state, this.services.chance);
    return { play, commit: takeBack(play, this.head, stack, commits) };
  }

  private async alreadyHappened(intent: string): Promise<boolean> {
    const seq = await this.services.store.commits.seqOf(this.id, intent);
    if (seq !== undefined && seq > this.head.seq) throw new Superseded();
    return seq !== undefined;
  }

  private async commit({ play, commit }: Draft, intent: string): Promise<Reply> {
    const row = rowOf(this.id, intent, commit);
    let stored = false;
    try {
      stored = await this.services.store.commits.append(row);
    } finally {
      if (!stored) play.rollBack();
    }
    if (!stored) {
      if (await this.alreadyHappened(intent)) return undefined;
      throw new Superseded();
    }
    this.head = commit.head;
    this.onCommit(commit);
    this.snapshotIfDue(row.body.length);
    return undefined;
  }

  /** A larger state is saved less often, so the cost for each action stays level. */
  private snapshotIfDue(bytes: number): void {
    this.tailBytes += bytes;
    this.logBytes += bytes;
    if (this.tailBytes < Math.max(LEAST_SNAPSHOT_GAP, 4 * this.snapshotBytes)) return;
    const body = JSON.stringify({ state: this.state, head: this.head, logBytes: this.logBytes });
    [this.snapshotBytes, this.tailBytes] = [body.length, 0];
    const { store, log } = this.services;
    store.commits.saveSnapshot(this.id, this.head.seq, body).catch((err) => log.warn({ err, table: this.id }, 'A snapshot was not saved'));
  }
}
