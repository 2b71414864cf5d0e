import { json, type Request, Router } from 'express';
import { parseOrExplain } from '../../shared/formats/encounter.ts';
import { fields, oneOf, yesOrNo } from '../../shared/formats/lenient.ts';
import type { Role } from '../../shared/protocol.ts';
import type { Rooms } from '../room/rooms.ts';
import type { Services } from '../services.ts';
import { LISTED } from '../store/keys.ts';
import { holderOf } from './access.ts';
import { guestBase, linkAt } from './addresses.ts';
import { HttpError } from './errors.ts';

const body = json({ limit: 10_000 });
const replaceSchema = fields({ role: oneOf('role', ['gm', 'invite', 'spectator']) });
const listingSchema = fields({ listed: yesOrNo });

/** The GM's say over who gets in. */
export function linkRoutes(services: Services, rooms: Rooms): Router {
  const { config, store } = services;
  const gmsTable = async (request: Request): Promise<string> => (await holderOf(services, request, 'gm')).table.id;
  const issue = async (request: Request, table: string, role: Role, seat?: string): Promise<{ link: string }> => ({
    link: linkAt(guestBase(config, request), role, await store.keys.issue(table, role, seat)),
  });
  return Router()
    .get('/links', async (request, response) => {
      const { invite, spectator, listed } = await store.keys.toHandOut(await gmsTable(request));
      const base = guestBase(config, request);
      response.json({ player: linkAt(base, 'invite', invite), spectator: linkAt(base, 'spectator', spectator), listed });
    })
    .post('/links/gm', async (request, response) => {
      response.json(await issue(request, await gmsTable(request), 'gm'));
    })
    .post('/links/replace', body, async (request, response) => {
      const table = await gmsTable(request);
      const { role } = parseOrExplain(replaceSchema, request.body, 'The request');
      // The new key comes first, so that a failure cannot leave the GM with none.
      const fresh = await issue(request, table, role);
      const revoked = await store.keys.revoke(table, { role, seat: '' }, new URL(fresh.link).hash.slice(1));
      response.json(fresh);
      await rooms.tell(table, 'evict', revoked);
    })
    .post('/seats/:seat/link', async (request, response) => {
      const { table, role, seat } = await holderOf(services, request, 'gm', 'player');
      if (role === 'player' && seat !== request.params.seat) throw new HttpError(403, 'That is not your seat.');
      if (!(await rooms.call(table.id, 'hasSeat', request.params.seat))) throw new HttpError(404, 'That player has left.');
      response.json(await issue(request, table.id, 'player', request.params.seat));
    })
    .delete('/seats/:seat', async (request, response) => {
      const [table, { seat }] = [await gmsTable(request), request.params];
      if (!(await rooms.call(table, 'hasSeat', seat))) throw new HttpError(404, 'That player has left.');
      await rooms.tell(table, 'evict', await store.keys.revoke(table, { role: 'player', seat }));
      const refusal = await rooms.submit(table, { role: 'gm' }, { type: 'unseat', seat });
      if (refusal) throw new HttpError(409, refusal.refused);
      response.json({});
    })
    .post('/listing', body, async (request, response) => {
      const table = await gmsTable(request);
      const { listed } = parseOrExplain(listingSchema, request.body, 'The request');
      if (!listed) await rooms.tell(table, 'evict', await store.keys.revoke(table, { role: 'spectator', seat: LISTED }));
      else if (!(await store.keys.toHandOut(table)).listed) await store.keys.issue(table, 'spectator', LISTED);
      response.json({});
    })
    .get('/listed', async (_request, response) => {
      response.json(await store.keys.listed());
    });
}
