import type { Id } from '../../shared/engine/fields.ts';
import { HISTORY_PAGE } from '../../shared/protocol.ts';
import { type Entry, entryFor } from '../../shared/table/history.ts';
import type { Commits } from '../store/commits.ts';
import { audienceOf, type Guest } from './audiences.ts';

/** The next page back, newest first. The place is kept here, since a commit's number would show the table the secret ones. */
export async function earlierEntries(commits: Commits, table: Id, guest: Guest): Promise<Entry[]> {
  const entries: Entry[] = [];
  let { unread } = guest;
  while (unread > 0 && entries.length < HISTORY_PAGE) {
    const batch = await commits.back(table, unread, HISTORY_PAGE);
    if (batch.length === 0) break;
    for (const commit of batch) {
      if (entries.length === HISTORY_PAGE) break;
      const entry = entryFor(commit, audienceOf(guest.by));
      if (entry) entries.push(entry);
      unread = commit.head.seq - 1;
    }
  }
  guest.unread = unread;
  return entries;
}
