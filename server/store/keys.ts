import { createHash } from 'node:crypto';
import type { Id } from '../../shared/engine/fields.ts';
import type { Admission, Role } from '../../shared/protocol.ts';
import { randomLetters } from '../chance.ts';
import type { Database } from './schema.ts';

/** 24 letters are 136 bits, too many to guess, which is also why a plain hash is enough. */
export const newKey = (): string => randomLetters(24);
export const hashOf = (key: string): string => createHash('sha256').update(key).digest('base64url');

/** In place of a seat, marks a spectators' key that is on the home page. Unlisting revokes just that one. */
export const LISTED = 'listed';
const MOST_LISTED = 100;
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

  async toHandOut(table: Id): Promise<{ invite: string; spectator: string; listed: boolean }> {
    const rows = await this.db.selectFrom('keys').select(['role', 'seat', 'plain']).where('table_id', '=', table).execute();
    const keyFor = (role: Role): string => rows.find((row) => row.role === role && row.seat === '')?.plain ?? '';
    return { invite: keyFor('invite'), spectator: keyFor('spectator'), listed: rows.some((row) => row.seat === LISTED) };
  }

  /** Some of a table's keys, or all. Returns their hashes. */
  async revoke(table: Id, only?: { role: Role; seat: Id }, except = ''): Promise<string[]> {
    const all = this.db.deleteFrom('keys').where('table_id', '=', table).where('hash', '!=', hashOf(except));
    const some = only ? all.where('role', '=', only.role).where('seat', '=', only.seat) : all;
    return (await some.returning('hash').execute()).map(({ hash }) => hash);
  }

  listed(): Promise<{ name: string; key: string }[]> {
    const keys = this.db.selectFrom('keys').innerJoin('tables', 'tables.id', 'keys.table_id');
    return keys.select(['name', 'plain as key']).where('seat', '=', LISTED).orderBy('created', 'desc').limit(MOST_LISTED).execute();
  }
}
