import { eyesIn, isInView, vistasFrom } from '../board/sight.ts';
import { type Footprint, footprintAt, overlaps } from '../board/squares.ts';
import type { Change } from '../engine/change.ts';
import type { Combatant } from '../engine/combatant.ts';
import type { Play } from '../engine/play.ts';
import { everyone, isSeen, sceneOf, type TableState } from '../engine/state.ts';
import { rulesOf } from '../rulesets.ts';
import { markSquares } from './chunk-edits.ts';
import { meet } from './naming.ts';

const PLACING = ['x', 'y', 'size', 'scene', 'side', 'hidden', 'unseen', 'holding', 'heldBy', 'grappling'];

/** Ruling: a foe in a grapple is felt, wherever the fog lies. */
export const isInTheDark = (state: TableState, one: Combatant, eyes?: Combatant[]): boolean =>
  one.side === 'foes' && !isInView(state, one.scene, one, eyes) && !rulesOf(state).isGrappling(one);

/** The party remembers whatever it could see from these places. */
export function explore(play: Play, places: Footprint[]): void {
  const { state } = play;
  const scene = sceneOf(state, state.table);
  if (scene.fog !== 'sight') return;
  const found = new Set(vistasFrom(state, scene.id, places, true).flat());
  const squares = [...found].map((key) => ({ x: key % scene.width, y: Math.floor(key / scene.width) }));
  markSquares(play, scene.id, 'explored', squares, true);
}

/** Works out again whether the fog covers one combatant. */
export function look(play: Play, one: Combatant, eyes?: Combatant[]): void {
  const unseen = isInTheDark(play.state, one, eyes);
  if (unseen !== one.unseen) play.update(one, { unseen });
  if (isSeen(play.state, one)) meet(play, one);
}

/** What was dropped in the dark is found when the party comes upon it. */
function findDrops(play: Play, eyes: Combatant[]): void {
  const { state } = play;
  for (const drop of Object.values(state.drops)) {
    const square = footprintAt(drop, 1);
    if (!drop.hidden || drop.scene !== state.table.scene || !isInView(state, drop.scene, square, eyes)) continue;
    if (!everyone(state).some((one) => one.hidden && overlaps(one, square))) play.edit('drops', drop, { hidden: false });
  }
}

const movesSomeone = ({ part, to }: Change): boolean => part === 'combatants' && (!to || PLACING.some((field) => field in to));
const changesTheMap = ({ part, to }: Change): boolean =>
  part === 'table' || part === 'scenes' || part === 'doors' || (part === 'chunks' && Boolean(to?.walls || to?.floor));

/** Brings the fog in line with what an action has changed, at a cost that follows the change. */
export function refreshSight(play: Play, since: number): void {
  const { state } = play;
  const { scene } = state.table;
  const foggy = sceneOf(state, state.table).fog !== 'off';
  const changes = play.changes.slice(since);
  if (!foggy && !changes.some(({ part }) => part === 'table' || part === 'scenes')) return;
  const remapped = changes.some(changesTheMap);
  const movers = new Set(changes.filter(movesSomeone).map((change) => change.id));
  if (!remapped && movers.size === 0 && !changes.some((change) => change.part === 'chunks')) return;
  const eyes = eyesIn(state, scene);
  explore(play, remapped ? eyes : eyes.filter((eye) => movers.has(eye.id)));
  for (const one of everyone(state)) if (one.scene === scene) look(play, one, eyes);
  if (foggy) findDrops(play, eyes);
}
