import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import type { Unzipped } from 'fflate';
import * as z from 'zod';
import { apply } from '../../shared/engine/change.ts';
import { complaint } from '../../shared/engine/fields.ts';
import { find, RULESET_IDS, type TableState } from '../../shared/engine/state.ts';
import { BadInput } from '../../shared/formats/bad-input.ts';
import { textOf, typedJson } from '../../shared/formats/text.ts';
import type { Commit } from '../../shared/table/history.ts';
import { blankState } from '../../shared/table/new-table.ts';
import { MAPS, SINGLES } from '../../shared/view/project.ts';
import { shapesFor } from '../../shared/view/wire-shapes.ts';
import { randomLetters } from '../chance.ts';
import type { CommitRow } from '../store/commits.ts';
import { checkFormat } from '../store/schema.ts';
import type { NewKeys, Store } from '../store/store.ts';
import { deleteTable } from '../store/tables.ts';
import { COMMITS, HEADER, unpack } from './archive.ts';

const BATCH = 200;
const PICTURE = /^pictures\/([A-Za-z]{1,24})\/([\w-]{1,24})$/;

const ownKey = z.string().refine((key) => !(key in Object.prototype), 'is a reserved name');
const fields = z
  .custom<object>((given) => typeof given === 'object' && given !== null && !Object.hasOwn(given, '__proto__'), 'must be an object')
  .optional();
const count = z.int().min(0);

const commitSchema = z.object({
  head: z.object({ seq: count, told: count, undo: count, redo: count, asked: z.array(z.string()).optional() }),
  changes: z.array(z.object({ part: z.enum([...SINGLES, ...MAPS]), id: ownKey.optional(), from: fields, to: fields })),
  told: z.array(z.object({ event: z.object({ type: z.string() }), to: z.array(z.string()).optional() })),
  below: count.optional(),
});

function readCommit(line: string, seq: number, state: TableState): Commit {
  const commit: Commit = JSON.parse(line);
  const { error } = commitSchema.safeParse(commit);
  if (error) throw new Error(complaint(error));
  const { head, below = 0 } = commit;
  if (head.seq !== seq || below >= seq || Math.max(head.undo, head.redo) > seq) throw new Error('it is out of order');
  for (const change of commit.changes) apply(state, change);
  return commit;
}

/** What the log folds to must be a table that the rules could have made. */
function checkState(state: TableState): void {
  const fault = (what: string): BadInput => new BadInput(`${COMMITS} does not give a sound table: ${what}.`);
  if (!RULESET_IDS.includes(state.table.ruleset) || !find(state.scenes, state.table.scene)) throw fault('it has no ruleset or no scene');
  const shapes = shapesFor(state.table.ruleset);
  const records = [
    ...SINGLES.map((part) => [part, state[part]] as const),
    ...MAPS.flatMap((part) => Object.values(state[part]).map((record) => [part, record] as const)),
  ];
  for (const [part, { id: _id, steps: _steps, ...record }] of records as [keyof typeof shapes, Record<string, unknown>][]) {
    const { error } = shapes[part].safeParse(record);
    if (error) throw fault(`${part}, ${complaint(error)}`);
    if (part === 'combatants' && !find(state.scenes, String(record.scene))) throw fault(`${record.name} is in no scene`);
  }
}

async function readLog(files: Unzipped, table: string): Promise<{ rows: CommitRow[]; snapshot: string; state: TableState }> {
  const [header, log] = [files[HEADER], files[COMMITS]];
  if (!header || !log) throw new BadInput(`This is not an exported table: it has no ${header ? COMMITS : HEADER}.`);
  const format = z.object({ longreach: z.int().min(1) }).safeParse(typedJson(textOf(header))).data?.longreach;
  if (!format) throw new BadInput(`${HEADER} does not say which format this is.`);
  checkFormat(format, 'This table');

  const state = blankState();
  const rows: CommitRow[] = [];
  let last: Commit | undefined;
  const pieces = Array.from({ length: Math.ceil(log.length / 65536) }, (_, at) => Buffer.from(log.subarray(at * 65536, (at + 1) * 65536)));
  for await (const line of createInterface({ input: Readable.from(pieces), crlfDelay: Infinity })) {
    const seq = rows.length + 1;
    try {
      last = readCommit(line, seq, state);
    } catch (error) {
      throw new BadInput(`${COMMITS}, line ${seq}, is damaged: ${(error as Error).message}.`);
    }
    rows.push({ table_id: table, seq, intent_id: `imported-${seq}`, body: line });
    if (seq % BATCH === 0) await new Promise(setImmediate);
  }
  checkState(state);
  return { rows, state, snapshot: JSON.stringify({ state, head: last?.head }) };
}

/** All of it is checked before any is stored. It is stored in pieces, so that other tables play on, and gets its keys last. */
export async function importTable(store: Store, bytes: Uint8Array, mostBytes: number): Promise<{ id: string; keys: NewKeys }> {
  const id = randomLetters(12);
  const files = await unpack(bytes);
  if (Object.values(files).reduce((sum, file) => sum + file.length, 0) > mostBytes) {
    throw new BadInput(`This table is larger than this server's limit of ${mostBytes / 1e6} MB. The host can raise MAX_TABLE_MB.`);
  }
  const { rows, state, snapshot } = await readLog(files, id);
  try {
    for (const [path, picture] of Object.entries(files)) {
      const [, name, part] = PICTURE.exec(path) ?? [];
      if (name && part) await store.pictures.put(id, name, [[part, picture]]);
    }
    for (let at = 1; at < rows.length; at += BATCH) await Promise.all(rows.slice(at, at + BATCH).map((row) => store.commits.append(row)));
    await store.commits.saveSnapshot(id, rows.length, snapshot);
    return { id, keys: await store.createTable({ id, name: state.table.name, ruleset: state.table.ruleset }, rows.slice(0, 1)) };
  } catch (error) {
    await deleteTable(store.db, id);
    throw error;
  }
}
