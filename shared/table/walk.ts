import { knowsOf, standingNear, Walker } from '../board/paths.ts';
import { freeSquare } from '../board/placing.ts';
import { isInView } from '../board/sight.ts';
import { Covered, distance, footprintAt, overlaps } from '../board/squares.ts';
import type { Combatant } from '../engine/combatant.ts';
import { who } from '../engine/events.ts';
import type { Play } from '../engine/play.ts';
import { isGridded, isSeen, sceneOf, type TableState } from '../engine/state.ts';
import type { Square, Step } from '../engine/step.ts';
import { explore, isInTheDark, look } from './fog.ts';
import { expose } from './hiding.ts';
import { offersOn, watchersOf } from './reactions.ts';

type Walk = Extract<Step, { type: 'walk' }>;

/** Puts a token at the end of a path, and counts the squares against its speed. */
export function shift(play: Play, mover: Combatant, path: Square[]): void {
  const end = path.at(-1);
  if (!end) return;
  const counts = mover.fighting && isGridded(play.state, mover);
  play.update(mover, { x: end.x, y: end.y, moved: counts ? mover.moved + path.length : mover.moved });
  const { state } = play;
  const moved = { type: 'moved', who: who(mover), path } as const;
  if (sceneOf(state, mover).fog === 'off') {
    play.tell(moved);
    return;
  }
  const places = path.map((square) => footprintAt(square, mover.size));
  if (mover.side === 'party' && isSeen(state, mover)) explore(play, places);
  look(play, mover);
  // The table sees only the end of a path that comes out of the dark.
  const emerges = mover.side === 'foes' ? places.findLastIndex((place) => !isInView(state, mover.scene, place)) + 1 : 0;
  play.tell({ ...moved, who: who(mover) }, emerges > 0 ? 'gm' : undefined);
  if (emerges > 0) play.tell({ ...moved, who: who(mover), path: path.slice(emerges) }, 'table');
}

/** Ruling: the offer comes once a move, at the first square in the shooter's sight that brings the mover nearer its nearest enemy. */
function offersAt(state: TableState, mover: Combatant, from: Square, to: Square, watchers: Combatant[]): Step[] {
  const there = { ...mover, x: to.x, y: to.y };
  if (isInTheDark(state, there)) return [];
  const here = footprintAt(from, mover.size);
  let [was, is] = [Infinity, Infinity];
  for (const other of standingNear(state, mover)) {
    if (other.side === mover.side || !other.fighting || !knowsOf(mover, other)) continue;
    was = Math.min(was, distance(here, other));
    is = Math.min(is, distance(there, other));
  }
  const neared = watchers.filter((one) => Math.min(is, distance(there, one)) < Math.min(was, distance(here, one)));
  return offersOn(state, there, 'advance', false, neared);
}

/** A walk that was cut short may have stopped on an ally whom it was passing. */
function stepAside(play: Play, mover: Combatant): void {
  if (!standingNear(play.state, mover, 0).some((other) => overlaps(mover, other))) return;
  const others = standingNear(play.state, mover);
  const free = freeSquare(play.state, mover.scene, mover, mover.size, new Covered(others));
  if (free) shift(play, mover, [free]);
}

/** Goes along a path until it ends, meets someone hidden, or gives an enemy an opening. */
export function walk(play: Play, mover: Combatant, { path: planned, offered }: Walk): void {
  const { state } = play;
  const walker = new Walker(state, mover, planned.length);
  const lurkers = standingNear(state, mover, planned.length).filter((other) => !knowsOf(mover, other));
  const watchers = watchersOf(state, mover).filter((one) => !offered.includes(one.id));
  const path: Square[] = [];
  let met: Combatant[] = [];

  for (const square of planned) {
    const from = path.at(-1) ?? mover;
    // The board may have changed while a prompt was open.
    if (!walker.mayStep(from, square)) break;
    met = lurkers.filter((lurker) => overlaps(footprintAt(square, mover.size), lurker));
    if (met.length > 0) break;
    path.push(square);
    const offers = watchers.length > 0 ? offersAt(state, mover, from, square, watchers) : [];
    if (offers.length === 0) continue;
    shift(play, mover, path);
    const rest: Walk = {
      type: 'walk',
      actor: mover.id,
      path: planned.slice(path.length),
      offered: [...offered, ...offers.map((offer) => offer.actor)],
    };
    play.next(...offers, rest);
    return;
  }

  while (path.length > 0 && !walker.mayEndOn(path.at(-1) as Square)) path.pop();
  shift(play, mover, path);
  for (const lurker of met) expose(play, lurker);
  if (offered.length > 0) stepAside(play, mover);
}
