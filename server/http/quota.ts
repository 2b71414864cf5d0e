import type { Id } from '../../shared/engine/fields.ts';
import type { Services } from '../services.ts';
import { HttpError } from './errors.ts';

/** Throws if this much more would take the table past its share of the disk. */
export async function needsRoom({ config, store }: Services, table: Id, moreBytes: number): Promise<void> {
  const { tableBytes } = config.limits;
  if ((await store.bytesOf(table)) + moreBytes <= tableBytes) return;
  throw new HttpError(413, `That would take this table past its limit of ${tableBytes / 1e6} MB. The host can raise MAX_TABLE_MB.`);
}

/** Throws if the server may hold no more tables. */
export async function needsTableRoom({ config, store }: Services): Promise<void> {
  const { tables } = config.limits;
  if ((await store.countTables()) < tables) return;
  throw new HttpError(409, `This server is at its limit of ${tables} tables. Delete one, or ask the host to raise MAX_TABLES.`);
}
