import type { Client, Serializer } from 'colyseus';
import type { Requester } from '../../shared/engine/action.ts';
import type { Audience } from '../../shared/engine/events.ts';
import type { TableState } from '../../shared/engine/state.ts';
import { MESSAGE } from '../../shared/protocol.ts';
import { type Commit, type Entry, entryFor, isWhisper } from '../../shared/table/history.ts';
import { packEntry } from '../../shared/view/entry-packing.ts';
import type { Presence } from '../../shared/view/wire-shapes.ts';
import { colyseus } from './colyseus.ts';
import { Crowd } from './crowd.ts';
import { Feed } from './feed.ts';
import { framed, writeFrames } from './outlet.ts';

const { getMessageBytes, Protocol } = colyseus;
const AUDIENCES = ['gm', 'table'] as const;

/** Who a connection is. */
export interface Guest {
  by: Requester;
  /** The hash of the key that let it in. */
  hash: string;
  /** The newest commit that its pages of history have not covered. */
  unread: number;
  /** How many of its intents have yet to be answered. */
  owed: number;
}

export const guestOf = (client: Client): Guest => client.userData as Guest;
export const audienceOf = (by: Requester): Audience => (by.role === 'gm' ? 'gm' : 'table');

export const entryHeardBy = (by: Requester, commit: Commit): Entry | undefined =>
  entryFor(commit, audienceOf(by), by.role === 'player' ? by.seat : undefined);

const entryMessage = (packed: unknown[]): Uint8Array => getMessageBytes.raw(Protocol.ROOM_DATA, MESSAGE.entry, packed);
const NOBODY = (): undefined => undefined;

/** The room's serializer: two feeds, and each client gets only its own. */
export class Audiences implements Serializer<object> {
  readonly id = 'schema';
  readonly feeds: Record<Audience, Feed>;
  private readonly entries: Partial<Record<Audience, Entry>> = {};
  /** Those who have yet to be sent the whole state. They need no patch, only the log. */
  private readonly joining = new Set<Client>();
  private readonly seated: Record<Audience, Set<Client>> = { gm: new Set(), table: new Set() };
  readonly crowd: Crowd;

  constructor(state: TableState, serverIsBusy: () => boolean) {
    this.crowd = new Crowd(serverIsBusy);
    this.feeds = { gm: new Feed('gm', state), table: new Feed('table', state) };
  }

  admit(client: Client): void {
    this.joining.add(client);
  }

  release(client: Client): void {
    for (const clients of [this.joining, this.seated.gm, this.seated.table]) clients.delete(client);
    this.crowd.remove(client);
  }

  /** Readies a commit for the patch that follows at once. */
  publish(commit: Commit): void {
    const whisper = isWhisper(commit);
    for (const client of whisper ? [...this.joining, ...this.seated.gm, ...this.seated.table] : this.joining) {
      const entry = entryHeardBy(guestOf(client).by, commit);
      if (entry) client.enqueueRaw(entryMessage(packEntry(entry, NOBODY)));
    }
    if (whisper) return;
    for (const audience of AUDIENCES) {
      this.feeds[audience].project(commit.changes);
      this.entries[audience] = entryFor(commit, audience);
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
    const { by } = guestOf(client);
    this.joining.delete(client);
    if (by.role === 'spectator') this.crowd.add(client);
    else this.seated[audienceOf(by)].add(client);
    return this.feeds[audienceOf(by)].fullState();
  }

  applyPatches(): boolean {
    let sent = false;
    for (const audience of AUDIENCES) {
      const feed = this.feeds[audience];
      const [patch, entry] = [feed.takePatch(), this.entries[audience]];
      if (!patch && !entry) continue;
      const told = entry && entryMessage(packEntry(entry, (id) => feed.published('combatants', id)));
      const frames = framed([patch, told].filter((message) => message !== undefined));
      for (const client of this.seated[audience]) writeFrames(client, frames, guestOf(client).owed > 0);
      if (audience === 'table') this.crowd.send(frames);
      [this.entries[audience], sent] = [undefined, true];
    }
    return sent;
  }
}
