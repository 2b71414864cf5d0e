import { isDeepStrictEqual } from 'node:util';
import { Decoder, Encoder } from '@colyseus/schema';
import { describe, expect, test } from 'vitest';
import { randomGames, TABLES } from '../testing/random-game.ts';
import { projectAll, projectChanges } from './updates.ts';
import { rootOf, Wire } from './wire.ts';
import { wireReader } from './wire-shapes.ts';

Encoder.BUFFER_SIZE = 256 * 1024;

/** A server's wire for one audience, and a client that knows the schema. */
function connect(audience, state) {
  const wire = new Wire(state.table.ruleset);
  const encoder = new Encoder(wire.root);
  const decoder = new Decoder(new (rootOf(state.table.ruleset))());
  projectAll(wire, audience, state);
  decoder.decode(encoder.encodeAll());
  encoder.discardChanges();
  return {
    received: () => decoder.state.toJSON(),
    patch(after, changes) {
      projectChanges(wire, audience, after, changes);
      decoder.decode(encoder.encode());
      encoder.discardChanges();
    },
  };
}

describe.each(TABLES)('random play, %s, %s', (ruleset, scene) => {
  const read = wireReader(ruleset);

  test('a client that is patched has the view of one who has just joined, for each audience', async () => {
    for (const { steps } of await randomGames(ruleset, scene, 2)) {
      for (const audience of ['gm', 'table'] as const) {
        const client = connect(audience, steps[0].before);
        for (const { after, outcome, where } of steps) {
          if (!('changes' in outcome)) continue;
          client.patch(after, outcome.changes);
          const [patched, fresh] = [client, connect(audience, after)].map((one) => read(one.received()));
          if (!isDeepStrictEqual(patched, fresh)) expect(patched, where).toEqual(fresh);
        }
      }
    }
  });
});
