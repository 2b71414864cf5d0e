import * as z from 'zod';
import { apply, type Change, type Fields } from '../../shared/engine/change.ts';
import { complaint, id, patchOf, square } from '../../shared/engine/fields.ts';
import { find, RULESET_IDS, type RulesetId, type TableState } from '../../shared/engine/state.ts';
import type { Step } from '../../shared/engine/step.ts';
import type { Commit } from '../../shared/table/history.ts';
import { MAPS, SINGLES } from '../../shared/view/project.ts';
import { defaultsOf, shapesFor } from '../../shared/view/wire-shapes.ts';

const ownKey = z.string().refine((key) => !(key in Object.prototype), 'is a reserved name');
const fields = z
  .custom<object>((given) => typeof given === 'object' && given !== null && !Object.hasOwn(given, '__proto__'), 'must be an object')
  .optional();
const count = z.int().min(0);

const commitSchema = z.strictObject({
  head: z.strictObject({ seq: count, told: count, undo: count, redo: count, asked: z.array(id).optional() }),
  changes: z.array(z.strictObject({ part: z.enum([...SINGLES, ...MAPS]), id: ownKey.optional(), from: fields, to: fields })),
  told: z.array(
    z.strictObject({ event: z.object({ type: z.string() }), only: z.enum(['gm', 'table']).optional(), to: z.array(id).optional() }),
  ),
  at: count.optional(),
  below: count.optional(),
  continues: z.literal(true).optional(),
  entries: z.strictObject({ gm: z.array(count), table: z.array(count) }).optional(),
} satisfies Record<keyof Commit, z.ZodType>);

const pair = { actor: id, target: id };
const blow = { ...pair, kind: z.enum(['melee', 'throw', 'shot']), evenIfDown: z.boolean() };
const STEPS: Record<Step['type'], z.ZodRawShape> = {
  walk: { actor: id, path: z.array(square), offered: z.array(id) },
  attack: { ...blow, forced: z.boolean() },
  close: { ...pair, momentum: z.boolean() },
  offer: { ...pair, reaction: z.string(), momentum: z.boolean() },
  strike: { ...blow, momentum: z.boolean() },
  endTurn: { actor: id },
};
const stepSchema = z.union(Object.entries(STEPS).map(([type, shape]) => z.object({ type: z.literal(type), ...shape })));

interface StoredShape {
  whole: z.ZodObject;
  patch: z.ZodType;
  defaults: [string, unknown][];
}
type StoredShapes = Record<Change['part'], StoredShape>;

const isSingle = (part: string): boolean => (SINGLES as readonly string[]).includes(part);

/** Records as they are stored: with their ids and a prompt's steps, and without what only a view has. */
function storedShapes(ruleset: RulesetId): StoredShapes {
  const sent = shapesFor(ruleset);
  const shapes = {
    ...sent,
    combatants: sent.combatants.omit({ health: true }),
    prompts: sent.prompts.extend({ steps: z.array(stepSchema) }),
  };
  return Object.fromEntries(
    [...SINGLES, ...MAPS].map((part) => {
      const whole = isSingle(part) ? shapes[part] : shapes[part].extend({ id: z.string() });
      return [part, { whole, patch: patchOf(whole), defaults: Object.entries(defaultsOf(whole)) }];
    }),
  ) as StoredShapes;
}
const SHAPES = Object.fromEntries(RULESET_IDS.map((ruleset) => [ruleset, storedShapes(ruleset)])) as Record<RulesetId, StoredShapes>;

/** A whole record is given the defaults of fields that it lacks, since the rules count on their being there. */
function checkFields(ruleset: RulesetId, change: Change, given: Fields): void {
  const { whole, patch, defaults } = SHAPES[ruleset][change.part];
  const isWhole = !change.from || !change.to;
  const { error } = (isWhole ? whole : patch).safeParse(given);
  if (error) throw new Error(`${change.part}, ${complaint(error)}`);
  if ('id' in given && given.id !== change.id) throw new Error(`${change.part} has "${given.id}" under the id "${change.id}"`);
  if (isWhole) for (const [field, value] of defaults) given[field] ??= structuredClone(value);
}

/** What it replaced is checked too, since undo would bring that back. The first commit replaces only blanks. */
function checkChange(state: TableState, change: Change, first: boolean): void {
  const { part, id: key, from, to } = change;
  if (isSingle(part) ? key !== undefined || !from || !to : !key || !(from || to)) throw new Error(`a change to ${part} is incomplete`);
  if (key && from && !find(state[part] as Fields, key)) throw new Error(`${part} has no "${key}" to change`);
  if (part === 'table' && !first && ('ruleset' in (from ?? {}) || 'ruleset' in (to ?? {}))) throw new Error('it changes the ruleset');
  for (const given of first ? [to] : [from, to]) if (given) checkFields(state.table.ruleset, change, given);
}

function checkScenes(state: TableState, changes: Change[]): void {
  if (!find(state.scenes, state.table.scene)) throw new Error('it leaves the table with no scene');
  const anyone = changes.some(({ part, to }) => part === 'scenes' && !to);
  const moved = changes.flatMap(({ part, id: key }) => (part === 'combatants' && find(state.combatants, key as string)) || []);
  const lost = (anyone ? Object.values(state.combatants) : moved).find((one) => !find(state.scenes, one.scene));
  if (lost) throw new Error(`it leaves ${lost.name} in no scene`);
}

/** Reads one line of an exported log, and folds it into the state. Replays and undo visit every state on the way, so each must be sound. */
export function readCommit(line: string, seq: number, state: TableState): Commit {
  const commit: Commit = JSON.parse(line);
  const { error } = commitSchema.safeParse(commit);
  if (error) throw new Error(complaint(error));
  const { head, below = 0 } = commit;
  const stacks = [head.undo, head.redo, below];
  if (head.seq !== seq || below >= seq || stacks.some((top) => top > seq || top === 1)) throw new Error('it is out of order');
  // The first commit may name the ruleset after records that depend on it.
  const named = seq === 1 ? commit.changes.filter(({ part }) => part === 'table') : [];
  for (const change of [...named, ...commit.changes]) {
    checkChange(state, change, seq === 1);
    apply(state, change);
  }
  checkScenes(state, commit.changes);
  return commit;
}
