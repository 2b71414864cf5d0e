import { createHash } from 'node:crypto';
import type { Id } from '../../shared/engine/fields.ts';
import type { Admission, Role } from '../../shared/protocol.ts';
import { randomLetters } from '../chance.ts';
import type { Database } from './schema.ts';

/** 24 letters are 136 bits, too many to guess, which is also why a plain hash is enough. */
export const newKey = (): string => randomLetters(24);
export const hashOf = (key: string): string => createHash('sha256').update(key).digest('base64url');

const SHOWN_AGAIN: Role[] = ['invite', 'spectator'];

export type Holder = Pick<Admission, 'role' | 'seat' | 'table'> & { hash: string };

/** The keys in links. Each gives one role at one table. */
export class Keys {
  constructor(private readonly db: Database) {}

  async issue(table: Id, role: Role, seat: Id = ''): Promise<string> {
    const key = newKey();
    const plain = SHOWN_AGAIN.includes(role) ? key : '';
    await this.db
      .insertInto('keys')
      .values({ hash: hashOf(key), table_id: table, role, seat, plain })
      .execute();
    return key;
  }

  async holderOf(key: string): Promise<Holder | undefined> {
    const row = await this.db
      .selectFrom('keys')
      .innerJoin('tables', 'tables.id', 'keys.table_id')
      .select(['hash', 'role', 'seat', 'id', 'name', 'ruleset'])
      .where('hash', '=', hashOf(key))
      .executeTakeFirst();
    return row && { hash: row.hash, role: row.role, seat: row.seat, table: { id: row.id, name: row.name, ruleset: row.ruleset } };
  }

  async toHandOut(table: Id): Promise<Partial<Record<Role, string>>> {
    const rows = await this.db
      .selectFrom('keys')
      .select(['role', 'plain'])
      .where('table_id', '=', table)
      .where('plain', '!=', '')
      .execute();
    return Object.fromEntries(rows.map(({ role, plain }) => [role, plain]));
  }
}
