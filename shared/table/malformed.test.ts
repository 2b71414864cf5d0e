import fc from 'fast-check';
import { expect, test } from 'vitest';
import { everyone, RULESET_IDS } from '../engine/state.ts';
import { chanceWith, seededDice } from '../lab/chance.ts';
import { rulesOf } from '../rulesets.ts';
import { throughJson } from '../testing/keeper.ts';
import { GM, PLAYERS, randomGame } from '../testing/random-game.ts';
import { decide } from './decide.ts';
import { actionsAt, envelopeSchema } from './intents.ts';

const ODD = [
  '',
  ' ',
  '__proto__',
  'constructor',
  'toString',
  'x'.repeat(5000),
  -1,
  0,
  1,
  1.5,
  1e99,
  Number.NaN,
  null,
  undefined,
  true,
  [],
  {},
];

test.each(RULESET_IDS)('at a %s table a malformed intent never throws, and changes nothing', async (ruleset) => {
  const { steps } = await randomGame(ruleset, 'gridded', 1, 60);
  const states = steps.map((step) => step.after).filter((state) => state.fight.on);
  const [first] = states as [(typeof states)[0]];
  const ids = everyone(first).map((one) => one.id);
  const odd = fc.oneof(fc.constantFrom<unknown>(...ODD), fc.anything({ maxDepth: 1, maxKeys: 2 }));
  const sheet = fc.dictionary(fc.constantFrom(...Object.keys(rulesOf(first).combatant.shape), '__proto__'), odd, { maxKeys: 2 });
  const anyId = fc.constantFrom(...ids, 'constructor', '__proto__');
  // Fields that are nearly right get past the schema, to the checks behind it.
  const nearlyRight: Record<string, fc.Arbitrary<unknown>> = {
    ...{ actor: anyId, target: anyId, drop: anyId, prompt: anyId, seat: anyId, scene: anyId, sheet, patch: sheet },
    targets: fc.array(anyId, { maxLength: 3 }),
    to: fc.record({ x: fc.integer({ min: -1, max: 201 }), y: fc.integer({ min: -1, max: 9 }) }),
    members: fc.array(fc.record({ sheet: sheet.map((fields) => ({ name: 'Odd', maxLife: 1, ...fields })) }), { maxLength: 2 }),
  };
  const shaped = [...actionsAt(first)].map(([type, { intent }]) => {
    const fields = Object.keys(intent.shape).map((field) => [
      field,
      fc.oneof(odd, ...Array(3).fill(nearlyRight[field] ?? fc.constant(undefined))),
    ]);
    return fc.record({ ...Object.fromEntries(fields), type: fc.constant(type) });
  });
  const intents = fc.oneof(odd, fc.record({ type: odd }), ...shaped);
  const counts = { refused: 0, accepted: 0 };

  const property = fc.property(
    fc.nat(states.length - 1),
    fc.constantFrom(GM, GM, ...PLAYERS),
    intents,
    fc.boolean(),
    (at, by, intent, force) => {
      const envelope = envelopeSchema.safeParse({ id: 'odd', intent, force }).data;
      if (!envelope) return;
      const state = throughJson(states[at] as typeof first);
      const decision = decide(state, by, envelope, chanceWith(seededDice(1)));
      if ('refused' in decision) {
        counts.refused++;
        expect(decision.refused).not.toBe('');
        expect(JSON.stringify(state)).toBe(JSON.stringify(states[at]));
      } else {
        counts.accepted++;
        expect(everyone(state).flatMap((one) => rulesOf(state).combatant.safeParse(one).error ?? [])).toEqual([]);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1500 });
  expect(counts.refused).toBeGreaterThan(800);
  expect(counts.accepted).toBeGreaterThan(20);
});
