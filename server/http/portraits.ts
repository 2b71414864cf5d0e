import { Router } from 'express';
import { BadInput } from '../../shared/formats/bad-input.ts';
import type { Services } from '../services.ts';
import type { Holder } from '../store/keys.ts';
import { HttpError } from './errors.ts';
import { needsRoom } from './quota.ts';
import { bytesOf, fileBody, keyHolder, SEATED } from './uploads.ts';

const PORTRAIT_BYTES = 20_000_000;

async function portraitFrom(bytes: Buffer): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  try {
    const picture = sharp(bytes, { autoOrient: true, limitInputPixels: 64_000_000 });
    if ((await picture.metadata()).format === 'svg') throw new Error('Not a photograph');
    return await picture.resize(256, 256).webp().toBuffer();
  } catch {
    throw new BadInput('A portrait must be a PNG, JPEG, WebP or GIF picture of at most 64 million pixels.');
  }
}

/** Uploads are re-encoded, and sharp is loaded only when there is one. */
export function portraitRoutes(services: Services): Router {
  const { store, chance } = services;

  return Router()
    .post('/portraits', keyHolder(services, 'gm', 'player'), fileBody(PORTRAIT_BYTES), async (request, response) => {
      const { table } = response.locals.holder as Holder;
      const [id, portrait] = [chance.newId(), await portraitFrom(bytesOf(request.body))];
      await needsRoom(services, table.id, portrait.length);
      await store.pictures.put(table.id, id, [['portrait', portrait]]);
      response.json({ id });
    })
    .get('/portraits/:id', keyHolder(services, ...SEATED), async (request, response) => {
      const { table } = response.locals.holder as Holder;
      const id = String(request.params.id);
      const portrait = /^[A-Za-z]+$/.test(id) && (await store.pictures.get(table.id, id, 'portrait'));
      if (!portrait) throw new HttpError(404, 'There is no such portrait.');
      response.type('webp').send(portrait);
    });
}
