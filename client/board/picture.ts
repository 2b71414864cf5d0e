import type { Footprint } from '../../shared/board/squares.ts';
import type { Chunk, Door, Drawing, Feature } from '../../shared/engine/scenery.ts';
import type { Square } from '../../shared/engine/step.ts';

// What the board is handed, and what it reports. It knows no rules. Places are in squares.

/** Pixels to a square, before zoom. */
export const CELL = 64;

export interface TokenPicture extends Footprint {
  id: string;
  name: string;
  icon: string;
  color: string;
  portrait?: { id: string; bitmap: ImageBitmap };
  /** Follows its name, however that is shortened. */
  suffix?: string;
  hidden: boolean;
  down: boolean;
  /** It has no turn left. */
  spent: boolean;
  ring?: 'acting' | 'selected' | 'target';
  badge?: string;
  pips?: [filled: number, all: number];
  caption?: string;
  /** Small icons for its conditions. */
  marks: string[];
  draggable: boolean;
}

export interface Ground {
  /** When this changes, the view is fitted afresh. */
  id: string;
  width: number;
  height: number;
  /** In a chase, the names of the track's columns. */
  track?: string[];
  gridded?: boolean;
  dug?: boolean;
  picture?: string;
  fogged?: boolean;
  /** Whether what is unexplored is drawn too, under a shade. */
  seesAll?: boolean;
  /** The squares in the party's sight now, each as `y * width + x`. */
  lit?: number[];
  /** Where the party will arrive. */
  entrance?: Square;
  chunks: Chunk[];
  doors: Door[];
  features: Feature[];
  drawings: Drawing[];
}

export type TileLoader = (picture: string, column: number, row: number, size: number) => Promise<ImageBitmap | undefined>;

/** A line or a box that shows what a stroke would do. */
export interface Guide {
  points: Square[];
  box?: boolean;
  label?: string;
}

export interface Stroke {
  move(to: Square): void;
  /** With no point, it was called off. */
  end(to: Square | undefined): void;
}

export interface Picture {
  ground: Ground;
  tokens: TokenPicture[];
  loot: Square[];
  links: { from: string; to: string }[];
  reachable: Square[];
}

/** What changes as the pointer moves. */
export interface Hints {
  mover?: Footprint;
  path: Square[];
  guide?: Guide;
}

/** Animation never delays the truth: a cue only dresses up a change that has already been shown. */
export type Cue =
  | { type: 'walk'; id: string; path: Square[] }
  | { type: 'dice'; id: string; faces: number[] }
  | { type: 'ping'; x: number; y: number; text: string }
  | { type: 'blow'; id: string; target: string }
  | { type: 'float'; id: string; text: string; harmful: boolean };

/** A point on the board, not rounded to a square, and the token there. */
export interface Spot extends Square {
  token?: string;
}

/** Where the board's corner is in its element, and the size of a square, in CSS pixels. */
export interface Viewport {
  left: number;
  top: number;
  cell: number;
  width: number;
  height: number;
}

export interface BoardListener {
  point(spot: Spot | undefined): void;
  /** Modified: with shift, or the other button. */
  click(spot: Spot, modified: boolean): void;
  drop(token: string, to: Square): void;
  moved(viewport: Viewport): void;
  /** A drag begins, and a tool may take it. */
  stroke(from: Square, modified: boolean): Stroke | undefined;
  loadTile: TileLoader;
}
