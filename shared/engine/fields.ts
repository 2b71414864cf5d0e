import * as z from 'zod';
import { LIMITS } from './limits.ts';

export type Id = string;

/** Where a field points at a record, the empty string points at none. */
export const id = z.string().max(24);
export const name = z.string().trim().min(1).max(LIMITS.nameLength);
export const text = z.string().trim().max(LIMITS.textLength);
export const flag = z.boolean().default(false);
export const between = (least: number, most: number): z.ZodInt => z.int().min(least).max(most);
export const coordinate = between(0, LIMITS.boardSide - 1);
export const square = z.strictObject({ x: coordinate, y: coordinate });
