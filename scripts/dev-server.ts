import { Router } from 'express';
import { createServer } from 'vite';
import { liveChance } from '../server/chance.ts';
import { serveUntilStopped } from '../server/commands/serve.ts';
import { readConfig } from '../server/config.ts';
import { TABLE_PAGES } from '../server/http/pages.ts';

const config = readConfig(process.env);
const vite = await createServer({ appType: 'mpa', server: { middlewareMode: true, hmr: { host: '127.0.0.1' } } });
const serve = Router()
  .get(TABLE_PAGES, (request, _response, next) => {
    request.url = '/table.html';
    next();
  })
  .use(vite.middlewares);
await serveUntilStopped(config, liveChance, { serve, build: '' });
