import type { Client, Serializer } from 'colyseus';
import type { Requester } from '../../shared/engine/action.ts';
import type { Audience } from '../../shared/engine/events.ts';
import type { TableState } from '../../shared/engine/state.ts';
import { type Commit, type Entry, entryFor, type Head, isWhisper } from '../../shared/table/history.ts';
import type { Presence } from '../../shared/view/wire-shapes.ts';
import { Crowd } from './crowd.ts';
import { entryMessage, Feed } from './feed.ts';
import { framed, type Outlet } from './outlet.ts';

/** Who a connection is. */
export interface Guest {
  by: Requester;
  /** The hash of the key that let it in. */
  hash: string;
  /** The newest commit that its pages of history have not covered. */
  unread: number;
  outlet: Outlet;
}

export const guestOf = (client: Client): Guest => client.userData as Guest;
export const audienceOf = (by: Requester): Audience => (by.role === 'gm' ? 'gm' : 'table');

export const entryHeardBy = (by: Requester, commit: Commit): Entry | undefined =>
  entryFor(commit, audienceOf(by), by.role === 'player' ? by.seat : undefined);

/** A commit's entry for one guest alone, with everyone in it named in full. */
function toldTo({ by }: Guest, commit: Commit): Uint8Array | undefined {
  const entry = entryHeardBy(by, commit);
  return entry && entryMessage(entry, () => undefined);
}

type Present = Omit<Presence, 'canUndo' | 'canRedo'>;

/** The room's serializer: two feeds, and each client gets only its own. */
export class Audiences implements Serializer<object> {
  readonly id = 'schema';
  readonly feeds: Record<Audience, Feed>;
  readonly crowd: Crowd;
  /** Those who have yet to be sent the whole state. They need no patch, only the log. */
  private readonly joining = new Set<Client>();
  private readonly gms = new Set<Guest>();
  private readonly players = new Set<Guest>();
  private present: Present = { gm: false, seats: [], watching: 0 };
  private canUndo = false;
  private canRedo = false;

  constructor(state: TableState, head: Head, server: { busy: boolean }) {
    this.crowd = new Crowd(server);
    this.feeds = { gm: new Feed('gm', state), table: new Feed('table', state) };
    this.showStacks(head);
  }

  admit(client: Client): void {
    this.joining.add(client);
  }

  release(client: Client): void {
    const guest = guestOf(client);
    this.joining.delete(client);
    this.gms.delete(guest);
    this.players.delete(guest);
    this.crowd.remove(guest.outlet);
  }

  publish(commit: Commit): void {
    for (const client of this.joining) {
      const told = toldTo(guestOf(client), commit);
      if (told) client.enqueueRaw(told);
    }
    this.showStacks(commit.head);
    if (isWhisper(commit)) {
      for (const guest of [...this.gms, ...this.players]) {
        const told = toldTo(guest, commit);
        if (told) guest.outlet.write(framed([told]));
      }
      this.send();
      return;
    }
    this.feeds.gm.project(commit.changes);
    this.feeds.table.project(commit.changes);
    this.send(entryFor(commit, 'gm'), entryFor(commit, 'table'));
  }

  showPresent(present: Present): void {
    this.present = present;
    this.showPresence();
    this.send();
  }

  reset(): void {}

  handshake(): Uint8Array {
    return this.feeds.table.handshake();
  }

  getFullState(client: Client): Uint8Array {
    const guest = guestOf(client);
    const { role } = guest.by;
    this.joining.delete(client);
    if (role === 'spectator') this.crowd.add(guest.outlet);
    else (role === 'gm' ? this.gms : this.players).add(guest);
    return this.feeds[audienceOf(guest.by)].fullState();
  }

  /** Every change is sent as it is made, so Colyseus's timer finds none. */
  applyPatches(): boolean {
    return false;
  }

  private send(gmEntry?: Entry, tableEntry?: Entry): void {
    const forGms = this.feeds.gm.takeFrames(gmEntry);
    if (forGms) for (const { outlet } of this.gms) outlet.write(forGms);
    const forTable = this.feeds.table.takeFrames(tableEntry);
    if (!forTable) return;
    for (const { outlet } of this.players) outlet.write(forTable);
    this.crowd.send(forTable);
  }

  private showStacks({ undo, redo }: Head): void {
    if (this.canUndo === undo > 0 && this.canRedo === redo > 0) return;
    [this.canUndo, this.canRedo] = [undo > 0, redo > 0];
    this.showPresence();
  }

  private showPresence(): void {
    const { present, canUndo, canRedo } = this;
    this.feeds.gm.setPresence({ ...present, canUndo, canRedo });
    this.feeds.table.setPresence({ ...present, canUndo: false, canRedo: false });
  }
}
