import type { Server } from 'node:http';
import type { IRoomCache } from 'colyseus';
import type { Requester } from '../../shared/engine/action.ts';
import type { Id } from '../../shared/engine/fields.ts';
import { type Admission, MESSAGE_BYTES, type Reply } from '../../shared/protocol.ts';
import type { Intent } from '../../shared/table/intents.ts';
import { randomLetters } from '../chance.ts';
import type { Services } from '../services.ts';
import { colyseus } from './colyseus.ts';
import { TableRoom, type Ticket } from './table-room.ts';

const { LocalDriver, LocalPresence, matchMaker, WebSocketTransport } = colyseus;
const ROOM = 'table';
const ATTEMPTS = 3;

type Method = { [K in keyof TableRoom]-?: TableRoom[K] extends (...args: never[]) => unknown ? K : never }[keyof TableRoom];
type Answer<M extends Method> = Awaited<ReturnType<TableRoom[M]>>;

/** Pages on other sites may not open sockets here. Programs send no origin, and need a key like anyone else. */
function isOurOrigin(headers: Headers, publicUrl: string | undefined): boolean {
  const origin = headers.get('origin');
  if (origin === null) return true;
  if (!URL.canParse(origin)) return false;
  return new URL(origin).host === headers.get('host') || (publicUrl !== undefined && origin === new URL(publicUrl).origin);
}

/**
 * One room for each open table. The matchmaker is used without Colyseus's own server, so its public
 * routes and their open CORS do not exist here: people are seated only by our routes.
 */
export class Rooms {
  private readonly opening = new Map<Id, Promise<IRoomCache>>();

  private constructor(private readonly transport: InstanceType<typeof WebSocketTransport>) {}

  static async start(server: Server, services: Services): Promise<Rooms> {
    const transport = new WebSocketTransport({
      server,
      maxPayload: MESSAGE_BYTES,
      beforeUpgrade: ({ headers }) => (isOurOrigin(headers, services.config.publicUrl) ? undefined : new Response(null, { status: 403 })),
    });
    await matchMaker.setup(new LocalPresence(), new LocalDriver());
    matchMaker.defineRoomType(
      ROOM,
      class extends TableRoom {
        protected readonly services = services;
      },
    );
    await matchMaker.accept();
    return new Rooms(transport);
  }

  async reserve(table: Id, ticket: Ticket): Promise<Pick<Admission, 'reservation' | 'via'>> {
    const { name, sessionId, roomId, processId, publicAddress } = await this.withRoom(table, (room) =>
      matchMaker.reserveSeatFor(room, ticket),
    );
    return { reservation: { name, sessionId, roomId, processId: processId as string }, via: publicAddress };
  }

  /** The id is made once, so trying again counts once. */
  submit(table: Id, by: Requester, intent: Intent): Promise<Reply> {
    return this.call(table, 'submit', by, { id: randomLetters(12), intent });
  }

  /** Runs a method in whichever process has the table, opening it if none has. Arguments travel as JSON, and it may run twice. */
  call<M extends Method>(table: Id, method: M, ...args: Parameters<TableRoom[M]>): Promise<Answer<M>> {
    return this.withRoom(table, ({ roomId }) => matchMaker.remoteRoomCall<TableRoom>(roomId, method, args));
  }

  /** The same, but a table that is not open is left alone. */
  async tell<M extends Method>(table: Id, method: M, ...args: Parameters<TableRoom[M]>): Promise<void> {
    if ((await matchMaker.findRoomsByIds([table])).has(table)) await matchMaker.remoteRoomCall<TableRoom>(table, method, args);
  }

  async stop(): Promise<void> {
    await matchMaker.gracefullyShutdown();
    this.transport.shutdown();
  }

  /** A room may close between being found and being used. */
  private async withRoom<T>(table: Id, use: (room: IRoomCache) => Promise<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await use(await this.open(table));
      } catch (error) {
        if (attempt === ATTEMPTS) throw error;
      }
    }
  }

  private open(table: Id): Promise<IRoomCache> {
    let room = this.opening.get(table);
    if (!room) {
      room = this.findOrCreate(table).finally(() => this.opening.delete(table));
      this.opening.set(table, room);
    }
    return room;
  }

  private async findOrCreate(table: Id): Promise<IRoomCache> {
    return (await matchMaker.findRoomsByIds([table])).get(table) ?? matchMaker.createRoom(ROOM, { table });
  }
}
