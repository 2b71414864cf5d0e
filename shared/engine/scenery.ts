import * as z from 'zod';
import { between, color, coordinate, flag, id, name } from './fields.ts';
import { LIMITS } from './limits.ts';

/** Walls and drawings are kept in thousandths of a square, so that server and client do the same whole-number geometry. */
export const FINE = 1000;
export const CHUNK = 8;

const fine = between(0, LIMITS.boardSide * FINE);
const notes = z.string().max(LIMITS.notesLength).default('');

export const FOGS = ['off', 'sight', 'hand'] as const;

export const sceneSchema = z.strictObject({
  id,
  name,
  kind: z.enum(['gridded', 'abstract']),
  width: between(4, LIMITS.boardSide),
  height: between(4, LIMITS.boardSide),
  /** By sight, the party explores as it goes. By hand, only the GM reveals. */
  fog: z.enum(FOGS).default('off'),
  /** How many squares the party sees in the dark, or 0 for no limit. */
  sight: between(0, LIMITS.boardSide).default(0),
  /** Whether it is solid rock except where its chunks have floor. */
  dug: flag,
  picture: id.default(''),
  /** Where the party comes in. */
  x: coordinate.default(0),
  y: coordinate.default(0),
  notes,
});
export type Scene = z.infer<typeof sceneSchema>;

/** Eight by eight squares of a scene. A change to the map or the fog costs only the chunks that it touches. */
export const chunkSchema = z.strictObject({
  id: z.string(),
  scene: id,
  column: coordinate,
  row: coordinate,
  /** A 0 or a 1 for each square, row by row. Empty is all 0. */
  floor: z.string().default(''),
  explored: z.string().default(''),
  /** Four numbers for each piece of wall that touches it. Walls are cut at the grid, so that a piece shows only its own square. */
  walls: z.array(fine).default([]),
});
export type Chunk = z.infer<typeof chunkSchema>;

export const doorSchema = z.strictObject({ id, scene: id, x1: fine, y1: fine, x2: fine, y2: fine, open: flag, locked: flag, secret: flag });
export type Door = z.infer<typeof doorSchema>;

/** Drawn, but in nobody's way. A note is the GM's. */
export const featureSchema = z.strictObject({
  id,
  scene: id,
  kind: z.enum(['column', 'water', 'stairs', 'note']),
  x: fine,
  y: fine,
  across: z.int().default(0),
  down: z.int().default(0),
  text: notes,
});
export type Feature = z.infer<typeof featureSchema>;

export const drawingSchema = z.strictObject({
  id,
  scene: id,
  /** A seat, or nobody for the GM. */
  by: id.default(''),
  color,
  points: z
    .array(fine)
    .min(4)
    .max(2 * LIMITS.strokePoints),
});
export type Drawing = z.infer<typeof drawingSchema>;
