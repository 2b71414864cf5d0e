import { piecesOf, squaresBeside } from '../board/pieces.ts';
import type { MapPlan, Segment } from '../board/plan.ts';
import { LIMITS } from '../engine/limits.ts';
import type { Play } from '../engine/play.ts';
import { FINE, type Scene, sceneSchema } from '../engine/scenery.ts';
import { editWalls, markSquares } from './chunk-edits.ts';

export type SceneOutline = Pick<Scene, 'name' | 'kind' | 'width' | 'height'> & Partial<Omit<Scene, 'id'>>;

export const DEFAULT_SCENE = { kind: 'gridded', width: 20, height: 14 } as const;

/** Makes a scene, with its map if it has one. With walls, the fog starts on. */
export function setUpScene(play: Play, outline: SceneOutline, plan?: MapPlan): Scene {
  const { width, height } = outline;
  const entrance = { x: Math.max(0, Math.floor(width / 2) - 3), y: Math.floor(height / 2) };
  const mapped = plan && {
    fog: plan.walls.length > 0 ? 'sight' : 'off',
    dug: plan.floor !== undefined,
    notes: plan.story.slice(0, LIMITS.notesLength),
  };
  const scene = play.add('scenes', sceneSchema.parse({ ...entrance, ...mapped, ...outline, id: play.newId() }));
  if (!plan) return scene;

  const fine = (value: number, most: number): number => Math.round(Math.min(most, Math.max(0, value)) * FINE);
  const inFine = ({ x1, y1, x2, y2 }: Segment): Segment => ({
    x1: fine(x1, width),
    y1: fine(y1, height),
    x2: fine(x2, width),
    y2: fine(y2, height),
  });
  markSquares(play, scene.id, 'floor', plan.floor ?? [], true);
  editWalls(play, scene.id, plan.walls.map(inFine), true);
  // A secret door is sent as a wall of its chunk, so it needs one even where there is no other wall.
  markSquares(play, scene.id, 'explored', plan.doors.map(inFine).flatMap(piecesOf).flatMap(squaresBeside), false);
  for (const door of plan.doors) {
    play.add('doors', { id: play.newId(), scene: scene.id, ...inFine(door), open: door.open, secret: door.secret, locked: false });
  }
  for (const { kind, x, y, across = 0, down = 0, text = '' } of plan.features) {
    const place = { x: fine(x, width), y: fine(y, height), across, down };
    play.add('features', { id: play.newId(), scene: scene.id, kind, ...place, text: text.slice(0, LIMITS.notesLength) });
  }
  return scene;
}
