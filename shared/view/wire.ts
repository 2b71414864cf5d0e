import { $values, ArraySchema, MapSchema, type Schema, schema, t } from '@colyseus/schema';
import * as z from 'zod';
import type { RulesetId } from '../engine/state.ts';
import { RULESET_IDS } from '../engine/state.ts';
import { defaultsOf, type Fields, type Part, SINGLE_PARTS, shapesFor } from './wire-shapes.ts';

type Node = Schema & Fields;
type NodeClass = new () => Node;

/** A field, its place among the node's values, and what a reader takes it for while it has never been sent. */
interface Slot {
  field: string;
  index: number;
  usual: unknown;
  /** For a list: how its entries are copied, or null if they are plain values. */
  list?: Codec | null;
}

/** One kind of record on the wire. */
interface Codec {
  Node: NodeClass;
  slots: Map<string, Slot>;
}

const unwrapped = (field: z.ZodType): z.ZodType =>
  field instanceof z.ZodDefault || field instanceof z.ZodOptional ? (field.unwrap() as z.ZodType) : field;

function primitiveOf(field: z.ZodType): 'string' | 'number' | 'boolean' {
  if (field instanceof z.ZodBoolean) return 'boolean';
  return field instanceof z.ZodNumber || (field instanceof z.ZodLiteral && typeof [...field.values][0] === 'number') ? 'number' : 'string';
}

/** The Colyseus schema comes from the zod one, so each field is declared once. */
function codecOf(record: z.ZodObject, name: string): Codec {
  const defaults = defaultsOf(record);
  const slots = new Map<string, Slot>();
  const fields = Object.entries(record.shape).map(([field, declared], index) => {
    const type = unwrapped(declared);
    const list = type instanceof z.ZodArray ? (type.element instanceof z.ZodObject ? codecOf(type.element, field) : null) : undefined;
    slots.set(field, { field, index, usual: defaults[field], list });
    if (!(type instanceof z.ZodArray)) return [field, t[primitiveOf(type)]()];
    return [field, (list ? t.array(list.Node) : t.array(primitiveOf(type.element as z.ZodType))).optional()];
  });
  return { slots, Node: schema(Object.fromEntries(fields), name) as unknown as NodeClass };
}

const PUSHED_AT_ONCE = 1000;

/** The list that each wire list was copied from. */
const sources = new WeakMap<object, unknown[]>();

/** State replaces an entry to change it. Sending a list that is the same would tell the table that something else had changed. */
const isSame = (was: unknown[] | undefined, is: unknown[]): boolean =>
  was === is || (was?.length === is.length && was.every((entry, at) => entry === is[at]));

/** Half of a surrogate pair, as cutting an emoji short leaves, would make the encoder garble all that follows it. */
const encodable = (value: unknown): unknown => (typeof value === 'string' ? value.toWellFormed() : value);

const valuesOf = (node: Node): unknown[] => (node as unknown as Record<typeof $values, unknown[]>)[$values];

/** Assigns only what differs. A field that has never left its default is never sent. */
function copyField(node: Node, values: unknown[], { field, index, usual, list: item }: Slot, given: unknown): void {
  const current = values[index];
  if (item === undefined) {
    if ((given ?? usual) !== (current ?? usual)) node[field] = encodable(given ?? usual);
    return;
  }
  const list = (given ?? []) as Fields[];
  if (current ? isSame(sources.get(current as object), list) : list.length === 0) return;
  const entries = list.map((entry) => (item ? nodeFor(item, entry) : encodable(entry)));
  const copy = new ArraySchema();
  // Each push is slow, and one push of a very long list would overflow the stack.
  for (let at = 0; at < entries.length; at += PUSHED_AT_ONCE) copy.push(...entries.slice(at, at + PUSHED_AT_ONCE));
  node[field] = copy;
  sources.set(node[field] as object, list);
}

function copyInto(node: Node, { slots }: Codec, record: Fields): Node {
  const values = valuesOf(node);
  for (const slot of slots.values()) copyField(node, values, slot, record[slot.field]);
  return node;
}

function nodeFor(codec: Codec, record: Fields): Node {
  const node = new codec.Node();
  // Left to grow, the list would end half as long again.
  valuesOf(node).length = codec.slots.size;
  return copyInto(node, codec, record);
}

function layoutFor(ruleset: RulesetId): { Root: NodeClass; codecs: Record<Part, Codec> } {
  const codecs = Object.entries(shapesFor(ruleset)).map(([part, shape]) => [part as Part, codecOf(shape, part)] as const);
  const parts = codecs.map(([part, { Node }]) => [part, SINGLE_PARTS.includes(part) ? t.ref(Node) : t.map(Node).optional()]);
  const Root = schema(Object.fromEntries(parts), ruleset) as unknown as NodeClass;
  return { Root, codecs: Object.fromEntries(codecs) as Record<Part, Codec> };
}

const LAYOUTS = Object.fromEntries(RULESET_IDS.map((ruleset) => [ruleset, layoutFor(ruleset)]));

export const rootOf = (ruleset: RulesetId): NodeClass => (LAYOUTS[ruleset] as ReturnType<typeof layoutFor>).Root;

/** The schema state that one audience is sent. Schema is the wire, not the model: views are only copied into it. */
export class Wire {
  readonly root: Node;
  private readonly codecs: Record<Part, Codec>;
  private readonly maps = new Map<Part, MapSchema<Node>>();

  constructor(ruleset: RulesetId) {
    const { Root, codecs } = LAYOUTS[ruleset] as ReturnType<typeof layoutFor>;
    this.root = new Root();
    this.codecs = codecs;
  }

  setSingle(part: Part, record: object): void {
    copyInto(this.root[part] as Node, this.codecs[part], record as Fields);
  }

  getRecord(part: Part, id: string): Node | undefined {
    return this.maps.get(part)?.get(id);
  }

  /** With no record, removes it. */
  setRecord(part: Part, id: string, record: object | undefined): void {
    const codec = this.codecs[part];
    const node = this.getRecord(part, id);
    if (node && record) copyInto(node, codec, record as Fields);
    else if (record) this.mapOf(part).set(id, nodeFor(codec, record as Fields));
    else if (node) this.mapOf(part).delete(id);
  }

  /** For a record that is there, and is known to differ in no other way. */
  setFields(part: Part, id: string, fields: Fields): boolean {
    const node = this.getRecord(part, id);
    if (!node) return false;
    const { slots } = this.codecs[part];
    const values = valuesOf(node);
    for (const field in fields) {
      const slot = slots.get(field);
      if (slot) copyField(node, values, slot, fields[field]);
    }
    return true;
  }

  setMap(part: Part, records: Record<string, object>): void {
    const map = this.maps.get(part);
    if (map?.size) for (const id of [...map.keys()]) if (!Object.hasOwn(records, id)) map.delete(id);
    for (const id in records) this.setRecord(part, id, records[id]);
  }

  /** An empty map takes a kilobyte, so each is made when its first record comes. */
  private mapOf(part: Part): MapSchema<Node> {
    let map = this.maps.get(part);
    if (!map) {
      map = new MapSchema();
      this.root[part] = map;
      this.maps.set(part, map);
    }
    return map;
  }
}
