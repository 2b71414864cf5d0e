import type { Id } from '../engine/fields.ts';
import { LIMITS } from '../engine/limits.ts';
import type { Chunk, Scene } from '../engine/scenery.ts';
import { layoutsOf, sceneOf, type TableState } from '../engine/state.ts';
import { chunkOf, isMarked } from './chunks.ts';
import { type Filing, fileBySquare } from './filing.ts';
import { crosses, middleOf, piecesOf, segmentsIn } from './pieces.ts';
import type { Segment } from './plan.ts';
import { sweep } from './sweep.ts';

const NO_WALLS = fileBySquare([], LIMITS.boardSide, LIMITS.boardSide);

/** A scene's walls and closed doors, filed by square so that a line is tested only against those along it. */
export class Layout {
  readonly width: number;
  readonly height: number;
  readonly isOpen: boolean;
  readonly filing: Filing;
  /** The squares from which there is nothing new to see. */
  private readonly exploredFrom = new Set<number>();
  private readonly across: number;
  private readonly chunks: (Chunk | undefined)[];

  constructor(
    state: TableState,
    private readonly scene: Scene,
  ) {
    ({ width: this.width, height: this.height } = scene);
    const chunks = Object.values(state.chunks).filter((chunk) => chunk.scene === scene.id);
    const doors = Object.values(state.doors).filter((door) => door.scene === scene.id && !door.open);
    const pieces = [...chunks.flatMap((chunk) => segmentsIn(chunk.walls)), ...doors.flatMap(piecesOf)];
    this.across = chunkOf(LIMITS.boardSide) + 1;
    this.chunks = new Array(chunks.length > 0 ? this.across ** 2 : 0).fill(undefined);
    this.isOpen = pieces.length === 0;
    this.filing = this.isOpen ? NO_WALLS : fileBySquare(pieces, this.width, this.height);
    for (const chunk of chunks) this.chunks[chunk.row * this.across + chunk.column] = chunk;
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
      x += was >= 0 ? stepX : 0;
      y += was <= 0 ? stepY : 0;
      lean += (was <= 0 ? 2 * across : 0) - (was >= 0 ? 2 * down : 0);
    }
  }

  /** The squares seen from one, each as `y * width + x`. Exploring asks only for those that are new, and must then mark them. */
  vistaFrom(fromX: number, fromY: number, onlyUnexplored = false): number[] {
    const seen: number[] = [];
    if (onlyUnexplored && this.exploredFrom.has(fromY * this.width + fromX)) return seen;
    sweep(this, fromX, fromY, this.scene.sight || Infinity, (x, y) => {
      if (!(onlyUnexplored && this.isExplored(x, y)) && this.isFloor(x, y) && this.isClear(fromX, fromY, x, y))
        seen.push(y * this.width + x);
    });
    if (onlyUnexplored) this.exploredFrom.add(fromY * this.width + fromX);
    return seen;
  }

  private chunkAt(x: number, y: number): Chunk | undefined {
    return this.chunks[chunkOf(y) * this.across + chunkOf(x)];
  }

  private blocks(x: number, y: number, ax: number, ay: number, bx: number, by: number): boolean {
    const { ends, starts } = this.filing;
    const square = y * this.width + x;
    for (let at = starts[square] as number; at < (starts[square + 1] as number); at += 4) {
      const piece = { x1: ends[at], y1: ends[at + 1], x2: ends[at + 2], y2: ends[at + 3] } as Segment;
      if (crosses(piece, ax, ay, bx, by)) return true;
    }
    return false;
  }
}

/** Kept until the scene's walls, floor or doors change, or the fog comes back. */
export function layoutOf(state: TableState, scene: Id): Layout {
  const layouts = layoutsOf<Layout>(state);
  let layout = layouts.get(scene);
  if (!layout) {
    layout = new Layout(state, sceneOf(state, { scene }));
    layouts.set(scene, layout);
  }
  return layout;
}
