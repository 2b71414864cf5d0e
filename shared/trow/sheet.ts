import type * as z from 'zod';
import { actionsFor } from '../engine/action.ts';
import { combatantSchema } from '../engine/combatant.ts';
import { between, flag } from '../engine/fields.ts';
import type { Play } from '../engine/play.ts';
import type { TableState } from '../engine/state.ts';

export const ownFields = {
  fighter: flag,
  kobold: flag,
  /** A named NPC or a leader, which saves against death. */
  named: flag,
  mounted: flag,
  unhittable: flag,
  /** Whether its weapon is blessed, or made for the monster that it meets. */
  blessed: flag,
  slots: between(0, 999).default(10),
  /** A stated number of saving dice, or 0 to go by level. */
  saveDice: between(0, 10).default(0),
  /** Ranged dice beyond the first. */
  rangedDice: between(0, 5).default(0),
  naturalCritical: between(1, 20).default(2),

  /** Whoever is down and not dead is unconscious. */
  dead: flag,
  wounded: flag,
  ensnared: flag,
  grappling: flag,
  unloaded: flag,
  /** Whether a reaction has spent its next turn. */
  reacted: flag,
  /** Whether a shorter weapon has got inside its spear. */
  barred: flag,
};

export const trowSchema = combatantSchema.extend(ownFields);
export type TrowCombatant = z.infer<typeof trowSchema>;
export type TrowState = TableState<TrowCombatant>;
export type TrowPlay = Play<TrowCombatant>;
export const { deed, command } = actionsFor<TrowCombatant>();

export const isUnconscious = (combatant: TrowCombatant): boolean => combatant.down && !combatant.dead;
