import * as z from 'zod';
import { type Combatant, itemSchema, SIDES } from './combatant.ts';
import { coordinate, flag, type Id, id, name, text } from './fields.ts';
import type { Chunk, Door, Drawing, Feature, Scene } from './scenery.ts';

import type { Step } from './step.ts';

export const RULESET_IDS = ['minimal', 'trow'] as const;
export type RulesetId = (typeof RULESET_IDS)[number];

/** `scene` is the one that the table is shown. */
export const tableSchema = z.strictObject({ name, ruleset: z.enum(RULESET_IDS), scene: id, notes: z.string().default('') });

/** House rules. Off is always the default reading. */
export const settingsSchema = z.strictObject({
  initiativeEachRound: flag,
  sunderOnSixOrMore: flag,
  agilityArmor: flag,
  moraleByTheBook: flag,
  caughtUpOnly: flag,
  smokeAddsTwo: flag,
  oddsHidden: flag,
  spectatorsChat: flag,
});
export type Settings = z.infer<typeof settingsSchema>;

export const chaseSchema = z.strictObject({
  on: flag,
  round: z.int().default(0),
  runners: z.enum(SIDES).default('party'),
  /** In the open, the middle space is out of reach, not out of sight. */
  open: flag,
  phase: z.enum(['start', 'picks', 'rolls', 'attacks']).default('start'),
  /** Whether a smoke bomb has been thrown this round. */
  smoke: flag,
});
export type Chase = z.infer<typeof chaseSchema>;
export const NO_CHASE: Readonly<Chase> = chaseSchema.parse({});

export const fightSchema = z.strictObject({
  on: flag,
  /** Round 0 is a surprise. */
  round: z.int().default(0),
  /** Whose turn it is. */
  side: z.enum(SIDES).default('party'),
  /** Who has the initiative. */
  first: z.enum(SIDES).default('party'),
  /** Who has claimed the side's turn, where turns are taken one at a time. */
  actor: id.default(''),
  /** Whether the actor has moved or acted, after which the turn cannot be given back. */
  begun: flag,
  /** The sum of the initiative modifiers, kept for tables that roll each round. */
  modifier: z.int().default(0),
  /** How many morale reminders the GM has had: one at the foes' first loss, one when half are down. */
  reminders: z.int().default(0),
  moraleDue: flag,
});
export type Fight = z.infer<typeof fightSchema>;
export const NO_FIGHT: Readonly<Fight> = fightSchema.parse({});

/** Something lying on the floor. */
export const dropSchema = itemSchema.extend({ id, scene: id, x: coordinate, y: coordinate, hidden: flag });
export type Drop = z.infer<typeof dropSchema>;

export const seatSchema = z.strictObject({ id, name });
export type Seat = z.infer<typeof seatSchema>;

/** A question put to `who`, about `other`. */
export const promptSchema = z.strictObject({
  id,
  type: name,
  who: id.default(''),
  other: id.default(''),
  /** Which reaction, or which save. */
  kind: text.default(''),
  momentum: flag,
  /** What a failed save costs. */
  damage: z.int().default(0),
  condition: text.default(''),
});
export type Question = z.infer<typeof promptSchema>;

export interface Prompt extends Question {
  /** The rest of the action, which goes on once this is answered or lapses. */
  steps: Step[];
}

export interface Singles {
  table: z.infer<typeof tableSchema>;
  settings: Settings;
  fight: Fight;
  chase: Chase;
}

export interface Records<C extends Combatant = Combatant> {
  scenes: Scene;
  combatants: C;
  drops: Drop;
  seats: Seat;
  prompts: Prompt;
  chunks: Chunk;
  doors: Door;
  features: Feature;
  drawings: Drawing;
  /** The table's own bestiary. */
  beasts: C;
}

/** A whole table as plain data: a few single records, and maps of flat records. */
export type TableState<C extends Combatant = Combatant> = Singles & { [Part in keyof Records]: Record<Id, Records<C>[Part]> };

/** Ids come from clients, so one such as "constructor" must find nothing. */
export function find<T>(records: Record<Id, T>, key: Id): T | undefined {
  const record = records[key];
  return typeof record === 'function' || record === Object.prototype ? undefined : record;
}

/** For a record whose presence has been checked. */
export function get<T>(records: Record<Id, T>, key: Id): T {
  const record = find(records, key);
  if (record === undefined) throw new Error(`No record ${key}`);
  return record;
}

const rosters = new WeakMap<object, readonly Combatant[]>();

/** Every combatant, in list order. The list is kept until someone is added or removed, since most actions read it often. */
export function everyone<C extends Combatant>({ combatants }: TableState<C>): readonly C[] {
  let roster = rosters.get(combatants);
  if (!roster) {
    roster = Object.values(combatants).sort((first, second) => first.order - second.order);
    rosters.set(combatants, roster);
  }
  return roster as readonly C[];
}

export function forgetRoster(state: TableState): void {
  rosters.delete(state.combatants);
}

const layouts = new WeakMap<object, Map<Id, unknown>>();

/** Where the board keeps what it has worked out from each scene's walls. It is emptied when they change. */
export function layoutsOf<Layout>({ scenes }: TableState): Map<Id, Layout> {
  if (!layouts.has(scenes)) layouts.set(scenes, new Map());
  return layouts.get(scenes) as Map<Id, Layout>;
}

export function isEmpty(records: object): boolean {
  for (const _key in records) return false;
  return true;
}

export const sceneOf = (state: TableState, thing: { scene: Id }): Scene => get(state.scenes, thing.scene);
export const isGridded = (state: TableState, thing: { scene: Id }): boolean => sceneOf(state, thing).kind === 'gridded';

/** Whether the players and spectators know that it is there. */
export function isSeen(state: TableState, thing: { scene: Id; hidden: boolean; unseen?: boolean }): boolean {
  return !thing.hidden && !thing.unseen && thing.scene === state.table.scene;
}
