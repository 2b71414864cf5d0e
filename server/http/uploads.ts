import { type RequestHandler, raw } from 'express';
import { BadInput } from '../../shared/formats/bad-input.ts';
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

/** The types that a page on another site can post without asking first. */
const FORM = /^\s*($|text\/plain|multipart\/form-data|application\/x-www-form-urlencoded)/i;

/** Reads the body as a file, whatever type it is said to be, unless it comes as a form. */
export const fileBody = (limit: number): RequestHandler => raw({ limit, type: ({ headers }) => !FORM.test(headers['content-type'] ?? '') });

export function bytesOf(body: unknown): Buffer {
  if (Buffer.isBuffer(body)) return body;
  throw new BadInput('Send the file itself as the body, with the header Content-Type: application/octet-stream.');
}
