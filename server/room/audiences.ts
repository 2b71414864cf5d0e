import type { Client, Serializer } from 'colyseus';
import type { WebSocket } from 'ws';
import type { Requester } from '../../shared/engine/action.ts';
import type { Audience } from '../../shared/engine/events.ts';
import type { TableState } from '../../shared/engine/state.ts';
import { MESSAGE } from '../../shared/protocol.ts';
import { type Commit, type Entry, entryFor, isWhisper } from '../../shared/table/history.ts';
import type { Presence } from '../../shared/view/wire-shapes.ts';
import { colyseus } from './colyseus.ts';
import { Feed } from './feed.ts';

const { ClientState, getMessageBytes, Protocol } = colyseus;
const AUDIENCES = ['gm', 'table'] as const;

/** A client this far behind is dropped. It rejoins to the whole state, which costs less than its backlog. */
export const MOST_BACKLOG = 4 * 1024 * 1024;

/** Who a connection is. */
export interface Guest {
  by: Requester;
  /** The hash of the key that let it in. */
  hash: string;
  /** The newest commit that its pages of history have not covered. */
  unread: number;
}

export type TableClient = Client<{ userData: Guest }>;

export const guestOf = (client: Client): Guest => client.userData as Guest;
export const audienceOf = (by: Requester): Audience => (by.role === 'gm' ? 'gm' : 'table');

export const entryHeardBy = (by: Requester, commit: Commit): Entry | undefined =>
  entryFor(commit, audienceOf(by), by.role === 'player' ? by.seat : undefined);

/** The room's serializer: two feeds, and each client gets only its own. */
export class Audiences implements Serializer<object> {
  readonly id = 'schema';
  readonly feeds: Record<Audience, Feed>;
  private readonly entries: Record<Audience, Uint8Array[]> = { gm: [], table: [] };

  constructor(state: TableState) {
    this.feeds = { gm: new Feed('gm', state), table: new Feed('table', state) };
  }

  /** Readies a commit for the next patch. */
  publish(commit: Commit, clients: Client[]): void {
    if (isWhisper(commit)) {
      for (const client of clients) {
        const entry = entryHeardBy(guestOf(client).by, commit);
        if (entry) client.send(MESSAGE.entry, entry);
      }
      return;
    }
    for (const audience of AUDIENCES) {
      this.feeds[audience].project(commit.changes);
      const entry = entryFor(commit, audience);
      if (entry) this.entries[audience].push(getMessageBytes.raw(Protocol.ROOM_DATA, MESSAGE.entry, entry));
    }
  }

  setPresence(presence: Presence): void {
    this.feeds.gm.setPresence(presence);
    this.feeds.table.setPresence({ ...presence, canUndo: false, canRedo: false });
  }

  reset(): void {}

  handshake(): Uint8Array {
    return this.feeds.table.handshake();
  }

  getFullState(client: Client): Uint8Array {
    return this.feeds[audienceOf(guestOf(client).by)].fullState();
  }

  applyPatches(clients: Client[]): boolean {
    let sent = false;
    for (const audience of AUDIENCES) {
      const patch = this.feeds[audience].takePatch();
      const entries = this.entries[audience].splice(0);
      if (!patch && entries.length === 0) continue;
      sent = true;
      for (const client of clients) if (audienceOf(guestOf(client).by) === audience) send(client, patch, entries);
    }
    return sent;
  }
}

/** One who is still joining is sent the whole state later, so it needs no patch, only the log. */
function send(client: Client, patch: Uint8Array | undefined, entries: Uint8Array[]): void {
  const socket = client.ref as unknown as WebSocket;
  if (socket.bufferedAmount > MOST_BACKLOG) {
    socket.terminate();
    return;
  }
  if (patch && client.state === ClientState.JOINED) client.raw(patch);
  for (const entry of entries) client.enqueueRaw(entry);
}
