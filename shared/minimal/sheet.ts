import * as z from 'zod';
import { actionsFor } from '../engine/action.ts';
import { combatantSchema } from '../engine/combatant.ts';
import { between, flag, id } from '../engine/fields.ts';
import type { Play } from '../engine/play.ts';

export const LENGTHS = ['close', 'combat', 'reach'] as const;
export type Length = (typeof LENGTHS)[number];

export const ownFields = {
  attacks: between(1, 20).default(1),
  strength: flag,
  agility: flag,
  magicArmor: between(0, 20).default(0),
  magicDamage: between(0, 20).default(0),
  naturalArmor: between(0, 20).default(0),
  naturalDie: between(2, 100).default(6),
  naturalLength: z.enum(LENGTHS).default('close'),

  /** Points sundered from heavy armor. */
  dents: between(0, 2).default(0),
  parrying: flag,
  /** Whether a parry has earned its next blow +2. */
  riposte: flag,
  /** Whether it has shot a crossbow this round. */
  fired: flag,
  holding: id.default(''),
  heldBy: id.default(''),
};

export const minimalSchema = combatantSchema.extend(ownFields);
export type MinimalCombatant = z.infer<typeof minimalSchema>;
export type MinimalPlay = Play<MinimalCombatant>;
export const { deed, command } = actionsFor<MinimalCombatant>();

export const WARRIOR_HP = 6;

/** Ruling: a creature has no Warrior rank. */
export const isWarrior = (combatant: MinimalCombatant): boolean => !combatant.creature && combatant.maxLife >= WARRIOR_HP;
