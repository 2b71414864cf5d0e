import type { MapPlan } from '../../board/plan.ts';
import { LIMITS } from '../../engine/limits.ts';
import type { Square } from '../../engine/step.ts';
import { BadInput } from '../bad-input.ts';

export const MAP_LIMITS = { leastSide: 4, side: LIMITS.boardSide, walls: 20_000, doors: 2000 } as const;

/** Where a picture lies on its scene, in squares. It may overhang the scene, or fall short of it. */
export interface Placement {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface ReadMap {
  plan: MapPlan;
  /** Where the party should start. */
  entrance?: Square;
  /** Each counted once, though it is two segments of the plan. */
  secretDoors: number;
  placement?: Placement;
}

/** A sliver of a square is an export's rounding, not a row to play on. */
export const SLIVER = 0.1;

export const squaresIn = (length: number): number => Math.max(0, Math.ceil(length - SLIVER));

export function checkSize(width: number, height: number): void {
  const { leastSide, side } = MAP_LIMITS;
  if (Math.min(width, height) >= leastSide && Math.max(width, height) <= side) return;
  throw new BadInput(`This map is ${width} by ${height} squares. A map must be ${leastSide} to ${side} squares a side.`);
}

/** Never ends on half of a character. */
export const cut = (text: string, most: number): string =>
  text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;

export const sceneName = (title: string): string =>
  cut(
    title
      .normalize()
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
    LIMITS.nameLength,
  ) || 'Map';

export function nameFromFile(fileName: string): string {
  const stem = (fileName.split(/[\\/]/).pop() ?? '').slice(0, 255).replace(/\.\w{2,7}$/, '');
  return sceneName(stem.replace(/[[(]?\d+ ?[x×] ?\d+[\])]?/gi, ' ').replace(/[_-]+/g, ' '));
}

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;
