import { format } from 'node:util';
import { destination, type Logger, pino } from 'pino';

/** Drivers hang queries, rows and whole clients with their passwords on an error, so only these fields are logged. */
const err = ({ name, message, code, stack }: Partial<NodeJS.ErrnoException> = {}) => ({ name, message, code, stack });

/** JSON lines, on standard error. */
export function createLog(level: string): Logger {
  const stream = destination({ dest: 2, sync: true, maxLength: 1_000_000 });
  // A log on a full disk must not end the process.
  stream.on('error', () => {});
  return pino({ level, base: undefined, serializers: { err } }, stream);
}

/** Colyseus writes to the console, and leaves some promises unwatched. Neither should break the log or end the other tables. */
export function logStrays(log: Logger): void {
  console.warn = console.error = (...parts) => log.warn(format(...parts));
  process.on('unhandledRejection', (error) => log.error({ err: error ?? undefined }, 'A promise failed unwatched'));
}
