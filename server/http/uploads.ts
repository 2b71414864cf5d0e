import type { RequestHandler } from 'express';
import type { Role } from '../../shared/protocol.ts';
import type { Services } from '../services.ts';
import { holderOf } from './access.ts';

export const SEATED: Role[] = ['gm', 'player', 'spectator'];

/** Checks the key before a large body is read, and leaves its holder in `response.locals`. */
export function keyHolder(services: Services, ...roles: Role[]): RequestHandler {
  return async (request, response, next) => {
    response.locals.holder = await holderOf(services, request, ...roles);
    next();
  };
}

export const bytesOf = (body: unknown): Buffer => (Buffer.isBuffer(body) ? body : Buffer.alloc(0));
