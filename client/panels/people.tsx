import type { JSX } from 'preact';
import { LIMITS } from '../../shared/engine/limits.ts';
import { everyone, type Seat } from '../../shared/engine/state.ts';
import { counted } from '../../shared/engine/words.ts';
import { attempt } from '../table/notices.ts';
import { act, api, isGm, me, view } from '../table/session.ts';
import { Confirm } from '../ui/confirm.tsx';
import { openDialog } from '../ui/dialog.tsx';
import { inputOf, type Option, Select } from '../ui/form.tsx';
import { LiveField } from '../ui/live-field.tsx';
import { Menu } from '../ui/menu.tsx';
import { openCharacterMaker } from './character-picker.tsx';

const Light = ({ on }: { on: boolean }): JSX.Element => <span class={on ? 'light on' : 'light'}>{on ? 'here' : 'away'}</span>;

async function openSeatLink(seat: string): Promise<void> {
  const { SeatLink } = await import('./invite.tsx');
  openDialog('Move to another device', <SeatLink seat={seat} />);
}

function SeatChoices({ id, name }: Seat): JSX.Element {
  return (
    <div class="choices">
      <button type="button" data-closes onClick={() => openSeatLink(id)}>
        Link for another device
      </button>
      {isGm.value ? (
        <Confirm
          label="Remove…"
          warning={`${name} loses the seat, and their characters stay. To keep them out, also replace the players' link under Invite.`}
          yes="Remove them"
          run={() => attempt(() => api(`seats/${id}`, { method: 'DELETE' }))}
        />
      ) : (
        <LiveField label="Your name" value={name} maxLength={LIMITS.nameLength} commit={(text) => act({ type: 'sit', name: text })} />
      )}
    </div>
  );
}

export function People(): JSX.Element {
  const { presence } = view.value;
  const seats = Object.values(view.value.seats);
  const party = everyone(view.value).filter((one) => one.side === 'party');
  const players: Option[] = [['', 'the GM'], ...seats.map(({ id, name }): Option => [id, name])];
  const mySeat = me.value.role === 'player' && me.value.seat;
  return (
    <>
      <ul class="list" aria-label="At the table">
        <li>
          <b>GM{isGm.value && ' (you)'}</b> <Light on={presence.gm} />
        </li>
        {seats.map(({ id, name }) => (
          <li key={id}>
            <span>
              <b>
                {name}
                {id === mySeat && ' (you)'}
              </b>{' '}
              <span class="dim">{party.flatMap((one) => (one.owner === id ? one.name : [])).join(', ')}</span>
            </span>
            <Light on={presence.seats.includes(id)} />
            {(isGm.value || id === mySeat) && (
              <Menu label="…" name={`${name}'s seat`}>
                {() => <SeatChoices id={id} name={name} />}
              </Menu>
            )}
          </li>
        ))}
        <li class="dim">{counted(presence.watching, 'spectator')}</li>
      </ul>
      {isGm.value && (
        <button type="button" onClick={openCharacterMaker}>
          Make a character or hireling
        </button>
      )}
      {isGm.value && party.length > 0 && (
        <>
          <h3>Who plays whom</h3>
          <div class="fields">
            {party.map((one) => (
              <Select
                key={one.id}
                label={one.name}
                options={players}
                value={one.owner}
                onChange={(event: Event) => act({ type: 'assign', target: one.id, seat: inputOf(event).value })}
              />
            ))}
          </div>
        </>
      )}
    </>
  );
}
