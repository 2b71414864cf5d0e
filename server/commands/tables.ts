import { BadInput } from '../../shared/formats/bad-input.ts';
import { readConfig } from '../config.ts';
import { linkAt, localUrl } from '../http/addresses.ts';
import { openStore } from '../store/store.ts';
import { listTables } from '../store/tables.ts';
import { type Output, print } from './files.ts';

/** The GM's key is stored only as a hash, so a lost link is recovered by making another. The old one goes on working. */
export async function tables(options: Output & { gmLink?: string }): Promise<void> {
  const config = readConfig(process.env);
  const store = await openStore(config);
  try {
    const all = await listTables(store.db);
    if (options.gmLink === undefined) {
      const lines = all.map(
        ({ id, created, ruleset, name }) => `${id}  ${created.slice(0, 10)}  ${ruleset.padEnd(7)}  ${name.replaceAll('\n', ' ')}`,
      );
      print(options, { tables: all }, () =>
        all.length > 0 ? [...lines, '', 'For a new GM link: longreach tables --gm-link ID'] : ['There are no tables here.'],
      );
      return;
    }
    if (!all.some(({ id }) => id === options.gmLink))
      throw new BadInput(`There is no table with the id "${options.gmLink}". Run "longreach tables" to list them.`);
    const link = linkAt(config.publicUrl ?? localUrl(config, config.port), 'gm', await store.keys.issue(options.gmLink, 'gm'));
    print(options, { link }, () => [link]);
  } finally {
    await store.close();
  }
}
