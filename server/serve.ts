import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { destination, pino } from 'pino';
import type { Chance } from '../shared/engine/play.ts';
import { BadInput } from '../shared/formats/bad-input.ts';
import type { Config } from './config.ts';
import { createApp } from './http/app.ts';
import type { Pages } from './http/pages.ts';
import { Rooms } from './room/rooms.ts';
import { openStore } from './store/store.ts';

export interface Running {
  /** With the port that it got, and the host key that it made. */
  config: Config;
  stop(): Promise<void>;
}

const LISTENING_FAULTS: Record<string, (config: Config) => string> = {
  EADDRINUSE: ({ port }) => `Port ${port} is in use. Stop what is using it, or choose another with PORT.`,
  EACCES: ({ port }) => `This user may not listen on port ${port}. Choose one above 1023 with PORT.`,
  EADDRNOTAVAIL: ({ host }) => `HOST is ${host}, which is not an address of this machine.`,
  ENOTFOUND: ({ host }) => `HOST is ${host}, which is not an address of this machine.`,
};

async function listen(server: Server, config: Config): Promise<number> {
  try {
    await once(server.listen(config.port, config.host), 'listening');
  } catch (error) {
    const explain = LISTENING_FAULTS[(error as NodeJS.ErrnoException).code ?? ''];
    throw explain ? new BadInput(explain(config)) : error;
  }
  return (server.address() as AddressInfo).port;
}

/** Pages, API and sockets, on one port. */
export async function serve(given: Config, chance: Chance, pages: Pages): Promise<Running> {
  const log = pino({ level: given.logLevel, base: undefined }, destination({ dest: 2, sync: true }));
  const store = await openStore(given);
  const server = createServer();
  const exposed = given.shared || given.publicUrl !== undefined;
  const hostKey = given.hostKey ?? (exposed ? await store.hostKey() : undefined);
  const config = { ...given, hostKey, port: await listen(server, given) };
  const services = { config, store, chance, log };
  const rooms = await Rooms.start(server, services);
  server.on('request', createApp(services, rooms, pages));
  return {
    config,
    async stop() {
      await rooms.stop();
      server.closeAllConnections();
      await store.close();
    },
  };
}
