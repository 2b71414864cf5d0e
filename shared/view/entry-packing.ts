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
  unpack(who: Who | string, lookup) {
    if (typeof who !== 'string') return who;
    const known = lookup(who);
    return { id: who, name: known?.name, side: known?.side };
  },
};

const CODECS: Record<string, Codec> = {
  who: someone,
  target: someone,
  path: {
    pack(path: Square[]) {
      const flat: number[] = [];
      for (const { x, y } of path) flat.push(x, y);
      return flat;
    },
    unpack(flat: number[]) {
      const path = [];
      for (let at = 0; at < flat.length; at += 2) path.push({ x: flat[at], y: flat[at + 1] });
      return path;
    },
  },
  pool: {
    pack: (pool: PoolDie[]) =>
      pool.map(({ faces, result, damage, shield, blocked }) => trimmed([faces, RESULTS.indexOf(result), damage, shield, blocked])),
    unpack: (pool: PackedDie[]) =>
      pool.map(([faces, result, damage, shield, blocked]) => {
        const die = { faces, result: RESULTS[result], damage } as PoolDie;
        if (shield) die.shield = shield;
        if (blocked) die.blocked = blocked;
        return die;
      }),
  },
};

const BY_CODE = LAYOUTS.map(([type, ...fields], code) => ({
  type,
  code,
  fields: fields.map((field, at) => ({ field, codec: CODECS[field], place: at + 1 })),
}));
const BY_TYPE = new Map(BY_CODE.map((layout) => [layout.type, layout]));

function trimmed(values: unknown[]): unknown[] {
  while (values.length > 0 && values.at(-1) === undefined) values.pop();
  return values;
}

function packEvent(event: GameEvent, lookup: Lookup): unknown {
  const layout = BY_TYPE.get(event.type);
  if (!layout) return event;
  const values: unknown[] = [layout.code];
  for (const { field, codec } of layout.fields) {
    const value = event[field as keyof GameEvent] as never;
    values.push(codec ? codec.pack(value, lookup) : value);
  }
  return trimmed(values);
}

function unpackEvent(packed: unknown, lookup: Lookup): GameEvent {
  if (!Array.isArray(packed)) return packed as GameEvent;
  const { type, fields } = BY_CODE[packed[0]] as (typeof BY_CODE)[number];
  const event: Record<string, unknown> = { type };
  for (const { field, codec, place } of fields) {
    const value = packed[place] as never;
    if (value !== undefined && value !== null) event[field] = codec ? codec.unpack(value, lookup) : value;
  }
  return event as GameEvent;
}

export function packEntry({ n, events }: Entry, lookup: Lookup): unknown[] {
  const packed: unknown[] = [n];
  for (const event of events) packed.push(packEvent(event, lookup));
  return packed;
}

export const unpackEntry = (packed: unknown[], lookup: Lookup): Entry => ({
  n: packed[0] as number,
  events: packed.slice(1).map((event) => unpackEvent(event, lookup)),
});
