import type { Client, MessageContext } from 'colyseus';
import * as z from 'zod';
import { chunkId, EVERY_SQUARE } from '../../shared/board/chunks.ts';
import type { Requester } from '../../shared/engine/action.ts';
import { complaint, type Id } from '../../shared/engine/fields.ts';
import { HISTORY_PAGE, LONG_HISTORY_PAGE, MESSAGE, type Ping, type Reply } from '../../shared/protocol.ts';
import { type Refusal, refuse } from '../../shared/table/check.ts';
import { type Envelope, envelopeSchema } from '../../shared/table/intents.ts';
import type { Services } from '../services.ts';
import { Audiences, type Guest, guestOf } from './audiences.ts';
import { colyseus } from './colyseus.ts';
import { earlierEntries } from './history.ts';
import { LiveTable } from './live-table.ts';
import { Outlet } from './outlet.ts';

const { CloseCode, Room } = colyseus;

export const MOST_SOCKETS = 1000;
export const MOST_MESSAGES_A_SECOND = 1000;

const pingSchema = z.object({ x: z.number(), y: z.number() });

function readEnvelope(json: string): Envelope | Refusal {
  try {
    return envelopeSchema.parse(JSON.parse(json));
  } catch (error) {
    return refuse(error instanceof z.ZodError ? complaint(error) : 'An intent must be JSON.');
  }
}

export type Ticket = Pick<Guest, 'by' | 'hash'>;

/** A thin adapter: Colyseus brings sockets and schema sync, and the live table does the rest. */
export abstract class TableRoom extends Room {
  override maxClients = MOST_SOCKETS;
  override maxMessagesPerSecond = MOST_MESSAGES_A_SECOND;
  /** Patches go out with each commit, so the timer is as slow as can be. With none, Colyseus starts a fast one of its own. */
  override patchRate = 2 ** 31 - 1;
  protected abstract readonly services: Services;
  private table!: LiveTable;
  /** A seat may have been reserved with a key just before it was revoked. */
  private readonly revoked = new Set<string>();
  private audiences!: Audiences;

  override async onCreate({ table }: { table: Id }): Promise<void> {
    this.roomId = table;
    this.table = await LiveTable.open(table, this.services);
    const audiences = new Audiences(this.table.state, this.table.head, this.services.gathering);
    this.audiences = audiences;
    this.setSerializer(audiences);
    this.state = {};
    this.table.onCommit = (commit) => audiences.publish(commit);
    this.onMessage(MESSAGE.intent, (client, message) => this.onIntent(client, message));
    this.onMessage(MESSAGE.history, (client, long, context) => this.onHistory(client, long === true, context));
    this.onMessage(MESSAGE.ping, (client, message) => this.onPing(client, message));
    this.guardFrames();
  }

  override onJoin(client: Client, { by, hash }: Ticket): void {
    client.userData = { by, hash, unread: this.table.head.seq, outlet: new Outlet(client) } satisfies Guest;
    if (this.revoked.has(hash)) throw new Error('This link has been replaced.');
    this.audiences.admit(client);
    this.countHeads();
  }

  override onLeave(client: Client): void {
    this.audiences.release(client);
    this.countHeads();
  }

  override async onDispose(): Promise<void> {
    await this.table?.drain();
  }

  /** Also called by routes, from any process. */
  async submit(by: Requester, envelope: Envelope): Promise<Reply> {
    try {
      return await this.table.submit(by, envelope);
    } catch {
      // Everyone rejoins, to the table as it is stored, and sends again what was not answered.
      this.services.log.warn({ table: this.roomId }, 'Another process has written to this table, so it closes here');
      void this.disconnect(CloseCode.MAY_TRY_RECONNECT);
      return { ...refuse('The table is moving. Try again in a moment.'), again: true };
    }
  }

  /** Ends the connections that these keys let in, and waits for whatever they had asked. */
  async evict(hashes: string[]): Promise<void> {
    for (const hash of hashes) this.revoked.add(hash);
    for (const client of [...this.clients]) if (this.revoked.has(guestOf(client).hash)) this.kickClient(client.sessionId);
    await this.table.drain();
  }

  newestScene(): Id | undefined {
    return Object.keys(this.table.state.scenes).at(-1);
  }

  hasSeat(seat: Id): boolean {
    return this.audiences.feeds.table.published('seats', seat) !== undefined;
  }

  /** Which squares of one tile of a picture the table may see, as a 0 or a 1 for each. */
  knownSquares(picture: Id, column: number, row: number): string {
    const feed = this.audiences.feeds.table;
    const { scene: shown } = this.table.state.table;
    const scene = feed.published('scenes', shown);
    if (scene?.picture !== picture) return '';
    return (scene.fog ?? 'off') === 'off' ? EVERY_SQUARE : (feed.published('chunks', chunkId(shown, column, row))?.explored ?? '');
  }

  private onPing(client: Client, message: unknown): void {
    const { by } = guestOf(client);
    const place = pingSchema.safeParse(message).data;
    const name = by.role === 'player' ? this.audiences.feeds.table.published('seats', by.seat)?.name : by.role === 'gm' && 'GM';
    if (place && name) this.broadcast(MESSAGE.ping, { ...place, name } satisfies Ping);
  }

  private async onIntent(client: Client, message: string): Promise<Reply> {
    const envelope = readEnvelope(message);
    if ('refused' in envelope) return envelope;
    const guest = guestOf(client);
    // Its route also revokes the seat's keys.
    if (envelope.intent.type === 'unseat' && guest.by.role === 'gm') return refuse('A seat is removed under People.');
    const reply = await this.submit(guest.by, envelope);
    // An answer must not overtake what came before it.
    if (guest.by.role === 'spectator') this.audiences.crowd.flush();
    return reply;
  }

  private async onHistory(client: Client, long: boolean, context: MessageContext): Promise<unknown> {
    try {
      return await earlierEntries(this.services.store.commits, this.roomId, guestOf(client), long ? LONG_HISTORY_PAGE : HISTORY_PAGE);
    } catch (error) {
      this.services.log.error({ err: error, table: this.roomId }, 'The log could not be read');
      return context.reject('The log could not be read. Try again in a moment.');
    }
  }

  /** Colyseus decodes a frame's type outside any try, where a malformed one would end the process. */
  private guardFrames(): void {
    const room = this as unknown as { _onMessage(client: Client, frame: Buffer): void };
    const receive = room._onMessage.bind(this);
    const { clock } = this;
    room._onMessage = (client, frame) => {
      try {
        // The rate limiter reads this clock.
        clock.tick();
        receive(client, frame);
      } catch {
        client.leave(CloseCode.WITH_ERROR);
      }
    };
  }

  private countHeads(): void {
    const guests = this.clients.map((client) => guestOf(client).by);
    const seats = [...new Set(guests.flatMap((by) => (by.role === 'player' ? [by.seat] : [])))];
    const watching = guests.filter((by) => by.role === 'spectator').length;
    this.audiences.showPresent({ gm: guests.some((by) => by.role === 'gm'), seats, watching });
  }
}
