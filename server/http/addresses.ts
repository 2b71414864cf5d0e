import { networkInterfaces } from 'node:os';
import type { Request } from 'express';
import { PAGES, type Role } from '../../shared/protocol.ts';
import { type Config, isLoopback } from '../config.ts';

const inBrackets = (host: string): string => (host.includes(':') ? `[${host}]` : host);
const isEveryInterface = (host: string): boolean => host === '0.0.0.0' || host === '::';

export const localUrl = ({ host }: Config, port: number): string =>
  `http://${isEveryInterface(host) ? '127.0.0.1' : inBrackets(host)}:${port}/`;

/** Where other machines on the network find this one. */
export function networkUrls({ host, shared, inContainer }: Config, port: number): string[] {
  if (!shared || inContainer) return [];
  const outward = Object.values(networkInterfaces()).flatMap(
    (addresses) => addresses?.filter((one) => !one.internal && one.family === 'IPv4') ?? [],
  );
  return (isEveryInterface(host) ? outward.map((one) => one.address) : [inBrackets(host)]).map((address) => `http://${address}:${port}/`);
}

export const linkAt = (base: string, role: Role, key: string): string => `${base}${PAGES[role]}#${key}`;

export const ownBase = (config: Config, request: Request): string => config.publicUrl ?? `${request.protocol}://${request.host}/`;

/** A GM on the host's own machine must not hand out links to localhost. */
export function guestBase(config: Config, request: Request): string {
  const network =
    !config.publicUrl && isLoopback(request.hostname ?? '') && networkUrls(config, request.socket.localPort ?? config.port)[0];
  return network || ownBase(config, request);
}
