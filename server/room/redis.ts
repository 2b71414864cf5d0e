import { once } from 'node:events';
import type { IRoomCache } from 'colyseus';
import type { Logger } from 'pino';
import type { Id } from '../../shared/engine/fields.ts';
import { BadInput } from '../../shared/formats/bad-input.ts';
import { colyseus } from './colyseus.ts';

const { LocalDriver, matchMaker, RedisDriver, RedisPresence } = colyseus;

/** A process that is silent for this long may lose its tables. */
const LEASE_MS = 3000;
/** The hash in which Colyseus lists rooms. */
const LISTINGS = 'roomcaches';

/** Colyseus awaits none of these calls, so each would be an unhandled rejection while Redis is away. Subscriptions are renewed on its return. */
export class PatientPresence extends RedisPresence {
  static async connect(address: string, log: Logger): Promise<PatientPresence> {
    const url = new URL(address);
    const presence = new PatientPresence({
      host: url.hostname.replace(/^\[|\]$/g, ''),
      port: Number(url.port || 6379),
      username: decodeURIComponent(url.username),
      password: decodeURIComponent(url.password),
      db: Number(url.pathname.slice(1)),
      tls: url.protocol === 'rediss:' ? {} : undefined,
      // Fail at once rather than queue: a claim that is sent late is no longer true.
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      commandTimeout: 2000,
      retryStrategy: () => 250,
    });
    const links = [presence.pub, presence.sub];
    for (const link of links) link.removeAllListeners('error').on('error', (err) => log.debug({ err }, 'Redis cannot be reached'));
    await Promise.all(links.map((link) => once(link, 'ready'))).catch((error) => {
      throw new BadInput(`Redis at REDIS_URL cannot be used: ${error.message || error.code}.`);
    });
    return presence;
  }

  get redis() {
    return this.pub;
  }

  override subscribe(...args: Parameters<InstanceType<typeof RedisPresence>['subscribe']>) {
    return super.subscribe(...args).catch(() => this);
  }

  override unsubscribe(...args: Parameters<InstanceType<typeof RedisPresence>['unsubscribe']>) {
    return super.unsubscribe(...args).catch(() => this);
  }

  override publish(topic: string, data: unknown) {
    return super.publish(topic, data).catch(() => {});
  }

  override hset(key: string, field: string, value: string) {
    return super.hset(key, field, value).catch(() => false);
  }

  override hdel(key: string, field: string) {
    return super.hdel(key, field).catch(() => false);
  }

  override shutdown(): void {
    this.pub.disconnect();
    this.sub.disconnect();
  }
}

// Each script is handed the hash, then a table, this process and perhaps a listing.
const INSERT = `
  if redis.call('hsetnx', KEYS[1], ARGV[1], ARGV[3]) == 1 then return 1 end
  return cjson.decode(redis.call('hget', KEYS[1], ARGV[1])).processId == ARGV[2] and 1 or 0`;

const REMOVE = `
  local listing = redis.call('hget', KEYS[1], ARGV[1])
  return listing and cjson.decode(listing).processId == ARGV[2] and redis.call('hdel', KEYS[1], ARGV[1]) or 0`;

// A killed process loses its channel at once, and a frozen one its lease soon after. Ending the lease tells it, should it wake.
const FIND = `
  local listing = redis.call('hget', KEYS[1], ARGV[1])
  if not listing then return false end
  local owner = cjson.decode(listing).processId
  if owner == ARGV[2] then return false end
  local function heard(channel) return redis.call('pubsub', 'numsub', channel)[2] > 0 end
  if redis.call('exists', 'lease:' .. owner) == 1 and heard('p:' .. owner) then return { listing, heard('$' .. ARGV[1]) and 1 or 0 } end
  redis.call('del', 'lease:' .. owner)
  redis.call('hdel', KEYS[1], ARGV[1])
  return false`;

/**
 * Colyseus's driver lets any process overwrite or remove any listing, and has no insert(), so concurrent opens make many rooms.
 * Here the first to list a table has it, and only its owner or its owner's death takes it off.
 */
export class OwningDriver extends RedisDriver {
  /** The listings that this process believes to be its own. */
  readonly held = new Map<Id, IRoomCache>();
  /** Whether Redis may disagree with `held`. */
  inDoubt = false;
  private readonly inMemory = new LocalDriver();

  constructor(private readonly redis: PatientPresence['redis']) {
    super(redis);
  }

  async insert(listing: IRoomCache): Promise<boolean> {
    const won = (await this.run(INSERT, listing.roomId, JSON.stringify(listing))) === 1;
    if (won) this.held.set(listing.roomId, listing);
    else this.held.delete(listing.roomId);
    return won;
  }

  override async remove(table: Id): Promise<boolean> {
    this.held.delete(table);
    return (await this.run(REMOVE, table).catch(() => 0)) === 1;
  }

  /** Nobody reads head counts from Redis, so joins and leaves need not wait for it. */
  override async update(...args: Parameters<InstanceType<typeof LocalDriver>['update']>): Promise<boolean> {
    return this.inMemory.update(...args);
  }

  override async cleanup(): Promise<void> {
    await this.redis.del(`lease:${matchMaker.processId}`).catch(() => {});
  }

  /** The table's listing, if another process has it and is alive. It is not `ready` while it loads. */
  async elsewhere(table: Id): Promise<{ listing: IRoomCache; ready: boolean } | undefined> {
    const found = (await this.run(FIND, table)) as [string, number] | null;
    return found ? { listing: JSON.parse(found[0]), ready: found[1] === 1 } : undefined;
  }

  async renewLease(): Promise<void> {
    const unbroken = await this.redis.set(`lease:${matchMaker.processId}`, '1', 'PX', LEASE_MS, 'GET');
    if (!unbroken) this.inDoubt = true;
  }

  /** Takes off what this process failed to take off while Redis was away. */
  async dropStrays(): Promise<void> {
    for (const [table, listing] of Object.entries(await this.redis.hgetall(LISTINGS))) {
      if (JSON.parse(listing).processId === matchMaker.processId && !this.held.has(table)) await this.remove(table);
    }
  }

  private run(script: string, table: Id, listing = ''): Promise<unknown> {
    return this.redis.eval(script, 1, LISTINGS, table, matchMaker.processId, listing).catch((error) => {
      this.inDoubt = true;
      throw error;
    });
  }
}
