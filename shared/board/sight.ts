import type { Combatant } from '../engine/combatant.ts';
import type { Id } from '../engine/fields.ts';
import { everyone, sceneOf, type TableState } from '../engine/state.ts';
import { layoutOf } from './layout.ts';
import { distance, type Footprint } from './squares.ts';
import { anySquare, inSight } from './terrain.ts';

/** The party shares what any member sees. Ruling: the fallen still see, so that a beaten party is not left in the dark. */
export const eyesIn = (state: TableState, scene: Id): Combatant[] =>
  everyone(state).filter((one) => one.side === 'party' && one.scene === scene && !one.hidden);

/** Whether the fog lets the party see something there. */
export function isInView(state: TableState, scene: Id, thing: Footprint, eyes = eyesIn(state, scene)): boolean {
  const { fog, sight } = sceneOf(state, { scene });
  if (fog === 'off') return true;
  const layout = layoutOf(state, scene);
  if (!anySquare(thing, (x, y) => layout.isExplored(x, y))) return false;
  if (fog === 'hand') return true;
  return eyes.some((eye) => (sight === 0 || distance(eye, thing) <= sight) && inSight(layout, thing, eye));
}

/** Every square seen from some places, each as `y * width + x`, with repeats. */
export function vistasFrom(state: TableState, scene: Id, places: Footprint[], onlyUnexplored = false): number[][] {
  const layout = layoutOf(state, scene);
  return places.flatMap(({ x, y, size }) =>
    Array.from({ length: size * size }, (_, at) => layout.vistaFrom(x + (at % size), y + Math.floor(at / size), onlyUnexplored)),
  );
}
