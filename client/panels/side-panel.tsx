import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { isGm, past } from '../table/session.ts';
import { Chat } from './chat.tsx';
import { HouseRules } from './house-rules.tsx';
import { Log } from './log.tsx';
import { Pack } from './pack.tsx';
import { People } from './people.tsx';
import { Scenes } from './scenes.tsx';
import { SheetPanel } from './sheet.tsx';

const TABS: Record<string, { Panel?: () => JSX.Element; gmOnly?: boolean }> = {
  Log: {},
  Sheet: { Panel: SheetPanel },
  Pack: { Panel: Pack },
  People: { Panel: People },
  Scenes: { Panel: Scenes, gmOnly: true },
  Rules: { Panel: HouseRules },
};

const tab = signal('Log');
/** On a phone the panel is a drawer, which a second tap on its tab closes. */
const drawerOpen = signal(false);

function onTabKey(event: KeyboardEvent): void {
  const tabs = event.currentTarget as HTMLElement;
  const next = { ArrowRight: 'nextElementSibling', ArrowLeft: 'previousElementSibling' } as const;
  const neighbour = tabs.querySelector('[aria-selected=true]')?.[next[event.key as keyof typeof next]] as HTMLElement | undefined;
  neighbour?.click();
  neighbour?.focus();
}

export function SidePanel(): JSX.Element {
  const { Panel } = (!past.value && TABS[tab.value]) || {};
  const choose = (name: string): void => {
    drawerOpen.value = name !== tab.value || !drawerOpen.value;
    tab.value = name;
  };
  return (
    <aside class={drawerOpen.value ? 'side open' : 'side'} aria-label="Panels">
      <div class="tabs" role="tablist" onKeyDown={onTabKey}>
        {Object.entries(TABS).map(
          ([name, { gmOnly }]) =>
            (isGm.value || !gmOnly) && (
              <button
                key={name}
                type="button"
                role="tab"
                aria-selected={name === tab.value}
                tabIndex={name === tab.value ? 0 : -1}
                onClick={() => choose(name)}
              >
                {name}
              </button>
            ),
        )}
      </div>
      <div class="tab-panel" role="tabpanel" aria-label={tab.value}>
        {Panel && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must be reachable by keyboard
          <div class="panel" tabIndex={0}>
            <Panel />
          </div>
        )}
        {/* The log stays in the page under every tab, so that a screen reader goes on reading it out. */}
        <Log hidden={Panel !== undefined} />
        {!Panel && <Chat />}
      </div>
    </aside>
  );
}
