import type { Unzipped } from 'fflate';
import * as z from 'zod';
import { BadInput } from '../../shared/formats/bad-input.ts';
import { textOf, typedJson } from '../../shared/formats/text.ts';
import { NO_HISTORY } from '../../shared/table/history.ts';
import { blankState } from '../../shared/table/new-table.ts';
import { randomLetters } from '../chance.ts';
import type { CommitRow, Snapshot } from '../store/commits.ts';
import { checkFormat } from '../store/schema.ts';
import type { NewKeys, Store } from '../store/store.ts';
import { deleteTable } from '../store/tables.ts';
import { COMMITS, HEADER, unpack } from './archive.ts';
import { readCommit } from './log.ts';

const BATCH = 200;
const PICTURE = /^pictures\/([A-Za-z]{1,24})\/([\w-]{1,24})$/;
/** A tile at its finest: eight squares of 256 pixels. */
const PICTURE_SIDE = 2048;

function fileIn(files: Unzipped, path: string): Uint8Array {
  const file = files[path];
  if (!file) throw new BadInput(`This is not an exported table: it has no ${path}.`);
  return file;
}

function checkHeader(header: Uint8Array): void {
  let json: unknown;
  try {
    json = typedJson(textOf(header));
  } catch (error) {
    throw new BadInput(`${HEADER}: ${(error as Error).message}`);
  }
  const format = z.object({ longreach: z.int().min(1) }).safeParse(json).data?.longreach;
  if (!format) throw new BadInput(`${HEADER} does not say which format this is.`);
  checkFormat(format, 'This table');
}

const [CR, LF] = [13, 10];

/** Not readline, which on newer Nodes also ends a line at U+2028: JSON leaves that unescaped in what people typed. */
function* linesOf(log: Uint8Array): Generator<string> {
  const decoder = new TextDecoder();
  for (let start = 0, end = 0; start < log.length; start = end) {
    while (end < log.length && log[end] !== LF && log[end] !== CR) end++;
    yield decoder.decode(log.subarray(start, end));
    end += log[end] === CR && log[end + 1] === LF ? 2 : 1;
  }
}

/** Each commit is stored as we write it, however the file spelt it, since the store is searched by text. */
async function readLog(log: Uint8Array, table: string): Promise<{ rows: CommitRow[]; snapshot: Snapshot }> {
  const snapshot = { state: blankState(), head: NO_HISTORY, logBytes: 0 };
  const rows: CommitRow[] = [];
  let lineNumber = 0;
  for (const line of linesOf(log)) {
    if (++lineNumber % BATCH === 0) await new Promise(setImmediate);
    if (line.trim() === '') continue;
    const seq = rows.length + 1;
    try {
      const commit = readCommit(line.trim(), seq, snapshot.state);
      const body = JSON.stringify(commit);
      rows.push({ table_id: table, seq, intent_id: `imported-${seq}`, body });
      snapshot.head = commit.head;
      snapshot.logBytes += body.length;
    } catch (error) {
      throw new BadInput(`${COMMITS}, line ${lineNumber}, is damaged: ${(error as Error).message}.`);
    }
  }
  if (rows.length === 0) throw new BadInput(`${COMMITS} is empty.`);
  return { rows, snapshot };
}

/** Portraits and tiles are squares. They are decoded but not encoded again, which would wear them at every move. */
async function checkPicture(path: string, file: Uint8Array): Promise<void> {
  const [{ default: sharp }, { isPicture }] = await Promise.all([import('sharp'), import('../maps/picture.ts')]);
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  try {
    if (!isPicture(bytes)) throw new Error('Not a picture');
    const picture = sharp(bytes, { limitInputPixels: PICTURE_SIDE ** 2 });
    const { width, height } = await picture.metadata();
    if (width !== height || width % 8 !== 0) throw new Error('Not a square');
    await picture.raw().toBuffer();
  } catch (cause) {
    throw new BadInput(`${path} is damaged: it is not a whole picture as Longreach stores them.`, { cause });
  }
}

/** All of it is checked before any is stored. It is stored in pieces, so that other tables play on, and gets its keys last. */
export async function importTable(store: Store, bytes: Uint8Array, mostBytes: number): Promise<{ id: string; keys: NewKeys }> {
  const id = randomLetters(12);
  const files = await unpack(bytes, mostBytes);
  checkHeader(fileIn(files, HEADER));
  const { rows, snapshot } = await readLog(fileIn(files, COMMITS), id);
  const pictures = Object.entries(files).filter(([path]) => PICTURE.test(path));
  for (const [path, picture] of pictures) await checkPicture(path, picture);
  try {
    for (const [path, picture] of pictures) {
      const [, name, part] = path.split('/') as [string, string, string];
      await store.pictures.put(id, name, [[part, picture]]);
    }
    // Not through the live log's append, which in a cluster takes commits only for a table that this process has opened.
    for (let at = 1; at < rows.length; at += BATCH) {
      await store.db
        .insertInto('commits')
        .values(rows.slice(at, at + BATCH))
        .execute();
      await new Promise(setImmediate);
    }
    await store.commits.saveSnapshot(id, rows.length, JSON.stringify(snapshot));
    const { name, ruleset } = snapshot.state.table;
    return { id, keys: await store.createTable({ id, name, ruleset }, rows.slice(0, 1)) };
  } catch (error) {
    await deleteTable(store.db, id);
    throw error;
  }
}
