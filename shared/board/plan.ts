import type { Square } from '../engine/step.ts';

/** From one point to another, in squares from the scene's corner. It need not lie on the grid. */
export interface Segment {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
}

export interface PlannedDoor extends Segment {
  open: boolean;
  secret: boolean;
}

/** Drawn, but not in anyone's way. `x` and `y` are its centre. Stairs go down along `across` and `down`. */
export interface PlannedFeature extends Square {
  kind: 'column' | 'water' | 'stairs' | 'note';
  across?: number;
  down?: number;
  /** A note is the GM's. */
  text?: string;
}

/** What a map file gives, whatever its format. */
export interface MapPlan {
  name: string;
  width: number;
  height: number;
  walls: Segment[];
  doors: PlannedDoor[];
  /** For a map with no picture, the squares that can be stood on. With none, every square can. */
  floor?: Square[];
  features: PlannedFeature[];
  /** The GM's notes on the whole map. */
  story: string;
  /** What was skipped or assumed. */
  notices: string[];
}
