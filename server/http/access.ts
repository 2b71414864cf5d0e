import { timingSafeEqual } from 'node:crypto';
import type { Request, RequestHandler } from 'express';
import type { Role } from '../../shared/protocol.ts';
import type { Services } from '../services.ts';
import { type Holder, hashOf } from '../store/keys.ts';
import { HttpError } from './errors.ts';

const bearerOf = (request: Request): string => /^Bearer +(.+)$/i.exec(request.get('authorization') ?? '')?.[1] ?? '';

export function needsHostKey(hostKey: string | undefined): RequestHandler {
  return (request, _response, next) => {
    const fits = hostKey === undefined || timingSafeEqual(Buffer.from(hashOf(bearerOf(request))), Buffer.from(hashOf(hostKey)));
    next(fits ? undefined : new HttpError(401, 'This server needs its host key for that. It is printed when the server starts.'));
  };
}

/** A key names its table, so no route takes a table's id, and no key reaches another table. */
export async function holderOf({ store }: Services, request: Request, ...roles: Role[]): Promise<Holder> {
  const holder = await store.keys.holderOf(bearerOf(request));
  if (!holder)
    throw new HttpError(401, 'This link does not open a table. It may have been cut short or replaced: ask the GM for a new one.');
  if (roles.length > 0 && !roles.includes(holder.role)) throw new HttpError(403, 'This link does not allow that.');
  return holder;
}
