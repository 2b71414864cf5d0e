import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { READY_MADE } from '../../shared/content/ready-made.ts';
import { alreadyPlays } from '../../shared/table/seats.ts';
import type { Sheet } from '../../shared/table/sheets.ts';
import { present } from '../table/focus.ts';
import { me, rules, view, whyNot } from '../table/session.ts';
import { openDialog } from '../ui/dialog.tsx';
import { Portrait } from '../ui/icon.tsx';
import { Do } from './do.tsx';

export async function openCharacterMaker(): Promise<void> {
  const { CharacterMaker } = await import('../prep/character-maker.tsx');
  openDialog('A new character', <CharacterMaker />);
}

const putAside = signal(false);

function Choice({ sheet }: { sheet: Sheet }): JSX.Element {
  const life = sheet.maxLife && `${sheet.maxLife} ${rules.value.lifeUnit}`;
  const armor = sheet.armor && sheet.armor !== 'none' && `${sheet.armor} armor`;
  const kit = [life, sheet.weapon, armor, sheet.shield && 'shield', ...rules.value.talents.filter((talent) => sheet[talent])];
  return (
    <>
      <Portrait of={sheet} /> {sheet.name}
      <small>{kit.filter(Boolean).join(' · ')}</small>
    </>
  );
}

/** For a player with nobody standing. */
export function CharacterPicker(): JSX.Element | null {
  const by = me.value;
  if (by.role !== 'player' || alreadyPlays(view.value, by.seat)) return null;
  const fallen = present.value.some((one) => one.owner === by.seat);
  // Someone whose character has just fallen wants to watch what happens to them, not to be offered another.
  if (putAside.value !== fallen) {
    return (
      <button type="button" class="picker-opener" onClick={() => (putAside.value = fallen)}>
        Pick a character
      </button>
    );
  }
  const free = present.value.filter((one) => !one.down && !whyNot({ type: 'assign', target: one.id, seat: by.seat }));
  const unused = READY_MADE[view.value.table.ruleset].filter(({ name }) => !present.value.some((one) => one.name === name));
  return (
    <section class="picker card" aria-label="Pick a character">
      <h2>Pick a character</h2>
      <div class="choices grid">
        {free.map((one) => (
          <Do key={one.id} intent={{ type: 'assign', target: one.id, seat: by.seat }}>
            <Choice sheet={one} />
          </Do>
        ))}
      </div>
      {free.length > 0 && <h3>Or bring a new one</h3>}
      <div class="choices grid">
        {unused.map((sheet) => (
          <Do key={sheet.name} intent={{ type: 'createCharacter', sheet }}>
            <Choice sheet={sheet} />
          </Do>
        ))}
      </div>
      <button type="button" onClick={openCharacterMaker}>
        Make your own
      </button>
      <button type="button" class="close quiet" aria-label="Not now" onClick={() => (putAside.value = !fallen)}>
        ✕
      </button>
    </section>
  );
}
