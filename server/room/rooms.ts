import type { Server } from 'node:http';
import type { IRoomCache } from 'colyseus';
import type { Requester } from '../../shared/engine/action.ts';
import type { Id } from '../../shared/engine/fields.ts';
import type { Admission, Reply } from '../../shared/protocol.ts';
import type { Intent } from '../../shared/table/intents.ts';
import { randomLetters } from '../chance.ts';
import { HttpError } from '../http/errors.ts';
import type { Services } from '../services.ts';
import { Cluster } from './cluster.ts';
import { colyseus } from './colyseus.ts';
import { Sockets } from './sockets.ts';
import { TableRoom, type Ticket } from './table-room.ts';

const { LocalDriver, LocalPresence, matchMaker } = colyseus;
const ROOM = 'table';
const ATTEMPTS = 3;

type Method = { [K in keyof TableRoom]-?: TableRoom[K] extends (...args: never[]) => unknown ? K : never }[keyof TableRoom];
type Answer<M extends Method> = Awaited<ReturnType<TableRoom[M]>>;

/** What Colyseus keeps to itself in a room. */
interface RoomInternals {
  _listing: IRoomCache;
  _reservedSeats: object;
  _reservedSeatTimeouts: Record<string, NodeJS.Timeout>;
  _autoDisposeTimeout?: NodeJS.Timeout;
}

const roomType = (services: Services) =>
  class extends TableRoom {
    protected readonly services = services;

    /** A seat that is reserved but not taken would keep a closed room alive, in the way of the table's next one. */
    override disconnect(code?: number): Promise<unknown> {
      const room = this as unknown as RoomInternals;
      for (const timer of [room._autoDisposeTimeout, ...Object.values(room._reservedSeatTimeouts)]) clearTimeout(timer);
      Object.assign(room, { _reservedSeats: {}, _reservedSeatTimeouts: {}, _autoDisposeTimeout: undefined });
      return super.disconnect(code);
    }
  };

const localRoom = (table: Id): IRoomCache | undefined =>
  (matchMaker.getLocalRoomById(table) as unknown as RoomInternals | undefined)?._listing;

/**
 * One room for each open table. The matchmaker is used without Colyseus's own server, so its public
 * routes and their open CORS do not exist here: people are seated only by our routes.
 */
export class Rooms {
  private readonly opening = new Map<Id, Promise<IRoomCache>>();

  private constructor(
    private readonly sockets: Sockets,
    private readonly cluster: Cluster | undefined,
  ) {}

  static async start(server: Server, services: Services): Promise<Rooms> {
    const { config, metrics } = services;
    // Its health checks take four seconds to miss a process. The cluster's leases do that job.
    matchMaker.setHealthChecksEnabled(false);
    const cluster = config.redisUrl ? await Cluster.join(config.redisUrl, services) : undefined;
    if (!cluster) await matchMaker.setup(new LocalPresence(), new LocalDriver());
    matchMaker.defineRoomType(ROOM, roomType(services));
    await matchMaker.accept();
    const sockets = new Sockets(server, config);
    metrics?.watch('longreach_open_tables', 'Tables open in this process', () => matchMaker.stats.local.roomCount);
    metrics?.watch('longreach_sockets', 'Sockets open to this process', () => sockets.count);
    return new Rooms(sockets, cluster);
  }

  async reserve(table: Id, ticket: Ticket): Promise<Pick<Admission, 'reservation' | 'via'>> {
    const seatIn = (room: IRoomCache) => {
      if (this.sockets.full && localRoom(table))
        throw new HttpError(503, 'This server has all the connections that it can take. Try again later.');
      return matchMaker.reserveSeatFor(room, ticket);
    };
    const { name, sessionId, roomId, processId, publicAddress } = await this.withRoom(table, seatIn).catch((error: Error) => {
      throw error.message.endsWith('is already full.') ? new HttpError(503, 'This table has all the connections that it can take.') : error;
    });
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
    if (localRoom(table) ?? (await this.cluster?.find(table))) await matchMaker.remoteRoomCall<TableRoom>(table, method, args);
  }

  async stop(): Promise<void> {
    await matchMaker.gracefullyShutdown();
    this.sockets.shutdown();
    this.cluster?.leave();
  }

  /** Rejects while this process is cut off from its cluster. */
  async ping(): Promise<void> {
    await this.cluster?.ping();
  }

  /** A room may close between being found and being used. */
  private async withRoom<T>(table: Id, use: (room: IRoomCache) => Promise<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await use(await this.open(table));
      } catch (error) {
        if (attempt === ATTEMPTS || error instanceof HttpError) throw error;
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

  /** A table opens in the process that was asked for it, so the proxy's balancing spreads them. */
  private async findOrCreate(table: Id): Promise<IRoomCache> {
    const create = () => matchMaker.handleCreateRoom(ROOM, { table });
    return localRoom(table) ?? this.cluster?.findOr(create, ROOM, table) ?? create();
  }
}
