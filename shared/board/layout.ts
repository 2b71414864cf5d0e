import type { Id } from '../engine/fields.ts';
import { type Chunk, FINE, type Scene } from '../engine/scenery.ts';
import { layoutsOf, sceneOf, type TableState } from '../engine/state.ts';
import { chunkOf, isMarked } from './chunks.ts';
import { crosses, middleOf, piecesOf, segmentsIn, squaresBeside } from './pieces.ts';
import type { Segment } from './plan.ts';

const MOST_VISTAS = 256;
const NONE: Segment[] = [];

/** A scene's walls and closed doors, filed by square so that a line is tested only against those along it. */
export class Layout {
  readonly width: number;
  readonly height: number;
  readonly isOpen: boolean;
  private readonly chunks: (Chunk | undefined)[] = [];
  private readonly bySquare: (Segment[] | undefined)[];
  private readonly vistas = new Map<number, Uint16Array>();

  constructor(
    state: TableState,
    private readonly scene: Scene,
  ) {
    ({ width: this.width, height: this.height } = scene);
    const chunks = Object.values(state.chunks).filter((chunk) => chunk.scene === scene.id);
    const doors = Object.values(state.doors).filter((door) => door.scene === scene.id && !door.open);
    const pieces = [...chunks.flatMap((chunk) => segmentsIn(chunk.walls)), ...doors.flatMap(piecesOf)];
    this.isOpen = pieces.length === 0;
    this.bySquare = new Array(this.isOpen ? 0 : this.width * this.height).fill(undefined);
    for (const chunk of chunks) this.chunks[chunk.row * this.width + chunk.column] = chunk;
    for (const piece of pieces) {
      for (const { x, y } of squaresBeside(piece)) {
        if (x < this.width && y < this.height) this.bySquare[y * this.width + x] = [...this.piecesIn(x, y), piece];
      }
    }
  }

  isFloor(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height && (!this.scene.dug || isMarked(this.chunkAt(x, y), 'floor', x, y));
  }

  isExplored(x: number, y: number): boolean {
    return isMarked(this.chunkAt(x, y), 'explored', x, y);
  }

  /** Whether the line between the middles of two squares touches no wall. It visits every square that the line touches. */
  isClear(fromX: number, fromY: number, toX: number, toY: number): boolean {
    if (this.isOpen || (fromX === toX && fromY === toY)) return true;
    const [across, down] = [Math.abs(toX - fromX), Math.abs(toY - fromY)];
    const [stepX, stepY] = [Math.sign(toX - fromX), Math.sign(toY - fromY)];
    const [ax, ay, bx, by] = [middleOf(fromX), middleOf(fromY), middleOf(toX), middleOf(toY)];
    for (let x = fromX, y = fromY, lean = across - down; ; ) {
      if (this.blocks(x, y, ax, ay, bx, by)) return false;
      if (x === toX && y === toY) return true;
      if (lean === 0 && (this.blocks(x + stepX, y, ax, ay, bx, by) || this.blocks(x, y + stepY, ax, ay, bx, by))) return false;
      const was = lean;
      if (was >= 0) [x, lean] = [x + stepX, lean - 2 * down];
      if (was <= 0) [y, lean] = [y + stepY, lean + 2 * across];
    }
  }

  /** The squares seen from one, each as `y * width + x`. Recent ones are kept, since a party treads the same ground. */
  vistaFrom(x: number, y: number): Uint16Array {
    const key = y * this.width + x;
    const vista = this.vistas.get(key) ?? this.survey(x, y);
    this.vistas.delete(key);
    this.vistas.set(key, vista);
    if (this.vistas.size > MOST_VISTAS) this.vistas.delete(this.vistas.keys().next().value as number);
    return vista;
  }

  private chunkAt(x: number, y: number): Chunk | undefined {
    return this.chunks[chunkOf(y) * this.width + chunkOf(x)];
  }

  private piecesIn(x: number, y: number): Segment[] {
    return this.bySquare[y * this.width + x] ?? NONE;
  }

  private blocks(x: number, y: number, ax: number, ay: number, bx: number, by: number): boolean {
    for (const piece of this.piecesIn(x, y)) if (crosses(piece, ax, ay, bx, by)) return true;
    return false;
  }

  /**
   * Spreads out from a square, so the cost follows the size of the room and not of the map. It spreads wherever a line could
   * pass, which is through any edge that one piece of wall does not wholly close, and tests each square that it comes to.
   */
  private survey(fromX: number, fromY: number): Uint16Array {
    const { width, height } = this;
    const range = this.scene.sight || Math.max(width, height);
    const seen: number[] = [];
    const queue = [fromY * width + fromX];
    const queued = new Set(queue);
    const spread = (x: number, y: number, toX: number, toY: number): void => {
      const key = toY * width + toX;
      if (toX < 0 || toY < 0 || toX >= width || toY >= height || Math.abs(toX - fromX) > range || Math.abs(toY - fromY) > range) return;
      if (queued.has(key) || this.isSealed(x, y, toX, toY)) return;
      queued.add(key);
      queue.push(key);
    };
    for (const key of queue) {
      const [x, y] = [key % width, Math.floor(key / width)];
      if (this.isFloor(x, y) && this.isClear(fromX, fromY, x, y)) seen.push(key);
      // A line of sight only ever leads away.
      if (x >= fromX) spread(x, y, x + 1, y);
      if (x <= fromX) spread(x, y, x - 1, y);
      if (y >= fromY) spread(x, y, x, y + 1);
      if (y <= fromY) spread(x, y, x, y - 1);
    }
    return Uint16Array.from(seen);
  }

  private isSealed(x: number, y: number, toX: number, toY: number): boolean {
    const [left, top] = [Math.max(x, toX) * FINE, Math.max(y, toY) * FINE];
    const [right, bottom] = x === toX ? [left + FINE, top] : [left, top + FINE];
    return this.piecesIn(x, y).some((piece) => piece.x1 === left && piece.y1 === top && piece.x2 === right && piece.y2 === bottom);
  }
}

/** Kept until the scene's walls, floor or doors change. */
export function layoutOf(state: TableState, scene: Id): Layout {
  const layouts = layoutsOf<Layout>(state);
  let layout = layouts.get(scene);
  if (!layout) {
    layout = new Layout(state, sceneOf(state, { scene }));
    layouts.set(scene, layout);
  }
  return layout;
}
