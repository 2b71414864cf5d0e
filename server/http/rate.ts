import type { RequestHandler } from 'express';
import { rateLimit } from 'express-rate-limit';
import { type Config, isLoopback } from '../config.ts';
import { HttpError } from './errors.ts';

/** Counted for each address, in each process. The host's own machine is not counted. */
export function limitRate({ limits }: Config): RequestHandler {
  return rateLimit({
    windowMs: 60_000,
    limit: limits.requestsAMinute,
    standardHeaders: true,
    legacyHeaders: false,
    // Its checks complain of forwarded headers, which are ignored on purpose unless TRUSTED_PROXIES is set.
    validate: false,
    skip: ({ ip }) => ip === undefined || isLoopback(ip.replace(/^::ffff:/, '')),
    handler: (_request, _response, next) =>
      next(new HttpError(429, `Too many requests from your address: the limit is ${limits.requestsAMinute} a minute. Wait a moment.`)),
  });
}
