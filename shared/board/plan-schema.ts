import * as z from 'zod';
import { square } from '../engine/fields.ts';
import { LIMITS } from '../engine/limits.ts';
import type { MapPlan } from './plan.ts';

const segment = z.object({ x1: z.number(), y1: z.number(), x2: z.number(), y2: z.number() });

/** For a plan that comes in an intent. */
export const mapPlanSchema = z.object({
  name: z.string(),
  width: z.number(),
  height: z.number(),
  walls: z.array(segment).max(LIMITS.walls),
  doors: z.array(segment.extend({ open: z.boolean(), secret: z.boolean() })),
  floor: z.array(square).optional(),
  features: z
    .array(
      z.object({
        kind: z.enum(['column', 'water', 'stairs', 'note']),
        x: z.number(),
        y: z.number(),
        across: z.int().optional(),
        down: z.int().optional(),
        text: z.string().optional(),
      }),
    )
    .max(LIMITS.boardSide ** 2),
  story: z.string(),
  notices: z.array(z.string()),
}) satisfies z.ZodType<MapPlan>;
