import { chunkOf, EVERY_SQUARE, isCharted, isMarked } from '../board/chunks.ts';
import { piecesOf, segmentsIn, squaresBeside, wallsOf } from '../board/pieces.ts';
import type { Segment } from '../board/plan.ts';
import { type Chunk, type Door, type Drawing, type Feature, FINE, type Scene } from '../engine/scenery.ts';
import type { TableState } from '../engine/state.ts';

export function sceneForTable(state: TableState, { id, name, kind, width, height, fog, sight, dug, picture }: Scene): Scene | undefined {
  return id === state.table.scene ? { id, name, kind, width, height, fog, sight, dug, picture, x: 0, y: 0, notes: '' } : undefined;
}

/** Only the floor of explored squares and the walls that touch them. A secret door is sent as wall like any other. */
export function chunkForTable(state: TableState, chunk: Chunk): Chunk | undefined {
  const { id, scene, column, row } = chunk;
  if (scene !== state.table.scene) return undefined;
  const explored = state.scenes[scene]?.fog === 'off' ? EVERY_SQUARE : chunk.explored;
  if (!explored) return undefined;
  const known = { ...chunk, explored };
  const touchesKnown = (piece: Segment): boolean =>
    squaresBeside(piece).some(({ x, y }) => chunkOf(x) === column && chunkOf(y) === row && isMarked(known, 'explored', x, y));
  const disguised = Object.values(state.doors).flatMap((door) => (door.secret && door.scene === scene ? piecesOf(door) : []));
  const floor = chunk.floor.replace(/1/g, (_one, place: number) => explored[place] as string);
  return {
    id,
    scene,
    column,
    row,
    explored,
    floor: floor.includes('1') ? floor : '',
    walls: wallsOf([...segmentsIn(chunk.walls), ...disguised].filter(touchesKnown)),
  };
}

/** That a door is locked is learnt by trying it. One that is off the grid may lie just inside the next square, so those around count. */
export function doorForTable(state: TableState, door: Door): Door | undefined {
  const { id, scene, x1, y1, x2, y2, open, secret } = door;
  if (secret || scene !== state.table.scene) return undefined;
  // Square to the door, and just far enough to leave a square from its middle.
  const scale = (0.55 * FINE) / Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1));
  const [across, down] = [(y1 - y2) * scale, (x2 - x1) * scale];
  const charted = (x: number, y: number): boolean => isCharted(state, scene, Math.floor(x / FINE), Math.floor(y / FINE));
  const faces = (piece: Segment): boolean => {
    const [x, y] = [(piece.x1 + piece.x2) / 2, (piece.y1 + piece.y2) / 2];
    return [-1, 1].some(
      (side) => charted(x + across * side, y + down * side) || charted(x + across * side, y) || charted(x, y + down * side),
    );
  };
  return piecesOf(door).some(faces) ? { id, scene, x1, y1, x2, y2, open, locked: false, secret: false } : undefined;
}

export function featureForTable(state: TableState, { id, scene, kind, x, y, across, down }: Feature): Feature | undefined {
  const seen = kind !== 'note' && isCharted(state, scene, Math.floor(x / FINE), Math.floor(y / FINE));
  return seen ? { id, scene, kind, x, y, across, down, text: '' } : undefined;
}

export const drawingForTable = (state: TableState, { id, scene, by, color, points }: Drawing): Drawing | undefined =>
  scene === state.table.scene ? { id, scene, by, color, points } : undefined;
