import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { ActionBar } from '../panels/action-bar.tsx';
import { CharacterPicker } from '../panels/character-picker.tsx';
import { ChaseBar } from '../panels/chase-bar.tsx';
import { GmTools } from '../panels/gm-tools.tsx';
import { FirstHint } from '../panels/help.tsx';
import { Captions } from '../panels/log.tsx';
import { Notices } from '../panels/notices.tsx';
import { Prompts } from '../panels/prompts.tsx';
import { ReplayBar } from '../panels/replay-bar.tsx';
import { importFile } from '../panels/scenes.tsx';
import { SidePanel } from '../panels/side-panel.tsx';
import { TopBar } from '../panels/top-bar.tsx';
import { DialogHost } from '../ui/dialog.tsx';
import { BoardView } from './board-view.tsx';
import { chimeOnMyTurn } from './chime.ts';
import { runTheComputer } from './computer.ts';
import { followTheTurn } from './focus.ts';
import { isOnTheTrack } from './picture.ts';
import { isGm, me, past, staged } from './session.ts';
import { listenForShortcuts } from './shortcuts.ts';

function takeDroppedFiles(): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    if (file && isGm.value) void importFile(file);
  });
}

function BottomBar(): JSX.Element | null {
  if (past.value) return <ReplayBar />;
  if (me.value.role === 'spectator') return null;
  return isOnTheTrack.value ? <ChaseBar /> : <ActionBar />;
}

export function Room(): JSX.Element {
  useEffect(() => {
    for (const start of [followTheTurn, listenForShortcuts, runTheComputer, chimeOnMyTurn, takeDroppedFiles]) start();
  }, []);
  return (
    <div class={staged.value ? 'room staged' : 'room'}>
      <TopBar />
      <main class="stage">
        {isGm.value && <GmTools />}
        <FirstHint />
        <BoardView />
        <CharacterPicker />
        {staged.value && <Captions />}
      </main>
      <BottomBar />
      <Prompts />
      <SidePanel />
      <DialogHost>
        <Notices />
      </DialogHost>
    </div>
  );
}
