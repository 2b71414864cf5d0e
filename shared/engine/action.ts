import * as z from 'zod';
import type { Combatant } from './combatant.ts';
import { type Id, id } from './fields.ts';
import type { Play } from './play.ts';
import type { TableState } from './state.ts';

export type Requester = { role: 'gm' } | { role: 'player'; seat: Id } | { role: 'spectator' };

/** Why something may not be done, or nothing if it may. */
export type Objection = string | undefined;

/** When, in a fight, a deed may be done. */
export type Timing = 'spends a turn' | 'on its turn' | 'any time';

/** Something that a combatant does. Its owner or the GM may ask for it. */
export interface Deed<C extends Combatant = Combatant, I = unknown> {
  kind: 'deed';
  intent: z.ZodObject;
  timing: Timing | ((state: TableState<C>, actor: C) => Timing);
  /** Whether it makes sense only in a fight. */
  needsFight?: boolean;
  /** What not even the GM can force, since there would be nothing to carry out. */
  impossible?(state: TableState<C>, actor: C, intent: I): Objection;
  refusal?(state: TableState<C>, actor: C, intent: I): Objection;
  /** May be forced past its refusal, and must leave a sound state even then. */
  perform(play: Play<C>, actor: C, intent: I, forced: boolean): void;
}

/** Something done to the table, not by a combatant. */
export interface Command<C extends Combatant = Combatant, I = unknown> {
  kind: 'command';
  intent: z.ZodObject;
  /** Who may ask besides the GM. With no such rule, nobody may. */
  forPlayers?(state: TableState<C>, seat: Id, intent: I): Objection;
  forSpectators?(state: TableState<C>, intent: I): Objection;
  /** Undo passes over it: it concerns the people at the table, not the game. */
  lasting?: boolean;
  impossible?(state: TableState<C>, intent: I): Objection;
  perform(play: Play<C>, intent: I, by: Requester): void;
}

export type Action<C extends Combatant = Combatant> = Deed<C> | Command<C>;

type IntentSchema<Type extends string, Shape extends z.ZodRawShape> = z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict>;

function intentSchema<Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape): IntentSchema<Type, Shape> {
  return z.strictObject({ type: z.literal(type), ...shape }) as IntentSchema<Type, Shape>;
}

/** Makers of actions for one kind of combatant. A `target` or `targets` in an intent is checked to exist before any rule runs. */
export function actionsFor<C extends Combatant>() {
  return {
    deed<Type extends string, Shape extends z.ZodRawShape>(
      type: Type,
      shape: Shape,
      rules: Omit<Deed<C, z.output<z.ZodObject<Shape>>>, 'kind' | 'intent'>,
    ): Deed<C> & { intent: IntentSchema<Type, Shape & { actor: typeof id }> } {
      return { ...rules, kind: 'deed', intent: intentSchema(type, { ...shape, actor: id }) };
    },
    command<Type extends string, Shape extends z.ZodRawShape>(
      type: Type,
      shape: Shape,
      rules: Omit<Command<C, z.output<z.ZodObject<Shape>>>, 'kind' | 'intent'>,
    ): Command<C> & { intent: IntentSchema<Type, Shape> } {
      return { ...rules, kind: 'command', intent: intentSchema(type, shape) };
    },
  };
}

export const { deed, command } = actionsFor<Combatant>();

export type IntentOf<Actions extends readonly { intent: z.ZodType }[]> = z.input<Actions[number]['intent']>;
