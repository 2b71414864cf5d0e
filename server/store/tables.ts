import type { Id } from '../../shared/engine/fields.ts';
import type { Database, Tables } from './schema.ts';

export const listTables = (db: Database): Promise<Pick<Tables['tables'], 'id' | 'name' | 'ruleset' | 'created'>[]> =>
  db.selectFrom('tables').select(['id', 'name', 'ruleset', 'created']).orderBy('created').execute();

export async function renameTable(db: Database, table: Id, name: string): Promise<void> {
  await db
    .updateTable('tables')
    .set({ name: name.replaceAll('\0', '') })
    .where('id', '=', table)
    .execute();
}

export function deleteTable(db: Database, table: Id): Promise<void> {
  return db.transaction().execute(async (all) => {
    for (const part of ['keys', 'commits', 'snapshots', 'pictures'] as const)
      await all.deleteFrom(part).where('table_id', '=', table).execute();
    await all.deleteFrom('tables').where('id', '=', table).execute();
  });
}

export async function deletePicture(db: Database, table: Id, picture: Id): Promise<void> {
  await db.deleteFrom('pictures').where('table_id', '=', table).where('id', '=', picture).execute();
}

/** The commits in which a fight or a chase began. What people have typed cannot match, since its quotes are escaped. */
export function openingCommits(db: Database, table: Id, first: number, last: number): Promise<{ seq: number; body: string }[]> {
  return db
    .selectFrom('commits')
    .select(['seq', 'body'])
    .where('table_id', '=', table)
    .where(({ between }) => between('seq', first, last))
    .where(({ or, eb }) => or(['fightBegan', 'chaseBegan'].map((type) => eb('body', 'like', `%"type":"${type}"%`))))
    .orderBy('seq')
    .execute();
}

export async function lastCommitOf(db: Database, table: Id): Promise<number> {
  const query = db.selectFrom('commits').select('seq').where('table_id', '=', table).orderBy('seq', 'desc').limit(1);
  return (await query.executeTakeFirst())?.seq ?? 0;
}
