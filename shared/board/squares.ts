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

const FEW_SQUARES = 24;

/** The squares under some tokens. */
export class Covered {
  /** Most are a few squares that are asked about once or twice, for which a list is quicker to make than a set. */
  private readonly few: number[] = [];
  private many: Set<number> | undefined;

  constructor(tokens: Iterable<Footprint> = []) {
    for (const token of tokens) this.add(token);
  }

  add({ x, y, size }: Footprint): void {
    for (let down = 0; down < size; down++) {
      for (let across = 0; across < size; across++) {
        const key = keyOf(x + across, y + down);
        if (this.many) this.many.add(key);
        else if (this.few.push(key) > FEW_SQUARES) this.many = new Set(this.few);
      }
    }
  }

  touches({ x, y }: Square, size: number): boolean {
    for (let down = 0; down < size; down++) {
      for (let across = 0; across < size; across++) {
        const key = keyOf(x + across, y + down);
        if (this.many ? this.many.has(key) : this.few.includes(key)) return true;
      }
    }
    return false;
  }
}
