import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { BadInput } from '../../shared/formats/bad-input.ts';
import { readConfig } from '../config.ts';
import { copyAll } from '../store/copy.ts';
import { checkFormat, prepare } from '../store/schema.ts';
import { plainSqlite, sqliteFile } from '../store/sqlite.ts';
import { openStore, Store } from '../store/store.ts';

const tables = (count: number): string => (count === 1 ? '1 table' : `${count} tables`);

/** One SQLite file, whichever database the server uses. It gets its name only once it is complete. */
export async function backup(file: string): Promise<void> {
  const config = readConfig(process.env);
  if (existsSync(file)) throw new BadInput(`${file} already exists. Choose another name.`);
  if (!config.databaseUrl && !existsSync(sqliteFile(config.dataDir)))
    throw new BadInput(`There is nothing to back up in ${config.dataDir}. Give the DATA_DIR or DATABASE_URL that the server has.`);
  const store = await openStore(config);
  const partial = `${file}.${process.pid}.partial`;
  try {
    writeFileSync(partial, '', { mode: 0o600 });
    const copy = new Store(plainSqlite(partial));
    await prepare(copy.db);
    await copyAll(store.db, copy.db);
    const count = await copy.countTables();
    await copy.close();
    renameSync(partial, file);
    console.log(`Backed up ${tables(count)} to ${file}`);
  } catch (error) {
    throw new BadInput(`${file} could not be written: ${(error as Error).message}`);
  } finally {
    rmSync(partial, { force: true });
    await store.close();
  }
}

export async function restore(file: string): Promise<void> {
  const config = readConfig(process.env);
  if (!existsSync(file)) throw new BadInput(`There is no file called ${file}.`);
  const saved = plainSqlite(file);
  const format = await saved
    .selectFrom('meta')
    .select('value')
    .where('name', '=', 'format')
    .executeTakeFirst()
    .catch(() => undefined);
  if (!format) throw new BadInput(`${file} is not a Longreach backup.`);
  checkFormat(Number(format.value), 'That backup');
  const store = await openStore(config);
  try {
    const held = await store.countTables();
    if (held > 0)
      throw new BadInput(`This store already has ${tables(held)}. Restore into an empty DATA_DIR or database. Nothing was changed.`);
    await copyAll(saved, store.db);
    console.log(`Restored ${tables(await store.countTables())} from ${file}`);
  } finally {
    await Promise.all([store.close(), saved.destroy()]);
  }
}
