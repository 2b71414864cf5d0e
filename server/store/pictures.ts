import type { Id } from '../../shared/engine/fields.ts';
import type { Database, Tables } from './schema.ts';

export type PictureRow = Tables['pictures'];

/** Pictures live in the database, so that any process can serve them and one backup holds everything. */
export class Pictures {
  constructor(private readonly db: Database) {}

  /** A part at a time, so that other tables' commits go in between. */
  async put(table: Id, id: Id, parts: Iterable<[part: string, bytes: Uint8Array]>): Promise<void> {
    for (const [part, bytes] of parts) {
      await this.db
        .insertInto('pictures')
        .values({ table_id: table, id, part, bytes: Buffer.from(bytes) })
        .execute();
      await new Promise(setImmediate);
    }
  }

  async get(table: Id, id: Id, part: string): Promise<Buffer | undefined> {
    const query = this.db
      .selectFrom('pictures')
      .select('bytes')
      .where('table_id', '=', table)
      .where('id', '=', id)
      .where('part', '=', part);
    const row = await query.executeTakeFirst();
    return row && Buffer.from(row.bytes);
  }

  list(table: Id): Promise<Pick<PictureRow, 'id' | 'part'>[]> {
    return this.db.selectFrom('pictures').select(['id', 'part']).where('table_id', '=', table).execute();
  }
}
