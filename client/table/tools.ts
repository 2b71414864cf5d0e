import { signal } from '@preact/signals';
import { LIMITS } from '../../shared/engine/limits.ts';
import { FINE } from '../../shared/engine/scenery.ts';
import type { Square } from '../../shared/engine/step.ts';
import { counted } from '../../shared/engine/words.ts';
import { type AREA_TOOLS, LINE_TOOLS } from '../../shared/table/sketch.ts';
import type { Guide, Stroke } from '../board/picture.ts';
import { actor, present, scene, selectAll } from './focus.ts';
import { act, isGm } from './session.ts';

type SketchTool = (typeof AREA_TOOLS)[number] | (typeof LINE_TOOLS)[number];
export type Tool = 'ping' | 'entrance' | 'ruler' | 'draw' | SketchTool;

/** With none, a drag moves a token or the view. */
export const tool = signal<Tool | undefined>();
/** What the stroke in hand would do. */
export const guide = signal<Guide | undefined>();

const onBoard = ({ x, y }: Square): Square => ({
  x: Math.min(scene.value.width, Math.max(0, x)),
  y: Math.min(scene.value.height, Math.max(0, y)),
});
const nearestCorner = ({ x, y }: Square): Square => onBoard({ x: Math.round(x), y: Math.round(y) });
const middle = ({ x, y }: Square): Square => ({ x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 });

/** The corners round every square from one point to another. */
const around = (a: Square, b: Square): [Square, Square] => [
  onBoard({ x: Math.floor(Math.min(a.x, b.x)), y: Math.floor(Math.min(a.y, b.y)) }),
  onBoard({ x: Math.floor(Math.max(a.x, b.x)) + 1, y: Math.floor(Math.max(a.y, b.y)) + 1 }),
];

function guided(guideTo: (to: Square) => Guide, finish?: (points: Square[]) => unknown): Stroke {
  return {
    move: (to) => (guide.value = guideTo(to)),
    end(to) {
      const last = to && guideTo(to);
      guide.value = undefined;
      if (last) finish?.(last.points);
    },
  };
}

function pen(from: Square): Stroke {
  const points = [onBoard(from)];
  const extend = (to: Square): Guide => {
    const last = points.at(-1) as Square;
    if (points.length < LIMITS.strokePoints && (points.length === 1 || Math.hypot(to.x - last.x, to.y - last.y) > 0.12))
      points.push(onBoard(to));
    return { points: [...points] };
  };
  const color = isGm.value ? '#a8402f' : actor.value?.color || '#2e7090';
  return guided(extend, () =>
    act({ type: 'draw', scene: scene.value.id, color, points: points.flatMap(({ x, y }) => [Math.round(x * FINE), Math.round(y * FINE)]) }),
  );
}

/** What a drag from a point does with the tool in hand. With shift, the GM selects a group. */
export function beginStroke(from: Square, modified: boolean): Stroke | undefined {
  const held = tool.value;
  if (modified && isGm.value) {
    const inside = ([a, b]: Square[]) =>
      present.value.filter(({ x, y }) => a && b && x >= a.x && y >= a.y && x < b.x && y < b.y).map(({ id }) => id);
    return guided(
      (to) => ({ points: around(from, to), box: true }),
      (corners) => selectAll(inside(corners)),
    );
  }
  if (!held || held === 'ping') return undefined;
  if (held === 'entrance') {
    return guided(
      (to) => ({ points: around(to, to), box: true }),
      ([patch]) => act({ type: 'editScene', scene: scene.value.id, patch: patch ?? {} }),
    );
  }
  if (held === 'draw') return pen(from);
  if (held === 'ruler') {
    return guided((to) => {
      const [a, b] = [middle(from), middle(to)];
      return { points: [a, b], label: counted(Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)), 'square') };
    });
  }
  const line = (LINE_TOOLS as readonly string[]).includes(held);
  return guided(
    (to) => (line ? { points: [from, to].map(nearestCorner) } : { points: around(from, to), box: true }),
    ([a, b]) => act({ type: 'sketch', scene: scene.value.id, tool: held, from: a as Square, to: b as Square }),
  );
}
