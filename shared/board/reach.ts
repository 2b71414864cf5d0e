import type { Combatant } from '../engine/combatant.ts';
import { isGridded, type TableState } from '../engine/state.ts';
import type { BlowKind, Square } from '../engine/step.ts';
import { layoutOf } from './layout.ts';
import { distance, footprintAt } from './squares.ts';
import { inSight } from './terrain.ts';

export const THROW_RANGE = 4;
const RANGE: Record<BlowKind, number> = { melee: 1, throw: THROW_RANGE, shot: Infinity };

/** Whether a blow made from a square would get there. In an abstract scene anyone can attack anyone. */
export function reaches(state: TableState, attacker: Combatant, target: Combatant, kind: BlowKind, from: Square = attacker): boolean {
  if (attacker.scene !== target.scene) return false;
  if (!isGridded(state, attacker)) return true;
  const footprint = footprintAt(from, attacker.size);
  return distance(footprint, target) <= RANGE[kind] && inSight(layoutOf(state, attacker.scene), footprint, target);
}

/** Near enough to touch or hand something over. */
export const isBeside = (state: TableState, first: Combatant, second: Combatant): boolean => reaches(state, first, second, 'melee');
