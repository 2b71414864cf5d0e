import type { JSX } from 'preact';
import { standing } from '../../shared/engine/fighters.ts';
import { act, offers, view } from '../table/session.ts';
import { openDialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { Menu } from '../ui/menu.tsx';
import { AddToken } from './add-token.tsx';
import { Do } from './do.tsx';
import { FightOptions, MoodCall, RestCall, RulingCall, SaveCall } from './gm-forms.tsx';

function MoraleReminder(): JSX.Element {
  return (
    <p class="row reminder">
      <span>The foes have taken losses.</span>
      <Do class="primary" intent={{ type: 'testMorale', targets: standing(view.value, 'foes').map((foe) => foe.id) }}>
        Test morale
      </Do>
      <Do intent={{ type: 'waiveMorale' }}>Not now</Do>
    </p>
  );
}

export function GmTools(): JSX.Element {
  const { fight, presence } = view.value;
  return (
    <section class="gm-tools small" aria-label="GM tools">
      {fight.on ? (
        <Do intent={{ type: 'endFight' }}>End fight</Do>
      ) : (
        <span class="split">
          <Do class="primary" intent={{ type: 'startFight' }}>
            <Icon of="fight" />
            Start fight
          </Do>
          <Menu label="▾" name="Fight options" class="primary">
            {() => <FightOptions />}
          </Menu>
        </span>
      )}
      <button type="button" onClick={() => openDialog('Add to the board', <AddToken />)}>
        Add…
      </button>
      {offers('callSave') && <Menu label="Save…">{() => <SaveCall />}</Menu>}
      <Menu label="Mood…">{() => <MoodCall />}</Menu>
      <Menu label="Rest…">{() => <RestCall />}</Menu>
      <Menu label="Ruling…">{() => <RulingCall />}</Menu>
      <span class="spacer" />
      <button type="button" aria-disabled={!presence.canUndo} aria-keyshortcuts="Control+Z" onClick={() => act({ type: 'undo' })}>
        <Icon of="undo" />
        Undo
      </button>
      <button type="button" aria-disabled={!presence.canRedo} aria-keyshortcuts="Control+Shift+Z" onClick={() => act({ type: 'redo' })}>
        <Icon of="redo" />
        Redo
      </button>
      {fight.moraleDue && <MoraleReminder />}
    </section>
  );
}
