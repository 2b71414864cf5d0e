import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { hasFled, type Side } from '../../shared/engine/combatant.ts';
import { hasTurn } from '../../shared/engine/fighters.ts';
import { counted } from '../../shared/engine/words.ts';
import { actor, mayActNow, present, select } from '../table/focus.ts';
import { isGm, staged, view } from '../table/session.ts';
import { stage, status } from '../table/status.ts';
import { openDialog } from '../ui/dialog.tsx';
import { Portrait } from '../ui/icon.tsx';
import { Help } from './help.tsx';
import { TableMenu } from './table-menu.tsx';

async function openInvite(): Promise<void> {
  const { Invite } = await import('./invite.tsx');
  openDialog('Invite', <Invite />);
}

function Slots({ side }: { side: Side }): JSX.Element {
  const { fight } = view.value;
  const members = present.value.filter((one) => one.side === side && (one.fighting || !fight.on || hasFled(one)));
  return (
    <div class={`slots ${side}`}>
      {members.map((one) => {
        const acting = fight.actor === one.id || (one === actor.value && (mayActNow(one) || !fight.on));
        const state = hasFled(one) ? 'escaped' : one.down ? 'down' : fight.on && counted(one.turnsLeft, 'turn left', 'turns left');
        const label = [one.name, one.hidden && 'hidden', state].filter(Boolean).join(', ');
        const classes = [
          'slot',
          acting && 'acting',
          (one.down || hasFled(one) || (fight.on && !view.value.chase.on && !hasTurn(one))) && 'spent',
          one.hidden && 'unseen',
        ];
        return (
          <button
            key={one.id}
            type="button"
            class={classes.filter(Boolean).join(' ')}
            title={label}
            aria-label={label}
            onClick={(event) => select(one.id, event.shiftKey && isGm.value)}
          >
            <Portrait of={one} />
            {(one.turnsLeft > 1 || one.down) && <span class="count">{one.down ? '✕' : one.turnsLeft}</span>}
          </button>
        );
      })}
    </div>
  );
}

export function TopBar(): JSX.Element {
  const { table, presence } = view.value;
  const { text, mine } = status.value;
  useSignalEffect(() => {
    document.title = [`${status.value.mine ? '● ' : ''}${status.value.text}`, view.value.table.name].filter(Boolean).join(' · ');
  });
  return (
    <header class="top-bar">
      <div class="title">
        <h1>{table.name}</h1>
        <span class="dim stage-name">{stage}</span>
      </div>
      <nav class="turn-bar" aria-label="Turns">
        <Slots side="party" />
        <p role="status" class={mine ? 'status mine' : 'status'}>
          {text}
        </p>
        <Slots side="foes" />
      </nav>
      <div class="row corner">
        {presence.watching > 0 && <span class="dim">{presence.watching} watching</span>}
        {isGm.value && (
          <button type="button" onClick={openInvite}>
            Invite
          </button>
        )}
        {staged.value ? (
          <button type="button" class="quiet leave-stage" onClick={() => (staged.value = false)}>
            Leave stage view
          </button>
        ) : (
          <TableMenu />
        )}
        <button type="button" class="help" aria-label="Shortcuts" aria-keyshortcuts="?" onClick={() => openDialog('Shortcuts', <Help />)}>
          ?
        </button>
      </div>
    </header>
  );
}
