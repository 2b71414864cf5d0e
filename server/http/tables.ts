import { json, type Request, Router } from 'express';
import * as z from 'zod';
import { SAMPLES } from '../../shared/content/samples.ts';
import { LIMITS } from '../../shared/engine/limits.ts';
import { RULESET_IDS } from '../../shared/engine/state.ts';
import { BadInput } from '../../shared/formats/bad-input.ts';
import { ENCOUNTER_BYTES, parseOrExplain, readEncounter } from '../../shared/formats/encounter.ts';
import { fields, oneOf, words } from '../../shared/formats/lenient.ts';
import type { Links } from '../../shared/protocol.ts';
import { NO_HISTORY, record } from '../../shared/table/history.ts';
import { type Encounter, openTable } from '../../shared/table/new-table.ts';
import { DEFAULT_SCENE } from '../../shared/table/scene-setup.ts';
import { randomLetters } from '../chance.ts';
import type { Config } from '../config.ts';
import type { Services } from '../services.ts';
import { rowOf } from '../store/commits.ts';
import type { NewKeys } from '../store/store.ts';
import { needsHostKey } from './access.ts';
import { guestBase, linkAt, ownBase } from './addresses.ts';

const requestSchema = fields({
  name: words(0, LIMITS.nameLength).optional(),
  ruleset: oneOf('ruleset', RULESET_IDS).optional(),
  encounter: z.unknown().optional(),
  sample: oneOf('sample', RULESET_IDS).optional(),
});

function encounterAsked(body: unknown): Encounter {
  if (body === undefined) throw new BadInput('Send JSON, with the header Content-Type: application/json.');
  const { name, ruleset, encounter: file, sample } = parseOrExplain(requestSchema, body, 'The request');
  const given = sample ? SAMPLES[sample] : file;
  if (given === undefined) return { name: name || 'A new table', ruleset: ruleset ?? 'minimal', scene: DEFAULT_SCENE, members: [] };
  const encounter = readEncounter(given);
  if (ruleset && ruleset !== encounter.ruleset)
    throw new BadInput(`The request says ${ruleset}, but its encounter is for ${encounter.ruleset}.`);
  return { ...encounter, name: name || encounter.name };
}

export function linksFor(config: Config, request: Request, keys: NewKeys): Links {
  const guests = guestBase(config, request);
  return {
    gm: linkAt(ownBase(config, request), 'gm', keys.gm),
    player: linkAt(guests, 'invite', keys.invite),
    spectator: linkAt(guests, 'spectator', keys.spectator),
  };
}

/** Making tables. */
export function tableRoutes({ config, store, chance }: Services): Router {
  return Router().post('/tables', needsHostKey(config.hostKey), json({ limit: ENCOUNTER_BYTES }), async (request, response) => {
    const encounter = encounterAsked(request.body);
    const id = randomLetters(12);
    const first = record(NO_HISTORY, { play: openTable(encounter, chance), lasting: true });
    const keys = await store.createTable({ id, name: encounter.name, ruleset: encounter.ruleset }, [rowOf(id, 'first', first)]);
    response.json({ id, links: linksFor(config, request, keys) });
  });
}
