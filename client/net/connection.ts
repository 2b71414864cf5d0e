import { Client, type Room } from '@colyseus/sdk';
import { nanoid } from 'nanoid';
import { type Admission, MESSAGE, MESSAGE_BYTES, type Ping, type Reply } from '../../shared/protocol.ts';
import { type Request, refuse } from '../../shared/table/check.ts';
import type { Entry } from '../../shared/table/history.ts';
import type { Envelope } from '../../shared/table/intents.ts';
import { type Lookup, unpackEntry } from '../../shared/view/entry-packing.ts';
import { rootOf } from '../../shared/view/wire.ts';
import { type LiveView, wireReader } from '../../shared/view/wire-shapes.ts';
import { call, Refused } from './api.ts';

export interface Listener {
  /** On every join, before anything else. The log starts afresh. */
  joined(admission: Admission): void;
  /** The view is decoded only if it is asked for. */
  changed(view: () => LiveView): void;
  entry(entry: Entry): void;
  ping?(ping: Ping): void;
  lost(): void;
  /** The key no longer opens the table. */
  shutOut(why: string): void;
}

interface Sent {
  /** As JSON, which costs both ends less than the SDK's own packing. */
  envelope: string;
  resolve(reply: Reply): void;
}

/** Ids that start with the time land side by side in the store's index, so a group of commits writes one page of it. */
const newIntentId = (): string => Date.now().toString(36) + nanoid(8);

const MOST_INTENT_BYTES = MESSAGE_BYTES - 100;
/** A character takes at most three bytes, so the usual intent need not be encoded to tell. */
const isTooLarge = (text: string): boolean =>
  text.length * 3 > MOST_INTENT_BYTES && new TextEncoder().encode(text).length > MOST_INTENT_BYTES;

const TICK_MS = 2000;
/** Ticks of silence before a ping, before giving up, and before giving up on a first state, which may be large. */
const SILENCE = { ping: 2, drop: 4, joining: 30 };
const JOIN_MS = 8000;
const RETRY_MS = [0, 250, 500, 500, 1000, 1000, 1000, 2000];

/**
 * A seat at a table, kept through drops and restarts. The SDK's own reconnection does not survive a restart,
 * so this rejoins with the key, and sends again whatever was not answered. An intent's id makes that count once.
 */
export class Connection {
  private room: Room | undefined;
  private readonly unanswered = new Set<Sent>();
  private closed = false;
  private build: string | undefined;
  private drop: () => void = () => {};

  constructor(
    private readonly base: string,
    private readonly key: string,
    private readonly listener: Listener,
  ) {
    void this.stayJoined();
  }

  send(request: Request, id = newIntentId()): Promise<Reply> {
    if (!this.room) return Promise.resolve(refuse('You are offline. This page rejoins by itself.'));
    const envelope = JSON.stringify({ id, ...request } satisfies Envelope);
    if (isTooLarge(envelope)) {
      return Promise.resolve(refuse(`That is too much at once: the limit is ${MESSAGE_BYTES / 1024} kB. Do it in parts.`));
    }
    return new Promise((resolve) => {
      const sent = { envelope, resolve };
      this.unanswered.add(sent);
      this.transmit(sent);
    });
  }

  /** The next page back, newest first. */
  async earlierEntries(long = false): Promise<Entry[]> {
    if (!this.room) throw new TypeError('Offline');
    return this.room.request(MESSAGE.history, long);
  }

  point(x: number, y: number): void {
    this.room?.send(MESSAGE.ping, { x, y });
  }

  close(): void {
    this.closed = true;
    this.drop();
  }

  private transmit(sent: Sent): void {
    const { room, drop } = this;
    room?.request(MESSAGE.intent, sent.envelope).then((reply: Reply) => {
      if (reply?.again) return;
      sent.resolve(reply ?? undefined);
      this.unanswered.delete(sent);
    }, drop);
  }

  private async stayJoined(): Promise<void> {
    for (let failures = 0; !this.closed; ) {
      try {
        await this.sitUntilDropped();
        failures = 0;
      } catch (error) {
        if (error instanceof Refused && error.status === 401) return this.listener.shutOut(error.message);
        failures++;
      }
      if (this.closed) return;
      this.listener.lost();
      // Spread out, so that a restart is not met by every client at once.
      await new Promise((resolve) => setTimeout(resolve, (RETRY_MS[failures] ?? 3000) + Math.random() * 200));
    }
  }

  private async sitUntilDropped(): Promise<void> {
    const signal = AbortSignal.timeout(JOIN_MS);
    const admission = await call<Admission>(this.base, 'connect', { key: this.key, signal });
    this.build ??= admission.build;
    // Knowing the schema saves fetching it. An upgraded server may have another, and is asked for it.
    const Root = admission.build === this.build ? rootOf(admission.table.ruleset) : undefined;
    const room: Room = await Promise.race([
      new Client(new URL(admission.via ?? '.', this.base).href).consumeSeatReservation(admission.reservation as never, Root),
      new Promise<never>((_resolve, reject) => signal.addEventListener('abort', reject)),
    ]);
    room.reconnection.enabled = false;
    const read = wireReader(admission.table.ruleset);
    const dropped = new Promise<void>((resolve) => {
      this.drop = resolve;
    });
    room.onLeave(this.drop);
    const lookup: Lookup = (id) => (room.state as { combatants?: Map<string, object> }).combatants?.get(id);
    room.onMessage(MESSAGE.entry, (packed: unknown[]) => this.listener.entry(unpackEntry(packed, lookup)));
    room.onMessage(MESSAGE.ping, (ping: Ping) => this.listener.ping?.(ping));
    room.onStateChange((state) => {
      if (this.room !== room) {
        this.room = room;
        this.listener.joined(admission);
        for (const sent of this.unanswered) this.transmit(sent);
      }
      this.listener.changed(() => read((state as { toJSON(): never }).toJSON()));
    });
    const pinging = this.watchForSilence(room);
    if (!this.closed) await dropped;
    clearInterval(pinging);
    this.room = undefined;
    room.removeAllListeners();
    room.onMessage('*', () => {});
    room.connection.close();
  }

  /** A phone that has slept, or a server that has frozen, leaves a socket that looks open. A busy table needs no pings. */
  private watchForSilence(room: Room): ReturnType<typeof setInterval> {
    let silent = 0;
    const heard = (): void => {
      silent = 0;
    };
    room.onStateChange(heard);
    return setInterval(() => {
      silent++;
      if (silent >= (this.room ? SILENCE.drop : SILENCE.joining)) this.drop();
      else if (silent >= SILENCE.ping) room.ping(heard);
    }, TICK_MS);
  }
}
