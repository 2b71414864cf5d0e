import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Entry } from '../../shared/table/history.ts';
import { entries, loadEarlier, logBegins, rules } from '../table/session.ts';
import { narrator } from '../text/wording.ts';

const narrate = computed(() => narrator(rules.value.lifeUnit));

const undone = computed((): Set<number> => {
  const struck = new Set<number>();
  for (const event of entries.value.flatMap((entry) => entry.events)) {
    if (event.type === 'undone') for (const n of event.entries) struck.add(n);
    if (event.type === 'redone') for (const n of event.entries) struck.delete(n);
  }
  return struck;
});

const moverOf = (entry: Entry | undefined): string | undefined => {
  const [event, ...others] = entry?.events ?? [];
  return event?.type === 'moved' && others.length === 0 ? event.who.id : undefined;
};

export function EntryLines({ entry, struck }: { entry: Entry; struck?: boolean }): JSX.Element {
  return useMemo(
    () => (
      <div class={struck ? 'entry undone' : 'entry'}>
        {struck && <span class="unseen-text">Undone: </span>}
        {entry.events.map((event, index) => {
          const line = narrate.value(event);
          return (
            line && (
              <p key={index} class={`line ${line.tone}`}>
                {line.head}
                {line.detail && <span class="detail"> {line.detail}</span>}
              </p>
            )
          );
        })}
      </div>
    ),
    [entry, struck],
  );
}

export function Log({ hidden }: { hidden: boolean }): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    if (following.current) list.current?.scrollTo(0, list.current.scrollHeight);
  });
  const onScroll = (): void => {
    const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = list.current ?? {};
    following.current = hidden || scrollHeight - scrollTop - clientHeight < 40;
  };
  // Of several moves in a row by one token, only the last is worth a line.
  const shown = entries.value.filter((entry, index, all) => !moverOf(entry) || moverOf(entry) !== moverOf(all[index + 1]));
  return (
    <div ref={list} class={hidden ? 'log unseen-text' : 'log'} role="log" aria-label="Log" tabIndex={hidden ? -1 : 0} onScroll={onScroll}>
      {!logBegins.value && shown.length > 0 && !hidden && (
        <button type="button" class="quiet" onClick={loadEarlier}>
          Show earlier
        </button>
      )}
      {logBegins.value && shown.length === 0 && <p class="dim">What happens is written here, with its dice.</p>}
      {shown.map((entry) => (
        <EntryLines key={entry.n} entry={entry} struck={undone.value.has(entry.n)} />
      ))}
    </div>
  );
}
