import type { Entry } from '../../shared/table/history.ts';

/** The numbers of the entries that have been undone and not redone. */
export function undoneIn(entries: Entry[]): Set<number> {
  const struck = new Set<number>();
  for (const event of entries.flatMap((entry) => entry.events)) {
    if (event.type === 'undone') for (const n of event.entries) struck.add(n);
    if (event.type === 'redone') for (const n of event.entries) struck.delete(n);
  }
  return struck;
}
