import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import type { Chance } from '../shared/engine/play.ts';
import { BadInput } from '../shared/formats/bad-input.ts';
import type { Config } from './config.ts';
import { createApp } from './http/app.ts';
import type { Pages } from './http/pages.ts';
import { createLog, logStrays } from './log.ts';
import { Gathering } from './room/gathering.ts';
import { Rooms } from './room/rooms.ts';
import { openStore } from './store/store.ts';

const LAST_ANSWERS_MS = 2000;

export interface Running {
  /** With the port that it got, and the host key that it made. */
  config: Config;
  stop(): Promise<void>;
}

interface Address {
  host: string;
  port: number;
}

/** `prefix` goes before HOST and PORT in the names of the settings. */
function explain(code: string | undefined, { host, port }: Address, prefix: string): string | undefined {
  if (code === 'EADDRINUSE') return `Port ${port} is in use. Stop what is using it, or choose another with ${prefix}PORT.`;
  if (code === 'EACCES') return `This user may not listen on port ${port}. Choose one above 1023 with ${prefix}PORT.`;
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND') return `${prefix}HOST is ${host}, which is not an address of this machine.`;
  return undefined;
}

async function listen(server: Server, address: Address, prefix = ''): Promise<number> {
  try {
    await once(server.listen(address.port, address.host), 'listening');
  } catch (error) {
    const why = explain((error as NodeJS.ErrnoException).code, address, prefix);
    throw why ? new BadInput(why) : error;
  }
  return (server.address() as AddressInfo).port;
}

async function serveMetrics(address: Address) {
  const metrics = new (await import('./metrics.ts')).Metrics();
  await listen(createServer(metrics.serve).unref(), address, 'METRICS_');
  return metrics;
}

/** Pages, API and sockets, on one port. */
export async function serve(given: Config, chance: Chance, pages: Pages): Promise<Running> {
  const log = createLog(given.logLevel);
  const store = await openStore(given);
  const metrics = given.metrics && (await serveMetrics(given.metrics));
  const exposed = given.shared || given.publicUrl !== undefined;
  const config = { ...given, hostKey: given.hostKey ?? (exposed ? await store.hostKey() : undefined) };
  const services = { config, store, chance, log, metrics, gathering: new Gathering() };
  const server = createServer();
  // Longer than a proxy keeps an idle connection, so that it never sends a request down one that is closing.
  server.keepAliveTimeout = 125_000;
  const rooms = await Rooms.start(server, services);
  if (metrics) server.on('request', metrics.countResponse);
  server.on('request', createApp(services, rooms, pages));
  config.port = await listen(server, given);
  server.on('error', (err) => log.error({ err }, 'A connection could not be accepted'));
  logStrays(log);
  return {
    config,
    async stop() {
      log.info('Stopping');
      // The port closes first, so that a proxy sends those who rejoin to another process.
      const answered = new Promise((resolve) => server.close(resolve));
      await rooms.stop();
      server.closeIdleConnections();
      await Promise.race([answered, pause(LAST_ANSWERS_MS)]);
      server.closeAllConnections();
      await store.close();
    },
  };
}
