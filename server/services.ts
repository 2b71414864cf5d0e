import type { Logger } from 'pino';
import type { Chance } from '../shared/engine/play.ts';
import type { Config } from './config.ts';
import type { Metrics } from './metrics.ts';
import type { Gathering } from './room/gathering.ts';
import type { Store } from './store/store.ts';

/** What the server is handed, and hands to its routes and rooms. */
export interface Services {
  config: Config;
  store: Store;
  gathering: Gathering;
  chance: Chance;
  log: Logger;
  metrics?: Metrics;
}
