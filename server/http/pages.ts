import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type RequestHandler, Router } from 'express';
import precompressed from 'express-static-gzip';
import { PAGES } from '../../shared/protocol.ts';

/** The client, built or served with hot reload. */
export interface Pages {
  serve: RequestHandler;
  /** The table page's script, whose name changes with its content. Empty under hot reload. */
  build: string;
}

export const TABLE_PAGES = [...new Set(Object.values(PAGES))].map((name) => `/${name}`);
const ASSETS = { enableBrotli: true, orderPreference: ['br'], index: false, serveStatic: { immutable: true, maxAge: '1y' } };

export function builtPages(directory: string): Pages {
  const page = (file: string): RequestHandler => {
    const html = readFileSync(join(directory, file));
    return (_request, response) => void response.set('Cache-Control', 'no-cache').type('html').send(html);
  };
  const serve = Router({ strict: true })
    .get('/', page('index.html'))
    .get(TABLE_PAGES, page('table.html'))
    .use('/assets', precompressed(join(directory, 'assets'), ASSETS));
  return { serve, build: /assets\/(table-[\w-]+\.js)/.exec(readFileSync(join(directory, 'table.html'), 'utf8'))?.[1] ?? '' };
}
