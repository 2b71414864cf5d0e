import type { JSX } from 'preact';
import { LIMITS } from '../../shared/engine/limits.ts';
import type { Links } from '../../shared/protocol.ts';
import { request } from '../net/api.ts';
import { muted, setMuted } from '../table/chime.ts';
import { attempt } from '../table/notices.ts';
import { api, BASE, isGm, me, rules, seatKey, staged, view, wholeLog } from '../table/session.ts';
import { logAsMarkdown } from '../text/markdown.ts';
import { Confirm } from '../ui/confirm.tsx';
import { openDialog } from '../ui/dialog.tsx';
import { download } from '../ui/files.tsx';
import { Check } from '../ui/form.tsx';
import { LiveField } from '../ui/live-field.tsx';
import { Menu } from '../ui/menu.tsx';
import { Replays } from './replay-bar.tsx';

async function exportLog(): Promise<void> {
  const { name } = view.value.table;
  download(`${name}.md`, logAsMarkdown(name, await wholeLog(), rules.value.lifeUnit));
}

async function exportTable(): Promise<void> {
  download(`${view.value.table.name}.longreach`, await (await request(BASE, 'export', { key: seatKey(), method: 'GET' })).blob());
}

/** A spectator's own page, so it is exactly what they are sent. The tab opens first, while the click still allows it. */
async function viewAsPlayers(): Promise<void> {
  const tab = open('about:blank');
  const { spectator } = await api<Links>('links', { method: 'GET' });
  tab?.location.replace(new URL(`watch${new URL(spectator).hash}`, BASE));
}

function Item({ label, run }: { label: string; run(): unknown }): JSX.Element {
  return (
    <button type="button" data-closes onClick={() => attempt(run)}>
      {label}
    </button>
  );
}

export function TableMenu(): JSX.Element {
  return (
    <Menu label="Table">
      {() => (
        <div class="choices">
          <Item label="Replay a fight" run={() => openDialog('Replay', <Replays />)} />
          <Item label="Export the log" run={exportLog} />
          <Item label="Stage view" run={() => (staged.value = true)} />
          {me.value.role !== 'spectator' && (
            <Check label="Chime on my turn" checked={!muted.value} onChange={() => setMuted(!muted.value)} />
          )}
          {isGm.value && (
            <>
              <Item label="View as the players" run={viewAsPlayers} />
              <Item label="Export the table" run={exportTable} />
              <LiveField
                label="Table name"
                value={view.value.table.name}
                maxLength={LIMITS.nameLength}
                commit={(name) => attempt(() => api('name', { body: { name } }))}
              />
              <Confirm
                label="Delete the table…"
                warning="This cannot be undone. Export it first if you may want it again."
                yes="Delete it for good"
                run={() => attempt(() => api('table', { method: 'DELETE' }).then(() => location.assign('.')))}
              />
            </>
          )}
          <a href=".">Home page</a>
        </div>
      )}
    </Menu>
  );
}
