import { closest } from 'fastest-levenshtein';
import * as z from 'zod';

/** Names match whatever their case or spacing. */
export const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

export function unknownName(what: string, given: string, known: readonly string[]): string {
  const nearest = known.find((name) => plain(name) === closest(plain(given).slice(0, 60), known.map(plain)));
  return `unknown ${what} "${given.slice(0, 60)}". Did you mean "${nearest}"?`;
}

export const matching = <Name extends string>(known: readonly Name[], given: string): Name | undefined =>
  known.find((name) => plain(name) === plain(given));

/** A list or an object is only named: it may be nested too deep to print. */
function described(input: unknown): string {
  if (Array.isArray(input)) return 'a list';
  if (typeof input === 'object' && input !== null) return 'an object';
  return typeof input === 'string' ? JSON.stringify(input.slice(0, 40)) : String(input);
}

const expecting = (what: string) => ({
  error: ({ input }: { input?: unknown }) => (input === undefined ? 'is missing' : `must be ${what}, not ${described(input)}`),
});

/** One of some names, or another word for one. */
export function oneOf<const Name extends string>(
  what: string,
  names: readonly Name[],
  aliases: Record<string, Name> = {},
): z.ZodType<Name> {
  const words = [...names, ...Object.keys(aliases)];
  return z.string(expecting(`the name of a ${what}`)).transform((given, context) => {
    const word = matching(words, given);
    if (word !== undefined) return aliases[word] ?? (word as Name);
    context.addIssue({ code: 'custom', message: unknownName(what, given, words.filter(Boolean)) });
    return z.NEVER;
  });
}

const toNumber = (pattern: RegExp) => (given: unknown) => {
  const digits = typeof given === 'string' ? pattern.exec(given.trim())?.[1] : undefined;
  return digits === undefined ? given : Number(digits);
};

/** A whole number, quoted or not. */
export function whole(least: number, most: number): z.ZodType<number> {
  const range = expecting(`a whole number from ${least} to ${most}`);
  return z.preprocess(toNumber(/^(\d+)$/), z.int(range).min(least, range).max(most, range));
}

/** A die by its faces: 8, "8" or "d8". */
export function die<const Faces extends number>(faces: readonly Faces[]): z.ZodType<Faces> {
  return z.preprocess(toNumber(/^(?:1?d)?(\d+)$/i), z.literal(faces, expecting(`one of ${faces.join(', ')}`)));
}

export const yesOrNo: z.ZodType<boolean> = z.preprocess(
  (given) => {
    if (typeof given === 'object') return given;
    const word = String(given).trim().toLowerCase();
    return ['true', 'yes', '1'].includes(word) || (['false', 'no', '0'].includes(word) ? false : given);
  },
  z.boolean(expecting('true or false')),
);

export function words(least: number, most: number): z.ZodType<string> {
  const text = z.string(expecting('text')).trim().min(least, 'is empty').max(most, `is longer than ${most} characters`);
  return z.preprocess((given) => (typeof given === 'number' ? String(given) : given), text);
}

/** A list, or one thing standing for a list of one. */
export function listOf<T>(item: z.ZodType<T>, most: number): z.ZodType<T[]> {
  const list = z.array(item, expecting('a list')).max(most, `has more than ${most} entries`);
  return z.preprocess((given) => (given === undefined || Array.isArray(given) ? given : [given]), list);
}

/** An object whose fields match whatever their case. Null means absent, and an unknown field suggests the nearest. */
export function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const known = Object.keys(shape);
  const tidy = (given: unknown, context: z.RefinementCtx): unknown => {
    if (typeof given !== 'object' || given === null || Array.isArray(given)) return given;
    const tidied: Record<string, unknown> = {};
    for (const [key, value] of Object.entries(given)) {
      const field = matching(known, key);
      if (field === undefined) context.addIssue({ code: 'custom', message: unknownName('field', key, known) });
      else if (field in tidied) context.addIssue({ code: 'custom', message: `has "${field}" twice` });
      else tidied[field] = value ?? undefined;
    }
    return tidied;
  };
  return z.preprocess(tidy, z.object(shape, expecting('an object with fields')));
}

/** Such as `foes[2] ("Warg").hp is missing`, counting from 1. */
export function explain({ issues: [issue] }: z.ZodError, input: unknown, subject = 'The file'): string {
  let place = '';
  let value = input;
  for (const key of issue?.path ?? []) {
    const holder = typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
    const listOfOne = key === 0 && !Array.isArray(value);
    if (!listOfOne) value = holder[matching(Object.keys(holder), String(key)) ?? ''];
    const name = (value as { name?: unknown } | undefined)?.name;
    place +=
      typeof key === 'number'
        ? ` ${key + 1}${typeof name === 'string' ? ` ("${name.slice(0, 60)}")` : ''}`
        : `${place && ', '}${String(key)}`;
  }
  const message = `${issue?.message}`;
  return `${place || subject}${message.startsWith('unknown') ? ':' : ''} ${message}${/[.?]$/.test(message) ? '' : '.'}`;
}
