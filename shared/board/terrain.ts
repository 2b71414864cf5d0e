import type { Id } from '../engine/fields.ts';
import { sceneOf, type TableState } from '../engine/state.ts';
import type { Square } from '../engine/step.ts';
import { type Footprint, fitsOn, footprintAt } from './squares.ts';

/** What the ground allows, whoever stands on it. Every path, throw and shot asks this and nothing else. */
export interface Terrain {
  canStand(token: Footprint): boolean;
  /** For a step to one of the eight squares around. */
  canStep(from: Square, to: Square, size: number): boolean;
  inSight(from: Footprint, to: Footprint): boolean;
}

/** An open floor: only its edges are in the way. */
export function terrainOf(state: TableState, thing: { scene: Id }): Terrain {
  const scene = sceneOf(state, thing);
  return {
    canStand: (token) => fitsOn(scene, token),
    canStep: (_from, to, size) => fitsOn(scene, footprintAt(to, size)),
    inSight: () => true,
  };
}
