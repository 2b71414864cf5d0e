import * as z from 'zod';
import { layoutOf } from '../board/layout.ts';
import { segmentsIn } from '../board/pieces.ts';
import type { Segment } from '../board/plan.ts';
import { command } from '../engine/action.ts';
import { between, type Id, id } from '../engine/fields.ts';
import { LIMITS } from '../engine/limits.ts';
import type { Play } from '../engine/play.ts';
import { FINE, type Scene } from '../engine/scenery.ts';
import { find, get } from '../engine/state.ts';
import type { Square } from '../engine/step.ts';
import { editWalls, markSquares } from './chunk-edits.ts';
import { NO_SCENE } from './scenes.ts';

export const AREA_TOOLS = ['floor', 'rock', 'erase', 'reveal', 'cover'] as const;
export const LINE_TOOLS = ['wall', 'door'] as const;

const corner = z.strictObject({ x: between(0, LIMITS.boardSide), y: between(0, LIMITS.boardSide) });

function squaresBetween(from: Square, to: Square): Square[] {
  const [width, height] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const [left, top] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
  return Array.from({ length: width * height }, (_, at) => ({ x: left + (at % width), y: top + Math.floor(at / width) }));
}

const lineBetween = (x1: number, y1: number, x2: number, y2: number): Segment => ({
  x1: x1 * FINE,
  y1: y1 * FINE,
  x2: x2 * FINE,
  y2: y2 * FINE,
});

/** Digs floor or fills it in. Wherever that changes a square, each of its edges has a wall if it parts floor from rock. */
export function dig(play: Play, scene: Id, squares: Square[], floor: boolean): void {
  const before = layoutOf(play.state, scene);
  const changed = squares.filter(({ x, y }) => before.isFloor(x, y) !== floor);
  markSquares(play, scene, 'floor', changed, floor);
  const after = layoutOf(play.state, scene);
  const edges = changed.flatMap(({ x, y }): [Segment, boolean][] => [
    [lineBetween(x, y, x + 1, y), after.isFloor(x, y - 1)],
    [lineBetween(x, y + 1, x + 1, y + 1), after.isFloor(x, y + 1)],
    [lineBetween(x, y, x, y + 1), after.isFloor(x - 1, y)],
    [lineBetween(x + 1, y, x + 1, y + 1), after.isFloor(x + 1, y)],
  ]);
  for (const build of [false, true]) {
    const walls = edges.flatMap(([edge, beyond]) => ((beyond !== floor) === build ? [edge] : []));
    editWalls(play, scene, walls, build);
  }
}

/** An open floor becomes a dug one, all floor, when rock is first painted on it. */
function paint(play: Play, scene: Scene, squares: Square[], floor: boolean): void {
  if (!scene.dug && !floor) {
    play.edit('scenes', scene, { dug: true });
    dig(play, scene.id, squaresBetween({ x: 0, y: 0 }, { x: scene.width, y: scene.height }), true);
  }
  dig(play, scene.id, squares, floor);
}

function erase(play: Play, scene: Id, area: Segment): void {
  const { chunks, doors, features } = play.state;
  const between = (value: number, a: number, b: number): boolean => value >= Math.min(a, b) && value <= Math.max(a, b);
  const holds = (x: number, y: number): boolean => between(x, area.x1, area.x2) && between(y, area.y1, area.y2);
  const within = ({ x1, y1, x2, y2 }: Segment): boolean => holds((x1 + x2) / 2, (y1 + y2) / 2);
  const pieces = Object.values(chunks).flatMap((chunk) => (chunk.scene === scene ? segmentsIn(chunk.walls) : []));
  editWalls(play, scene, pieces.filter(within), false);
  for (const door of Object.values(doors)) if (door.scene === scene && within(door)) play.remove('doors', door.id);
  for (const feature of Object.values(features))
    if (feature.scene === scene && holds(feature.x, feature.y)) play.remove('features', feature.id);
}

/** One stroke of the GM's, between two corners of the grid. */
export const sketch = command(
  'sketch',
  { scene: id, tool: z.enum([...AREA_TOOLS, ...LINE_TOOLS]), from: corner, to: corner },
  {
    impossible(state, { scene: sceneId, tool, from, to }) {
      const scene = find(state.scenes, sceneId);
      if (!scene) return NO_SCENE;
      if (scene.kind !== 'gridded') return 'An abstract scene has no walls and no fog.';
      if (Math.max(from.x, to.x) > scene.width || Math.max(from.y, to.y) > scene.height) return 'That is off the board.';
      if (tool === 'door' && Object.keys(state.doors).length >= LIMITS.doors) return `A table holds at most ${LIMITS.doors} doors.`;
      return from.x === to.x && from.y === to.y ? 'Drag from one corner to another.' : undefined;
    },
    perform(play, { scene: sceneId, tool, from, to }) {
      const scene = get(play.state.scenes, sceneId);
      const line = lineBetween(from.x, from.y, to.x, to.y);
      if (tool === 'floor' || tool === 'rock') paint(play, scene, squaresBetween(from, to), tool === 'floor');
      else if (tool === 'erase') erase(play, sceneId, line);
      else if (tool === 'reveal' || tool === 'cover') {
        if (scene.fog === 'off' && tool === 'cover') {
          markSquares(play, sceneId, 'explored', squaresBetween({ x: 0, y: 0 }, { x: scene.width, y: scene.height }), true);
          play.edit('scenes', scene, { fog: 'hand' });
        }
        markSquares(play, sceneId, 'explored', squaresBetween(from, to), tool === 'reveal');
      } else editWalls(play, sceneId, [line], tool === 'wall');
      if (tool === 'door') play.add('doors', { id: play.newId(), scene: sceneId, ...line, open: false, locked: false, secret: false });
    },
  },
);
