import { chunkId, chunkOf, NO_SQUARES, placeInChunk } from '../board/chunks.ts';
import { piecesOf, samePiece, segmentsIn, squaresBeside, wallsOf } from '../board/pieces.ts';
import type { Segment } from '../board/plan.ts';
import type { Id } from '../engine/fields.ts';
import type { Play } from '../engine/play.ts';
import type { Chunk } from '../engine/scenery.ts';
import { find } from '../engine/state.ts';
import type { Square } from '../engine/step.ts';

/** Sorts things by the chunks that they lie in, and changes each chunk once. */
function editChunks<T>(play: Play, scene: Id, things: [Square, T][], patchOf: (chunk: Chunk, things: T[]) => Partial<Chunk>): void {
  const groups = new Map<string, { blank: Chunk; things: T[] }>();
  for (const [{ x, y }, thing] of things) {
    const [column, row] = [chunkOf(x), chunkOf(y)];
    const id = chunkId(scene, column, row);
    const group = groups.get(id) ?? { blank: { id, scene, column, row, floor: '', explored: '', walls: [] }, things: [] };
    groups.set(id, group).get(id)?.things.push(thing);
  }
  for (const [id, group] of groups) {
    const chunk = find(play.state.chunks, id);
    if (chunk) play.edit('chunks', chunk, patchOf(chunk, group.things));
    else play.add('chunks', { ...group.blank, ...patchOf(group.blank, group.things) });
  }
}

export function markSquares(play: Play, scene: Id, layer: 'floor' | 'explored', squares: Square[], on: boolean): void {
  const places = squares.map((square): [Square, number] => [square, placeInChunk(square.x, square.y)]);
  editChunks(play, scene, places, (chunk, within) => {
    const marks = [...(chunk[layer] || NO_SQUARES)];
    for (const place of within) marks[place] = on ? '1' : '0';
    return { [layer]: marks.includes('1') ? marks.join('') : '' };
  });
}

/** In thousandths of a square. */
export function editWalls(play: Play, scene: Id, segments: Segment[], build: boolean): void {
  const placed = segments.flatMap(piecesOf).flatMap((piece) => squaresBeside(piece).map((square): [Square, Segment] => [square, piece]));
  editChunks(play, scene, placed, (chunk, pieces) => {
    const standing = segmentsIn(chunk.walls);
    return {
      walls: wallsOf(build ? [...standing, ...pieces] : standing.filter((piece) => !pieces.some((gone) => samePiece(piece, gone)))),
    };
  });
}
