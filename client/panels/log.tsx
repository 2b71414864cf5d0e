import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { GameEvent } from '../../shared/table/events.ts';
import type { Entry } from '../../shared/table/history.ts';
import { entries, loadEarlier, logBegins, past, rules } from '../table/session.ts';
import { undoneIn } from '../text/undone.ts';
import { narrator } from '../text/wording.ts';
import { openReference } from './house-rules.tsx';

const narrate = computed(() => narrator(rules.value.lifeUnit));

const undone = computed(() => undoneIn(entries.value));

/** The rule behind each kind of line. */
const RULES: Partial<Record<GameEvent['type'], string>> = {
  initiativeRolled: 'minimal.md#initiative',
  struck: 'minimal.md#attacks',
  parried: 'minimal.md#parry',
  struggled: 'minimal.md#grapple',
  surpriseRolled: 'trow.md#surprise',
  initiativeSettled: 'trow.md#initiative',
  attacked: 'trow.md#attacks',
  saved: 'trow.md#saves',
  facedDeath: 'trow.md#death-saves',
  rested: 'trow.md#rest',
  dispositionRolled: 'board.md#disposition',
  moraleTested: 'board.md#morale',
  raced: 'chase.md',
};

function ruleOf(event: GameEvent): string | undefined {
  if (event.type === 'struck' && event.kind === 'counterattack') return 'minimal.md#counterattacks';
  return RULES[event.type];
}

const moverOf = (entry: Entry | undefined): string | undefined => {
  const [event, ...others] = entry?.events ?? [];
  return event?.type === 'moved' && others.length === 0 ? event.who.id : undefined;
};

function EntryLines({ entry, struck }: { entry: Entry; struck?: boolean }): JSX.Element {
  return useMemo(
    () => (
      <div class={struck ? 'entry undone' : 'entry'}>
        {struck && <span class="unseen-text">Undone: </span>}
        {entry.events.map((event, index) => {
          const [line, rule] = [narrate.value(event), ruleOf(event)];
          return (
            line && (
              <p key={index} class={`line ${line.tone}`}>
                {line.head}
                {line.detail && <span class="detail"> {line.detail}</span>}
                {rule && (
                  <button
                    type="button"
                    class="rule"
                    tabIndex={-1}
                    aria-label="The rule for this"
                    title="The rule for this"
                    onClick={() => openReference(rule)}
                  />
                )}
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
      {!logBegins.value && !past.value && shown.length > 0 && !hidden && (
        <button type="button" class="quiet" onClick={loadEarlier}>
          Show earlier
        </button>
      )}
      {logBegins.value && shown.length === 0 && <p class="dim">What happens is written here, with its dice.</p>}
      {shown.map((entry) => (
        <EntryLines key={entry} entry={entry} struck={undone.value.has(entry.n)} />
      ))}
    </div>
  );
}

/** The last few lines, over the board of the stage view. */
export function Captions(): JSX.Element {
  return (
    <div class="captions">
      {entries.value.slice(-3).map((entry) => (
        <EntryLines key={entry} entry={entry} />
      ))}
    </div>
  );
}
