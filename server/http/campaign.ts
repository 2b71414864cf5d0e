import { json, Router } from 'express';
import { LIMITS } from '../../shared/engine/limits.ts';
import { parseOrExplain } from '../../shared/formats/encounter.ts';
import { fields, words } from '../../shared/formats/lenient.ts';
import { exportTable } from '../campaign/archive.ts';
import { importTable } from '../campaign/import.ts';
import { boutsOf, framesOf } from '../campaign/replay.ts';
import type { Rooms } from '../room/rooms.ts';
import type { Services } from '../services.ts';
import { deleteTable, renameTable } from '../store/tables.ts';
import { holderOf, needsHostKey } from './access.ts';
import { HttpError } from './errors.ts';
import { needsTableRoom } from './quota.ts';
import { linksFor } from './tables.ts';
import { bytesOf, fileBody, SEATED } from './uploads.ts';

const nameSchema = fields({ name: words(1, LIMITS.nameLength) });

/** Keeping a table: its name, its file, its past fights, and its end. */
export function campaignRoutes(services: Services, rooms: Rooms): Router {
  const { config, store } = services;
  return Router()
    .get('/export', async (request, response) => {
      const { table } = await holderOf(services, request, 'gm');
      response.type('zip').send(Buffer.from(await exportTable(store, table.id)));
    })
    .post('/import', needsHostKey(config.hostKey), fileBody(config.limits.tableBytes), async (request, response) => {
      await needsTableRoom(services);
      const { id, keys } = await importTable(store, bytesOf(request.body), config.limits.tableBytes);
      response.json({ id, links: linksFor(config, request, keys) });
    })
    .post('/name', json({ limit: 10_000 }), async (request, response) => {
      const { table } = await holderOf(services, request, 'gm');
      const { name } = parseOrExplain(nameSchema, request.body, 'The request');
      const refusal = await rooms.submit(table.id, { role: 'gm' }, { type: 'editTable', patch: { name } });
      if (refusal) throw new HttpError(409, refusal.refused);
      await renameTable(store.db, table.id, name);
      response.json({});
    })
    .delete('/table', async (request, response) => {
      const { table } = await holderOf(services, request, 'gm');
      await rooms.tell(table.id, 'evict', await store.keys.revoke(table.id));
      await deleteTable(store.db, table.id);
      response.json({});
    })
    .get('/replays', async (request, response) => {
      const { table } = await holderOf(services, request, ...SEATED);
      response.json((await boutsOf(store, table.id)).map(({ kind, at }) => ({ kind, at })));
    })
    .get('/replays/:index', async (request, response) => {
      const { table, role } = await holderOf(services, request, ...SEATED);
      const bout = (await boutsOf(store, table.id))[Number(request.params.index)];
      if (!bout) throw new HttpError(404, 'There is no such fight.');
      response.json(await framesOf(store, table.id, bout.seq, role === 'gm' ? 'gm' : 'table'));
    });
}
