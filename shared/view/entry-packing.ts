import type { Who } from '../engine/events.ts';
import type { Square } from '../engine/step.ts';
import type { GameEvent } from '../table/events.ts';
import type { Entry } from '../table/history.ts';
import type { PoolDie } from '../trow/events.ts';

/** Someone as the receiver's view has them when the entry arrives. */
export type Lookup = (id: string) => Partial<Who> | undefined;

/** The events of nearly every action travel as lists, in this order of fields. Any other travels as it is. */
const LAYOUTS: [type: GameEvent['type'], ...fields: string[]][] = [
  ['moved', 'who', 'path'],
  ['struck', 'who', 'target', 'kind', 'weapon', 'die', 'face', 'terms', 'damage', 'effect'],
  ['attacked', 'who', 'target', 'kind', 'weapon', 'ac', 'pool', 'damage', 'reaction', 'notes', 'effect'],
  ['passed', 'who'],
  ['roundBegan', 'round'],
];
const CODES = new Map(LAYOUTS.map(([type], code) => [type, code]));
const RESULTS = ['miss', 'hit', 'critical'] as const;

type PackedDie = [faces: number[], result: number, damage: number, shield?: number, blocked?: true];

interface Codec {
  pack(value: never, lookup: Lookup): unknown;
  unpack(packed: never, lookup: Lookup): unknown;
}

/** Only an id, where the view says the rest. */
const someone: Codec = {
  pack(who: Who, lookup) {
    const known = lookup(who.id);
    return known?.name === who.name && known.side === who.side ? who.id : who;
  },
  unpack: (who: Who | string, lookup) => (typeof who === 'string' ? { id: who, name: lookup(who)?.name, side: lookup(who)?.side } : who),
};

const CODECS: Record<string, Codec> = {
  who: someone,
  target: someone,
  path: {
    pack: (path: Square[]) => path.flatMap(({ x, y }) => [x, y]),
    unpack: (flat: number[]) => Array.from({ length: flat.length / 2 }, (_, at) => ({ x: flat[at * 2], y: flat[at * 2 + 1] })),
  },
  pool: {
    pack: (pool: PoolDie[]) =>
      pool.map(({ faces, result, damage, shield, blocked }) => trimmed([faces, RESULTS.indexOf(result), damage, shield, blocked])),
    unpack: (pool: PackedDie[]) =>
      pool.map(([faces, result, damage, shield, blocked]) => ({
        faces,
        result: RESULTS[result],
        damage,
        ...(shield && { shield }),
        ...(blocked && { blocked }),
      })),
  },
};

function trimmed(values: unknown[]): unknown[] {
  while (values.length > 0 && values.at(-1) === undefined) values.pop();
  return values;
}

export function packEntry({ n, events }: Entry, lookup: Lookup): unknown[] {
  const packed = events.map((event) => {
    const code = CODES.get(event.type);
    if (code === undefined) return event;
    const values = (LAYOUTS[code] as string[]).map((field, at) => {
      const value = event[field as keyof GameEvent] as never;
      return at === 0 ? code : (CODECS[field]?.pack(value, lookup) ?? value);
    });
    return trimmed(values);
  });
  return [n, ...packed];
}

export function unpackEntry([n, ...packed]: unknown[], lookup: Lookup): Entry {
  const events = packed.map((event) => {
    if (!Array.isArray(event)) return event;
    const [type, ...fields] = LAYOUTS[event[0]] as string[];
    const given = fields.flatMap((field, at) => {
      const value = event[at + 1] as never;
      return value === undefined || value === null ? [] : [[field, CODECS[field]?.unpack(value, lookup) ?? value]];
    });
    return { type, ...Object.fromEntries(given) };
  });
  return { n: n as number, events: events as GameEvent[] };
}
