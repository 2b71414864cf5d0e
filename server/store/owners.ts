import { sql } from 'kysely';
import type { Id } from '../../shared/engine/fields.ts';
import type { Database, Tables } from './schema.ts';

/**
 * The fence in a cluster. Redis says where a table is, but can forget, and a frozen process does not hear that it has lost one.
 * So the store has the last word: it takes a table's commits only from the process that opened it last.
 */
export class Owners {
  constructor(
    private readonly db: Database,
    private readonly process: string,
  ) {}

  /** Waits for a commit that the last owner has under way, so what is loaded afterwards is complete. */
  async take(table: Id): Promise<void> {
    await this.db.updateTable('tables').set({ owner: this.process }).where('id', '=', table).execute();
  }

  async oursAmong(tables: Id[]): Promise<Set<Id>> {
    const query = this.db.selectFrom('tables').select('id').where('owner', '=', this.process).where(sql<boolean>`id = any(${tables})`);
    return new Set((await query.execute()).map(({ id }) => id));
  }

  /** Those of the rows that this process may write, as a select that holds their tables until it commits. */
  fenced(rows: Tables['commits'][]) {
    const values = rows.map((row) => sql`(${row.table_id}, ${row.seq}::integer, ${row.intent_id}, ${row.body})`);
    return sql`select given.* from (values ${sql.join(values)}) given (table_id, seq, intent_id, body)
      join tables on id = table_id and owner = ${this.process} for share of tables`;
  }
}
