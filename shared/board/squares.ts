import type { Square } from '../engine/step.ts';

/** A token's top left square, and how many squares it covers each way. */
export interface Footprint extends Square {
  size: number;
}

export const footprintAt = ({ x, y }: Square, size: number): Footprint => ({ x, y, size });
export const sameSquare = (first: Square, second: Square): boolean => first.x === second.x && first.y === second.y;

/** Steps between the nearest squares of two tokens: 1 is adjacent, 0 overlaps. A diagonal step costs 1. */
export function distance(first: Footprint, second: Footprint): number {
  const across = Math.max(first.x - (second.x + second.size - 1), second.x - (first.x + first.size - 1), 0);
  const down = Math.max(first.y - (second.y + second.size - 1), second.y - (first.y + first.size - 1), 0);
  return Math.max(across, down);
}

export const overlaps = (first: Footprint, second: Footprint): boolean => distance(first, second) === 0;

export function fitsOn(board: { width: number; height: number }, { x, y, size }: Footprint): boolean {
  return x >= 0 && y >= 0 && x + size <= board.width && y + size <= board.height;
}

/** A square as one number, for sets and maps. */
export const keyOf = (x: number, y: number): number => y * 1024 + x;

/** The squares under some tokens. */
export class Covered {
  private readonly keys = new Set<number>();

  constructor(tokens: Iterable<Footprint> = []) {
    for (const token of tokens) this.add(token);
  }

  add({ x, y, size }: Footprint): void {
    for (let down = 0; down < size; down++) for (let across = 0; across < size; across++) this.keys.add(keyOf(x + across, y + down));
  }

  touches({ x, y }: Square, size: number): boolean {
    for (let down = 0; down < size; down++) {
      for (let across = 0; across < size; across++) if (this.keys.has(keyOf(x + across, y + down))) return true;
    }
    return false;
  }
}
