import type { JSX } from 'preact';
import { everyone } from '../../shared/engine/state.ts';
import { counted } from '../../shared/engine/words.ts';
import { act, isGm, me, view } from '../table/session.ts';
import { inputOf, type Option, Select } from '../ui/form.tsx';

const Light = ({ on }: { on: boolean }): JSX.Element => <span class={on ? 'light on' : 'light'}>{on ? 'here' : 'away'}</span>;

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
          </li>
        ))}
        <li class="dim">{counted(presence.watching, 'spectator')}</li>
      </ul>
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
