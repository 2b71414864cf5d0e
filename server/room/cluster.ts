import { setTimeout as pause } from 'node:timers/promises';
import type { IRoomCache } from 'colyseus';
import type { Logger } from 'pino';
import type { Id } from '../../shared/engine/fields.ts';
import type { Services } from '../services.ts';
import { Owners } from '../store/owners.ts';
import { colyseus } from './colyseus.ts';
import { OwningDriver, PatientPresence } from './redis.ts';

const { CloseCode, matchMaker } = colyseus;
const BEAT_MS = 500;
/** Redis may come back empty. Owners get this long to list their tables again, before one counts as closed. */
const GRACE_MS = 1500;
const MOST_LOADING_MS = 7000;

/** This process among the others: which tables are its own, and where the rest are. */
export class Cluster {
  private readonly beating = new AbortController();
  private grace: Promise<void> | undefined;

  private constructor(
    private readonly presence: PatientPresence,
    private readonly driver: OwningDriver,
    private readonly owners: Owners,
    private readonly log: Logger,
  ) {}

  /** Sets the matchmaker up on Redis. */
  static async join(url: string, { config, store, log }: Services): Promise<Cluster> {
    const presence = await PatientPresence.connect(url, log);
    const driver = new OwningDriver(presence.redis);
    await matchMaker.setup(presence, driver, config.processPath);
    const owners = new Owners(store.db, matchMaker.processId);
    store.commits.owners = owners;
    await driver.renewLease();
    const cluster = new Cluster(presence, driver, owners, log);
    presence.redis.on('ready', () => {
      cluster.grace = pause(GRACE_MS);
    });
    void cluster.beat();
    return cluster;
  }

  /** The table's room in another process, once it has loaded. */
  async find(table: Id): Promise<IRoomCache | undefined> {
    await this.grace;
    for (const deadline = Date.now() + MOST_LOADING_MS; Date.now() < deadline; await pause(20)) {
      const found = await this.driver.elsewhere(table);
      if (!found || found.ready) return found?.listing;
    }
    throw new Error(`Another process has table ${table}, and does not finish loading it`);
  }

  /** The table is claimed and fenced before it is loaded, so no commit can fall between its two owners. */
  async findOr(create: () => Promise<IRoomCache>, name: string, table: Id): Promise<IRoomCache> {
    const { processId, publicAddress } = matchMaker;
    do {
      const room = await this.find(table);
      if (room) return room;
    } while (!(await this.driver.insert({ name, roomId: table, processId, publicAddress, clients: 0, maxClients: 0 })));
    try {
      await this.owners.take(table);
      return await create();
    } catch (error) {
      await this.driver.remove(table);
      throw error;
    }
  }

  async ping(): Promise<void> {
    await this.presence.redis.ping();
  }

  leave(): void {
    this.beating.abort();
    this.presence.shutdown();
  }

  private async beat(): Promise<void> {
    for (let well = true; !this.beating.signal.aborted; await pause(BEAT_MS)) {
      try {
        await this.driver.renewLease();
        if (this.driver.inDoubt) await this.reclaim();
        if (!well) this.log.info('This process is back in the cluster');
        well = true;
      } catch (err) {
        if (well) this.log.warn({ err }, 'This process is cut off from the cluster');
        this.driver.inDoubt = true;
        well = false;
      }
    }
  }

  /** After a freeze, or a restart of Redis: lists again the tables that are still ours, and closes those that have moved. */
  private async reclaim(): Promise<void> {
    this.driver.inDoubt = false;
    const held = [...this.driver.held.values()];
    const ours = await this.owners.oursAmong(held.map(({ roomId }) => roomId));
    const keep = async (listing: IRoomCache): Promise<void> => {
      const table = listing.roomId;
      if (this.driver.held.get(table) !== listing) return;
      if (ours.has(table) && (await this.driver.insert(listing))) return;
      this.log.warn({ table }, 'Another process has taken this table, so it closes here');
      void matchMaker.getLocalRoomById(table)?.disconnect(CloseCode.MAY_TRY_RECONNECT);
    };
    await Promise.all(held.map(keep));
    await this.driver.dropStrays();
  }
}
