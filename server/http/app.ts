import express, { type Express, Router } from 'express';
import helmet from 'helmet';
import type { Rooms } from '../room/rooms.ts';
import type { Services } from '../services.ts';
import { needsHostKey } from './access.ts';
import { campaignRoutes } from './campaign.ts';
import { answerErrors, HttpError } from './errors.ts';
import { linkRoutes } from './links.ts';
import { mapRoutes } from './maps.ts';
import type { Pages } from './pages.ts';
import { portraitRoutes } from './portraits.ts';
import { needsTableRoom } from './quota.ts';
import { limitRate } from './rate.ts';
import { seatingRoutes } from './seating.ts';
import { tableRoutes } from './tables.ts';

/** Nothing upgrades requests or pins HTTPS, since friends on a network use plain HTTP. A TLS proxy can add that. */
const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      imgSrc: ["'self'", 'data:', 'blob:'],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
  },
  strictTransportSecurity: false,
  // Browsers refuse these two over plain HTTP, with an error in the console.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

export function createApp(services: Services, rooms: Rooms, pages: Pages): Express {
  const { config, store, log } = services;
  const api = Router()
    .use((_request, response, next) => {
      response.set('Cache-Control', 'no-store');
      next();
    })
    .post('/tables', needsHostKey(config.hostKey), (_request, _response, next) => needsTableRoom(services).then(() => next()))
    .use(
      tableRoutes(services),
      seatingRoutes(services, rooms, pages.build),
      ...[linkRoutes, campaignRoutes, portraitRoutes, mapRoutes].map((routes) => routes(services, rooms)),
    );

  const site = Router()
    // For a proxy, which should keep a process that has only lost its database: it can still say so.
    .get('/livez', (_request, response) => void response.json({ ok: true }))
    .get('/healthz', async (_request, response) => {
      await Promise.all([store.ping(), rooms.ping()]);
      response.json({ ok: true });
    })
    .use('/api', limitRate(config), api)
    .use(pages.serve);

  const app = express().set('trust proxy', config.trustedProxies);
  if (pages.build) app.use(securityHeaders);
  // A proxy may pass a subpath on or strip it, so the site answers at both.
  const subpath = new URL(config.publicUrl ?? 'http://localhost/').pathname.slice(0, -1);
  if (subpath) {
    app.use((request, response, next) => {
      if (request.path === subpath) return response.redirect(`${subpath}/`);
      if (request.url.startsWith(`${subpath}/`)) request.url = request.url.slice(subpath.length);
      next();
    });
  }
  return app.use(site, (_request, _response, next) => next(new HttpError(404, 'There is nothing here.'))).use(answerErrors(log));
}
