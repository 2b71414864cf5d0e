import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { ActionBar } from '../panels/action-bar.tsx';
import { CharacterPicker } from '../panels/character-picker.tsx';
import { GmTools } from '../panels/gm-tools.tsx';
import { Notices } from '../panels/notices.tsx';
import { Prompts } from '../panels/prompts.tsx';
import { SidePanel } from '../panels/side-panel.tsx';
import { TopBar } from '../panels/top-bar.tsx';
import { DialogHost } from '../ui/dialog.tsx';
import { BoardView } from './board-view.tsx';
import { followTheTurn } from './focus.ts';
import { isGm, me } from './session.ts';
import { listenForShortcuts } from './shortcuts.ts';

export function Room(): JSX.Element {
  useEffect(() => {
    followTheTurn();
    listenForShortcuts();
  }, []);
  return (
    <div class="room">
      <TopBar />
      <main class="stage">
        {isGm.value && <GmTools />}
        <BoardView />
        <CharacterPicker />
      </main>
      {me.value.role !== 'spectator' && <ActionBar />}
      <Prompts />
      <SidePanel />
      <DialogHost>
        <Notices />
      </DialogHost>
    </div>
  );
}
