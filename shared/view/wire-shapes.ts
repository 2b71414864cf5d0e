import * as z from 'zod';
import { flag, id } from '../engine/fields.ts';
import { chunkSchema, doorSchema, drawingSchema, featureSchema, sceneSchema } from '../engine/scenery.ts';
import {
  chaseSchema,
  dropSchema,
  fightSchema,
  promptSchema,
  type RulesetId,
  seatSchema,
  settingsSchema,
  tableSchema,
} from '../engine/state.ts';
import { RULESETS } from '../rulesets.ts';
import { HEALTH } from './combatant.ts';
import { SINGLES, type View } from './project.ts';

export type Fields = Record<string, unknown>;

/** Who is connected. It is never stored. */
const presenceSchema = z.strictObject({
  gm: flag,
  seats: z.array(id).default([]),
  watching: z.int().default(0),
  /** Only the GM is told these, since a secret action can be undone too. */
  canUndo: flag,
  canRedo: flag,
});
export type Presence = z.infer<typeof presenceSchema>;

/** All that a client is sent. */
export type LiveView = View & { presence: Presence };
export type Part = keyof LiveView;

export const SINGLE_PARTS: readonly Part[] = [...SINGLES, 'presence'];

/** A record's id is its key in the map, so it is not sent again. */
export function shapesFor(ruleset: RulesetId): Record<Part, z.ZodObject> {
  const keyed = (record: z.ZodObject): z.ZodObject => record.omit({ id: true });
  return {
    table: tableSchema,
    settings: settingsSchema,
    fight: fightSchema,
    chase: chaseSchema,
    presence: presenceSchema,
    scenes: keyed(sceneSchema),
    combatants: keyed(RULESETS[ruleset].combatant.extend({ health: z.enum(HEALTH).default('') })),
    drops: keyed(dropSchema),
    seats: keyed(seatSchema),
    prompts: keyed(promptSchema),
    chunks: keyed(chunkSchema),
    doors: keyed(doorSchema),
    features: keyed(featureSchema),
    drawings: keyed(drawingSchema),
    beasts: keyed(RULESETS[ruleset].combatant),
  };
}

export function defaultsOf(record: z.ZodObject): Fields {
  const defaulted = Object.entries(record.shape).filter(([, field]) => field instanceof z.ZodDefault);
  return Object.fromEntries(defaulted.map(([name, field]) => [name, field.parse(undefined)]));
}

/** Makes a reader that turns decoded schema state back into a view. */
export function wireReader(ruleset: RulesetId): (decoded: Record<string, Fields>) => LiveView {
  const parts = Object.entries(shapesFor(ruleset)).map(([part, shape]) => [part as Part, defaultsOf(shape)] as const);
  const filled = (defaults: Fields, records: Fields = {}): Fields =>
    Object.fromEntries(Object.entries(records).map(([key, record]) => [key, { ...defaults, ...(record as Fields), id: key }]));
  return (decoded) =>
    Object.fromEntries(
      parts.map(([part, defaults]) => [
        part,
        SINGLE_PARTS.includes(part) ? { ...defaults, ...decoded[part] } : filled(defaults, decoded[part]),
      ]),
    ) as unknown as LiveView;
}
