import { squaresBeside } from './pieces.ts';
import type { Segment } from './plan.ts';

/** Pieces of wall by the squares that they touch. Flat arrays, since chasing pointers would be most of what a look costs. */
export interface Filing {
  /** Each piece's x1, y1, x2 and y2, square after square. */
  ends: Int32Array;
  /** Where in `ends` the pieces of square `y * width + x` begin. They stop where the next square's begin. */
  starts: Uint32Array;
}

export function fileBySquare(pieces: Segment[], width: number, height: number): Filing {
  const placed: { square: number; piece: Segment }[] = [];
  for (const piece of pieces) {
    for (const { x, y } of squaresBeside(piece)) if (x < width && y < height) placed.push({ square: y * width + x, piece });
  }
  placed.sort((first, second) => first.square - second.square);
  const ends = new Int32Array(placed.length * 4);
  const starts = new Uint32Array(width * height + 1);
  let begun = 0;
  for (const [index, { square, piece }] of placed.entries()) {
    ends.set([piece.x1, piece.y1, piece.x2, piece.y2], index * 4);
    while (begun <= square) starts[begun++] = index * 4;
  }
  return { ends, starts: starts.fill(ends.length, begun) };
}
