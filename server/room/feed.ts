import { Encoder, Reflection } from '@colyseus/schema';
import type { Change } from '../../shared/engine/change.ts';
import type { Audience } from '../../shared/engine/events.ts';
import type { Records, TableState } from '../../shared/engine/state.ts';
import { projectAll, projectChanges } from '../../shared/view/updates.ts';
import { Wire } from '../../shared/view/wire.ts';
import type { Presence } from '../../shared/view/wire-shapes.ts';
import { colyseus } from './colyseus.ts';

const { Protocol } = colyseus;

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
    return this.frame(Protocol.ROOM_STATE, 'encodeAll');
  }

  takePatch(): Buffer | undefined {
    if (!this.encoder.hasChanges) return undefined;
    const patch = this.frame(Protocol.ROOM_STATE_PATCH, 'encode');
    this.encoder.discardChanges();
    return patch.length > 1 ? patch : undefined;
  }

  private frame(code: number, method: 'encode' | 'encodeAll'): Buffer {
    this.encoder.sharedBuffer = scratch;
    const frame = Buffer.from(this.encoder[method]({ offset: 1 }));
    scratch = this.encoder.sharedBuffer;
    frame[0] = code;
    return frame;
  }
}
