import * as z from 'zod';
import { LIMITS } from './limits.ts';

export type Id = string;

/** Where a field points at a record, the empty string points at none. */
export const id = z.string().max(24);
export const name = z.string().trim().min(1).max(LIMITS.nameLength);
export const text = z.string().trim().max(LIMITS.textLength);
export const color = z
  .string()
  .regex(/^(#[0-9a-f]{6})?$/, 'must be a color such as #2e7090')
  .default('');
export const flag = z.boolean().default(false);
export const between = (least: number, most: number): z.ZodInt => z.int().min(least).max(most);
export const coordinate = between(0, LIMITS.boardSide - 1);
export const targets = z
  .array(id)
  .min(1)
  .max(LIMITS.combatants)
  .transform((ids) => [...new Set(ids)]);
export const square = z.strictObject({ x: coordinate, y: coordinate });

type Patch<Shape extends z.ZodRawShape> = Partial<z.output<z.ZodObject<Shape>>>;

/** Any of a record's fields and no defaults, so that what a patch leaves out stays as it is. */
export function patchOf<Shape extends z.ZodRawShape>(record: z.ZodObject<Shape>): z.ZodType<Patch<Shape>, Patch<Shape>> {
  const fields = Object.entries(record.shape).map(([key, field]) => [
    key,
    z.optional(field instanceof z.ZodDefault ? field.unwrap() : field),
  ]);
  const given = (patch: object): object => Object.fromEntries(Object.entries(patch).filter(([, value]) => value !== undefined));
  return z.strictObject(Object.fromEntries(fields)).transform(given) as never;
}

/** The first thing wrong with some input, and where. */
export function complaint({ issues: [issue] }: z.ZodError): string {
  return issue?.path.length ? `${issue.path.join('.')}: ${issue.message}` : `${issue?.message}`;
}
