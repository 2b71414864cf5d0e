import { Router } from 'express';
import { LRUCache } from 'lru-cache';
import * as z from 'zod';
import { EVERY_SQUARE } from '../../shared/board/chunks.ts';
import { parseOrExplain } from '../../shared/formats/encounter.ts';
import { MAP_BYTES, type MapImported, TILE_SIZES } from '../../shared/protocol.ts';
import type { RenderedTile } from '../maps/tiles.ts';
import type { Rooms } from '../room/rooms.ts';
import type { Services } from '../services.ts';
import type { Holder } from '../store/keys.ts';
import { deletePicture } from '../store/tables.ts';
import { HttpError } from './errors.ts';
import { needsRoom } from './quota.ts';
import { bytesOf, fileBody, keyHolder, SEATED } from './uploads.ts';

const CACHE_BYTES = 64_000_000;

const measure = z.coerce.number().min(0).optional();
const mapQuery = z.object({ name: z.string().default('A map'), columns: measure, cell: measure, left: measure, top: measure });
const tilePath = z.object({ picture: z.string().regex(/^[A-Za-z]+$/), column: z.coerce.number().int(), row: z.coerce.number().int() });
const tileQuery = z.object({ size: z.coerce.number().pipe(z.literal(TILE_SIZES)).default(128) });

/** Importing maps, and serving their pictures with the fog cut out. */
export function mapRoutes(services: Services, rooms: Rooms): Router {
  const { store, chance } = services;
  const tiles = new LRUCache<string, RenderedTile>({ maxSize: CACHE_BYTES, sizeCalculation: (tile) => tile.bytes.length });
  return Router()
    .post('/maps', keyHolder(services, 'gm'), fileBody(MAP_BYTES), async (request, response) => {
      const { table } = response.locals.holder as Holder;
      const { name, columns, cell, left = 0, top = 0 } = parseOrExplain(mapQuery, request.query, 'The request');
      const { importMap } = await import('../maps/import.ts');
      const map = await importMap(bytesOf(request.body), { fileName: name, columns, grid: cell ? { cell, left, top } : undefined });
      const { plan, needsGrid } = map;
      const answer: MapImported = { needsGrid, width: plan.width, height: plan.height, notices: plan.notices };
      if (needsGrid) return void response.json(answer);

      const picture = map.tiles.length > 0 ? chance.newId() : '';
      await needsRoom(
        services,
        table.id,
        map.tiles.reduce((sum, [, tile]) => sum + tile.length, 0),
      );
      await store.pictures.put(table.id, picture, map.tiles);
      const outline = { name: plan.name, width: plan.width, height: plan.height, picture, ...map.entrance };
      const refusal = await rooms.submit(table.id, { role: 'gm' }, { type: 'addScene', outline, plan });
      // While the table is moving, the scene may have been stored after all.
      if (refusal && !refusal.again) await deletePicture(store.db, table.id, picture);
      if (refusal) throw new HttpError(409, refusal.refused);
      response.json({ ...answer, scene: await rooms.call(table.id, 'newestScene') });
    })
    .get('/tiles/:picture/:column/:row', keyHolder(services, ...SEATED), async (request, response) => {
      const { table, role } = response.locals.holder as Holder;
      const { picture, column, row } = parseOrExplain(tilePath, request.params, 'The address');
      const { size } = parseOrExplain(tileQuery, request.query, 'The address');
      const known = role === 'gm' ? EVERY_SQUARE : await rooms.call(table.id, 'knownSquares', picture, column, row);
      const key = [table.id, picture, column, row, size, known].join(' ');
      let tile = tiles.get(key);
      if (!tile) {
        const stored = known.includes('1') && (await store.pictures.get(table.id, picture, `${column}-${row}`));
        if (!stored) throw new HttpError(404, 'There is no such tile.');
        tile = await (await import('../maps/tiles.ts')).renderTile(
          stored,
          [...known].map((square) => square === '1'),
          size,
        );
        tiles.set(key, tile);
      }
      response.type(tile.type).send(tile.bytes);
    });
}
