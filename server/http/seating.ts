import { json, Router } from 'express';
import type { Requester } from '../../shared/engine/action.ts';
import { LIMITS } from '../../shared/engine/limits.ts';
import { parseOrExplain } from '../../shared/formats/encounter.ts';
import { fields, words } from '../../shared/formats/lenient.ts';
import type { Admission } from '../../shared/protocol.ts';
import type { Rooms } from '../room/rooms.ts';
import type { Services } from '../services.ts';
import { holderOf } from './access.ts';
import { HttpError } from './errors.ts';

const sittingSchema = fields({ name: words(1, LIMITS.nameLength) });

/** Getting to a table with a key. */
export function seatingRoutes(services: Services, rooms: Rooms, build: string): Router {
  const { store, chance } = services;
  return Router()
    .get('/key', async (request, response) => {
      const { role, seat, table } = await holderOf(services, request);
      response.json({ role, seat, table, build } satisfies Admission);
    })
    .post('/connect', async (request, response) => {
      const { role, seat, table, hash } = await holderOf(services, request);
      const by: Requester | undefined = role === 'player' ? { role, seat } : role === 'invite' ? undefined : { role };
      response.json({ role, seat, table, build, ...(by && (await rooms.reserve(table.id, { by, hash }))) } satisfies Admission);
    })
    .post('/seats', json({ limit: 10_000 }), async (request, response) => {
      const { table } = await holderOf(services, request, 'invite');
      const { name } = parseOrExplain(sittingSchema, request.body, 'The request');
      const seat = chance.newId();
      const refusal = await rooms.submit(table.id, { role: 'player', seat }, { type: 'sit', name });
      if (refusal) throw new HttpError(409, refusal.refused);
      response.json({ key: await store.keys.issue(table.id, 'player', seat) });
    });
}
