import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import { type AsyncZippable, type UnzipFileInfo, type Unzipped, unzip, zip } from 'fflate';
import { GM } from '../../shared/engine/events.ts';
import type { Id } from '../../shared/engine/fields.ts';
import { BadInput } from '../../shared/formats/bad-input.ts';
import type { Commit } from '../../shared/table/history.ts';
import { rowsFrom } from '../store/load.ts';
import { FORMAT } from '../store/schema.ts';
import type { Store } from '../store/store.ts';

const UNPACKED_BYTES = 1_000_000_000;

export const HEADER = 'table.json';
export const COMMITS = 'commits.jsonl';

/** The GM gets the file, so what players whispered to each other stays behind. */
function forTheGm(body: string): string {
  if (!body.includes('"to":[')) return body;
  const commit: Commit = JSON.parse(body);
  return JSON.stringify({ ...commit, told: commit.told.filter(({ to }) => !to || to.includes(GM)) });
}

/** A zip of the whole log and every picture. It holds no keys. */
export async function exportTable(store: Store, table: Id): Promise<Uint8Array> {
  const lines: Buffer[] = [];
  for await (const rows of rowsFrom(store.commits, table, 1)) {
    lines.push(Buffer.from(rows.map(({ body }) => `${forTheGm(body)}\n`).join('')));
    await new Promise(setImmediate);
  }
  const files: AsyncZippable = {
    [HEADER]: Buffer.from(JSON.stringify({ longreach: FORMAT })),
    [COMMITS]: new Uint8Array(Buffer.concat(lines)),
  };
  for (const { id, part } of await store.pictures.list(table)) {
    files[`pictures/${id}/${part}`] = [(await store.pictures.get(table, id, part)) as Buffer, { level: 0 }];
    await new Promise(setImmediate);
  }
  return promisify(zip as (files: AsyncZippable, done: (error: unknown, bytes: Uint8Array) => void) => void)(files);
}

const DIRECTORY_END = 'PK\x05\x06';
const DIRECTORY_ENTRY = 0x02014b50;

/** Each file's checksum, from the zip's directory. fflate reads past them, and trusts a count of files that may be billions. */
function checksumsIn(zipped: Buffer): Map<string, number> {
  const end = zipped.lastIndexOf(DIRECTORY_END, undefined, 'latin1');
  const checksums = new Map<string, number>();
  for (let left = zipped.readUInt16LE(end + 8), at = zipped.readUInt32LE(end + 16); left > 0; left--) {
    if (zipped.readUInt32LE(at) !== DIRECTORY_ENTRY) throw new Error('Not a directory entry');
    const [name, extra, comment] = [28, 30, 32].map((field) => zipped.readUInt16LE(at + field)) as [number, number, number];
    checksums.set(zipped.toString('utf8', at + 46, at + 46 + name), zipped.readUInt32LE(at + 16));
    at += 46 + name + extra + comment;
  }
  return checksums;
}

/** Sizes are counted before anything is unpacked, so a small file cannot fill the memory. */
export async function unpack(bytes: Uint8Array, mostBytes: number): Promise<Unzipped> {
  const limit = Math.min(mostBytes, UNPACKED_BYTES);
  let [unpacked, met] = [0, 0];
  let checksums: Map<string, number>;
  let files: Unzipped;
  const filter = ({ size, originalSize }: UnzipFileInfo): boolean => {
    if (++met > checksums.size) throw new Error('Not in the directory');
    unpacked += Math.max(size, originalSize);
    return unpacked <= limit;
  };
  try {
    checksums = checksumsIn(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    files = await new Promise((resolve, reject) => unzip(bytes, { filter }, (error, all) => (error ? reject(error) : resolve(all))));
  } catch {
    throw new BadInput('This is not an exported table, or the file was cut short.');
  }
  if (unpacked > limit) {
    const advice = limit < UNPACKED_BYTES ? ' The host can raise MAX_TABLE_MB.' : '';
    throw new BadInput(`Unpacked, this table is larger than this server's limit of ${limit / 1e6} MB.${advice}`);
  }
  for (const [path, file] of Object.entries(files)) {
    const expected = checksums.get(path);
    if (expected !== undefined && crc32(file) !== expected)
      throw new BadInput(`${path} is damaged: it does not match its checksum. Export or copy it again.`);
    await new Promise(setImmediate);
  }
  return files;
}
