import { Encoder, Reflection } from '@colyseus/schema';
import type { Change } from '../../shared/engine/change.ts';
import type { Audience } from '../../shared/engine/events.ts';
import type { Records, TableState } from '../../shared/engine/state.ts';
import { MESSAGE } from '../../shared/protocol.ts';
import type { Entry } from '../../shared/table/history.ts';
import { type Lookup, packEntry } from '../../shared/view/entry-packing.ts';
import { projectAll, projectChanges } from '../../shared/view/updates.ts';
import { Wire } from '../../shared/view/wire.ts';
import type { Presence } from '../../shared/view/wire-shapes.ts';
import { colyseus } from './colyseus.ts';
import { framed } from './outlet.ts';

const { getMessageBytes, Protocol } = colyseus;

export const entryMessage = (entry: Entry, lookup: Lookup): Uint8Array =>
  getMessageBytes.raw(Protocol.ROOM_DATA, MESSAGE.entry, packEntry(entry, lookup));

/** Encoding is synchronous and its result is copied out, so every table can share one buffer. It grows when it must. */
let scratch: Uint8Array = new Uint8Array(1024 * 1024);

const handshakes = new Map<string, Uint8Array>();

/**
 * The schema state of one audience, with an encoder of its own. A StateView over one shared state would leave the table
 * gaps in its reference numbers and empty patches, and in schema 5.0 it also truncates and corrupts large states.
 */
export class Feed {
  private readonly wire: Wire;
  private readonly encoder: Encoder;
  private readonly lookup: Lookup = (id) => this.published('combatants', id);

  constructor(
    private readonly audience: Audience,
    private readonly state: TableState,
  ) {
    this.wire = new Wire(state.table.ruleset);
    this.encoder = new Encoder(this.wire.root);
    projectAll(this.wire, audience, state);
    this.encoder.discardChanges();
  }

  project(changes: Change[]): void {
    projectChanges(this.wire, this.audience, this.state, changes);
  }

  /** Part of the view as it has been published, which a commit that is still being stored cannot have touched. */
  published<P extends keyof Records>(part: P, id: string): Partial<Records[P]> | undefined {
    return this.wire.getRecord(part, id) as Partial<Records[P]> | undefined;
  }

  setPresence(presence: Presence): void {
    this.wire.setSingle('presence', presence);
  }

  handshake(): Uint8Array {
    const { ruleset } = this.state.table;
    if (!handshakes.has(ruleset)) handshakes.set(ruleset, Reflection.encode(this.encoder));
    return handshakes.get(ruleset) as Uint8Array;
  }

  fullState(): Buffer {
    return Buffer.from(this.encode(Protocol.ROOM_STATE, 'encodeAll'));
  }

  /** What has changed since this was last asked, and the entry that tells of it, ready for any socket of this audience. */
  takeFrames(entry: Entry | undefined): Buffer | undefined {
    const messages: Uint8Array[] = [];
    if (this.encoder.hasChanges) {
      const patch = this.encode(Protocol.ROOM_STATE_PATCH, 'encode');
      this.encoder.discardChanges();
      if (patch.length > 1) messages.push(patch);
    }
    if (entry) messages.push(entryMessage(entry, this.lookup));
    return messages.length > 0 ? framed(messages) : undefined;
  }

  /** The result lies in the shared buffer. */
  private encode(code: number, method: 'encode' | 'encodeAll'): Uint8Array {
    this.encoder.sharedBuffer = scratch;
    const message = this.encoder[method]({ offset: 1 });
    scratch = this.encoder.sharedBuffer;
    message[0] = code;
    return message;
  }
}
