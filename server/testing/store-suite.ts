import { expect, onTestFinished, test } from 'vitest';
import { FORMAT } from '../store/schema.ts';
import { openStore, type Store } from '../store/store.ts';

type Place = Parameters<typeof openStore>[0];

export const row = (table: string, seq: number, intent = `i${seq}`) => ({ table_id: table, seq, intent_id: intent, body: `{"é":${seq}}` });
export const makeTable = (store: Store, id: string, rows = [row(id, 1)]) => store.createTable({ id, name: id, ruleset: 'minimal' }, rows);

export async function opened(place: Place): Promise<Store> {
  const store = await openStore(place);
  onTestFinished(() => store.close());
  return store;
}

/** What every database must do. `fresh` gives an empty one. */
export function storeSuite(fresh: () => Place | Promise<Place>): void {
  test('a commit counts once for its number and once for its intent, even within one group', async () => {
    const store = await opened(await fresh());
    await Promise.all([makeTable(store, 'a'), makeTable(store, 'b')]);
    const rows = [row('a', 2), row('b', 2), row('a', 2, 'rival'), row('a', 3, 'i2'), row('a', 2), row('a', 3)];
    expect(await Promise.all(rows.map((one) => store.commits.append(one)))).toEqual([true, true, false, false, false, true]);
    expect(await store.commits.from('a', 2, 10)).toEqual([row('a', 2), row('a', 3)]);
    expect(await store.commits.back('a', 2, 10)).toEqual([{ é: 2 }, { é: 1 }]);
    expect([await store.commits.seqOf('a', 'i3'), await store.commits.seqOf('b', 'i3')]).toEqual([3, undefined]);
  });

  test('an older snapshot never replaces a newer one', async () => {
    const { commits } = await opened(await fresh());
    for (const seq of [5, 9, 7]) await commits.saveSnapshot('a', seq, `at ${seq}`);
    expect(await commits.snapshot('a')).toBe('at 9');
  });

  test('a table is made whole or not at all, however long its log', async () => {
    const store = await opened(await fresh());
    const long = Array.from({ length: 17_000 }, (_, index) => row('a', index + 1));
    await expect(makeTable(store, 'a', [...long.slice(0, 600), row('a', 1)])).rejects.toThrow();
    expect(await store.countTables()).toBe(0);
    await makeTable(store, 'a', long);
    expect(await store.commits.seqOf('a', 'i17000')).toBe(17_000);
  });

  test("a key opens its own table, and the GM's is stored only as a hash", async () => {
    const store = await opened(await fresh());
    const { gm } = await store.createTable({ id: 'a', name: 'Ba\0rrow', ruleset: 'trow' }, [row('a', 1)]);
    expect(await store.keys.holderOf(gm)).toMatchObject({ role: 'gm', table: { id: 'a', name: 'Barrow' } });
    expect(await store.keys.holderOf('guess')).toBeUndefined();
    expect(JSON.stringify(await store.db.selectFrom('keys').selectAll().execute())).not.toContain(gm);
  });

  test('pictures come back byte for byte, and count towards their table', async () => {
    const store = await opened(await fresh());
    await makeTable(store, 'a');
    const bytes = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
    await store.pictures.put('a', 'face', [['whole', bytes]]);
    expect(await store.pictures.get('a', 'face', 'whole')).toEqual(bytes);
    expect(await store.pictures.get('b', 'face', 'whole')).toBeUndefined();
    expect([await store.bytesOf('a'), await store.bytesOf('b')]).toEqual([256 + 8, 0]);
  });

  test('the host key is kept, and a newer format is refused and left as it is', async () => {
    const place = await fresh();
    const store = await opened(place);
    expect(await store.hostKey()).toBe(await (await opened(place)).hostKey());
    await store.db
      .updateTable('meta')
      .set({ value: `${FORMAT + 1}` })
      .where('name', '=', 'format')
      .execute();
    const meta = () => store.db.selectFrom('meta').selectAll().execute();
    const before = await meta();
    await expect(openStore(place)).rejects.toThrow('from a newer Longreach');
    expect(await meta()).toEqual(before);
  });
}
