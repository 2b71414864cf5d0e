import type { Id } from '../../shared/engine/fields.ts';
import type { Entry } from '../../shared/table/history.ts';
import type { Commits } from '../store/commits.ts';
import { entryHeardBy, type Guest } from './audiences.ts';

/** The next page back, newest first. The place is kept here, since a commit's number would show the table the secret ones. */
export async function earlierEntries(commits: Commits, table: Id, guest: Guest, size: number): Promise<Entry[]> {
  const entries: Entry[] = [];
  let { unread } = guest;
  while (unread > 0 && entries.length < size) {
    const batch = await commits.back(table, unread, size);
    if (batch.length === 0) break;
    for (const commit of batch) {
      if (entries.length === size) break;
      const entry = entryHeardBy(guest.by, commit);
      if (entry) entries.push(entry);
      unread = commit.head.seq - 1;
    }
  }
  guest.unread = unread;
  return entries;
}
