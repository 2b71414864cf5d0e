import { signal } from '@preact/signals';
import { wordsFor } from '../net/api.ts';

export interface Notice {
  text: string;
  offer?: { label: string; run(): unknown };
}

const SHOWN_MS = 8000;

export const notice = signal<Notice | undefined>();

/** One with an offer stays until it is taken or dismissed. */
export function notify(text: string, offer?: Notice['offer']): void {
  const shown = { text, offer };
  notice.value = shown;
  if (!offer) setTimeout(() => notice.value === shown && dismiss(), SHOWN_MS);
}

export function dismiss(): void {
  notice.value = undefined;
}

/** Does something that needs the server, and says why if it fails. */
export async function attempt(run: () => unknown): Promise<void> {
  try {
    await run();
  } catch (error) {
    notify(wordsFor(error));
  }
}
