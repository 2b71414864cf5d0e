import { promisify } from 'node:util';
import { type AsyncZippable, type Unzipped, unzip, zip } from 'fflate';
import { GM } from '../../shared/engine/events.ts';
import type { Id } from '../../shared/engine/fields.ts';
import { BadInput } from '../../shared/formats/bad-input.ts';
import type { Commit } from '../../shared/table/history.ts';
import { rowsFrom } from '../store/load.ts';
import { FORMAT } from '../store/schema.ts';
import type { Store } from '../store/store.ts';

export const ARCHIVE_BYTES = 500_000_000;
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

export function unpack(bytes: Uint8Array): Promise<Unzipped> {
  let unpacked = 0;
  const filter = ({ originalSize }: { originalSize: number }): boolean => {
    unpacked += originalSize;
    return unpacked <= UNPACKED_BYTES;
  };
  return new Promise((resolve, reject) => {
    const broken = (): void => reject(new BadInput('This is not an exported table, or the file was cut short.'));
    try {
      unzip(bytes, { filter }, (error, files) => {
        if (unpacked > UNPACKED_BYTES) reject(new BadInput(`Unpacked, this is larger than the limit of ${UNPACKED_BYTES / 1e6} MB.`));
        else if (error) broken();
        else resolve(files);
      });
    } catch {
      broken();
    }
  });
}
