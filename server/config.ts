import { resolve } from 'node:path';
import * as z from 'zod';
import { BadInput } from '../shared/formats/bad-input.ts';

const url = (protocol: RegExp, example: string) => z.url({ protocol, error: `must be a URL such as ${example}` }).optional();

function count(least: number, most: number, usual: number): z.ZodType<number> {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number({ error }).int({ error }).min(least, { error }).max(most, { error }).default(usual);
}

const environmentSchema = z.object({
  PORT: count(0, 65535, 2567),
  HOST: z.string().optional(),
  DATA_DIR: z.string().default('data'),
  DATABASE_URL: url(/^postgres(ql)?$/, 'postgres://user:password@host/longreach'),
  REDIS_URL: url(/^rediss?$/, 'redis://host:6379'),
  PUBLIC_URL: url(/^https?$/, 'https://example.org/longreach'),
  HOST_KEY: z
    .string()
    .regex(/^[ -~]+$/, 'must be plain ASCII, since it travels in a header')
    .optional(),
  PROCESS_PATH: z
    .string()
    .regex(/^[\w-]+$/, 'must be one word of letters, digits and dashes, such as game1')
    .optional(),
  TRUSTED_PROXIES: count(0, 10, 0),
  METRICS_PORT: count(0, 65535, 0),
  METRICS_HOST: z.string().default('127.0.0.1'),
  MAX_TABLES: count(1, 1e9, 100_000),
  MAX_TABLE_MB: count(1, 1e6, 1000),
  MAX_SOCKETS: count(1, 1e6, 50_000),
  MAX_REQUESTS_A_MINUTE: count(1, 1e9, 30_000),
  IN_CONTAINER: z.string().optional(),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent').default('info'),
});

export interface Config {
  port: number;
  host: string;
  /** Whether other machines can reach the port. */
  shared: boolean;
  /** Then this machine's own addresses mean nothing to anyone else. */
  inContainer: boolean;
  dataDir: string;
  databaseUrl?: string;
  redisUrl?: string;
  /** Ends in a slash. */
  publicUrl?: string;
  hostKey?: string;
  logLevel: string;
  /** The path at which the proxy leads to this process alone. */
  processPath?: string;
  /** How many proxies stand in front. With none, forwarded headers are ignored. */
  trustedProxies: number;
  metrics?: { host: string; port: number };
  limits: { tables: number; tableBytes: number; sockets: number; requestsAMinute: number };
}

export const isLoopback = (host: string): boolean => /^(localhost|127(\.\d+){3}|::1|\[::1\])$/.test(host);

/** An empty setting counts as unset, as Compose files leave them. */
export function readConfig(environment: NodeJS.ProcessEnv, share = false): Config {
  const given = Object.entries(environment).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const { data: settings, error } = environmentSchema.safeParse(Object.fromEntries(given));
  if (error) throw new BadInput(error.issues.map((issue) => `${String(issue.path[0])} ${issue.message}.`).join('\n'));
  if (settings.REDIS_URL && !settings.DATABASE_URL) throw new BadInput('REDIS_URL needs DATABASE_URL: the processes must share one store.');
  if (settings.REDIS_URL && !settings.PROCESS_PATH)
    throw new BadInput('REDIS_URL needs PROCESS_PATH: the path, such as game1, at which the proxy leads to this process alone.');
  const host = share ? '0.0.0.0' : (settings.HOST ?? '127.0.0.1');
  const publicUrl = settings.PUBLIC_URL && new URL(settings.PUBLIC_URL);
  return {
    port: settings.PORT,
    host,
    shared: !isLoopback(host),
    inContainer: settings.IN_CONTAINER !== undefined,
    dataDir: resolve(settings.DATA_DIR),
    databaseUrl: settings.DATABASE_URL,
    redisUrl: settings.REDIS_URL,
    publicUrl: publicUrl ? `${publicUrl.origin}${publicUrl.pathname.replace(/\/?$/, '/')}` : undefined,
    hostKey: settings.HOST_KEY,
    logLevel: settings.LOG_LEVEL,
    processPath: settings.PROCESS_PATH,
    trustedProxies: settings.TRUSTED_PROXIES,
    metrics: settings.METRICS_PORT ? { host: settings.METRICS_HOST, port: settings.METRICS_PORT } : undefined,
    limits: {
      tables: settings.MAX_TABLES,
      tableBytes: settings.MAX_TABLE_MB * 1e6,
      sockets: settings.MAX_SOCKETS,
      requestsAMinute: settings.MAX_REQUESTS_A_MINUTE,
    },
  };
}
