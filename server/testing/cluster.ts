import { afterAll, beforeAll, beforeEach, expect } from 'vitest';
import type { Bot } from './bot.ts';
import { type Daemon, freePort, startCaddy, startPostgres, startRedis } from './daemons.ts';
import { TestServer } from './test-server.ts';

export const PATIENTLY = { timeout: 60_000, interval: 50 };

export async function metric(server: TestServer, name: string): Promise<number> {
  const text = await (await fetch(`http://127.0.0.1:${server.env.METRICS_PORT}/metrics`)).text();
  return Number(
    text
      .split('\n')
      .find((line) => line.startsWith(`${name} `))
      ?.slice(name.length),
  );
}

/** What docker-compose.yml's cluster profile runs, on loopback and under a subpath. It passes for a server, reached through the proxy. */
export class TestCluster extends TestServer {
  redis!: Daemon;
  postgres!: Daemon;
  games: TestServer[] = [];
  private caddy: Daemon | undefined;

  override get url(): string {
    return `http://127.0.0.1:${this.port}/club/`;
  }

  override async start(): Promise<this> {
    this.redis = await startRedis();
    this.postgres = await startPostgres();
    this.port = await freePort();
    const shared = { ...this.env, DATABASE_URL: this.postgres.url, REDIS_URL: this.redis.url, PUBLIC_URL: this.url, TRUSTED_PROXIES: '1' };
    for (const PROCESS_PATH of ['game1', 'game2'])
      this.games.push(new TestServer({ ...shared, PROCESS_PATH, METRICS_PORT: `${await freePort()}` }));
    await Promise.all(this.games.map((game) => game.start()));
    this.caddy = await startCaddy(
      this.port,
      this.games.map((game) => game.port),
    );
    return this;
  }

  ownerOf(bot: Bot): TestServer {
    return this.games.find((game) => game.env.PROCESS_PATH === bot.admission.via) as TestServer;
  }

  otherThan(game: TestServer): TestServer {
    return this.games.find((one) => one !== game) as TestServer;
  }

  /** Starts whatever has been stopped, and waits until all is well. */
  async mend(): Promise<void> {
    const stopped = ({ child }: Daemon | TestServer) => child?.exitCode !== null || child.signalCode !== null;
    for (const part of [this.redis, this.postgres, ...this.games]) if (stopped(part)) await part.start();
    for (const game of [...this.games, this])
      await expect.poll(async () => (await fetch(`${game.url}healthz`)).status, PATIENTLY).toBe(200);
  }

  override async dispose(): Promise<void> {
    await Promise.all([...this.games, this.caddy, this.redis, this.postgres].map((part) => part?.dispose()));
    await super.dispose();
  }
}

export function sharedCluster(): TestCluster {
  const cluster = new TestCluster({ HOST_KEY: 'host-secret' });
  beforeAll(async () => void (await cluster.start()));
  beforeEach(() => cluster.mend());
  afterAll(() => cluster.dispose());
  return cluster;
}
