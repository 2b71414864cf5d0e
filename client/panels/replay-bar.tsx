import type { JSX } from 'preact';
import type { Bout } from '../../shared/protocol.ts';
import { attempt } from '../table/notices.ts';
import { closeReplay, goTo, openReplay, pause, play, playing, position, reel } from '../table/replay.ts';
import { api } from '../table/session.ts';
import { closeDialog } from '../ui/dialog.tsx';
import { inputOf } from '../ui/form.tsx';
import { useLoaded } from '../ui/use-loaded.ts';

export function Replays(): JSX.Element {
  const { value: bouts, problem } = useLoaded(() => api<Bout[]>('replays', { method: 'GET' }));
  if (!bouts?.length) return <p class="dim">{problem ?? (bouts ? 'There has been no fight or chase yet.' : 'Looking through the log…')}</p>;
  const buttons = bouts.map(({ kind, at }, index) => (
    <button key={index} type="button" onClick={() => attempt(() => openReplay(index).then(closeDialog))}>
      {index + 1}. A {kind}{' '}
      <span class="dim">{at && new Date(at * 1000).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}</span>
    </button>
  ));
  return <div class="choices">{buttons.reverse()}</div>;
}

export function ReplayBar(): JSX.Element {
  const last = (reel.value?.views.length ?? 1) - 1;
  return (
    <section class="action-bar replay" aria-label="Replay">
      <div class="deeds">
        <button type="button" disabled={position.value === 0} onClick={() => goTo(position.value - 1)}>
          Back
        </button>
        <button type="button" class="primary" onClick={playing.value ? pause : play}>
          {playing.value ? 'Pause' : 'Play'}
        </button>
        <button type="button" disabled={position.value === last} onClick={() => goTo(position.value + 1)}>
          Step
        </button>
        <input
          type="range"
          aria-label="Place in the replay"
          min={0}
          max={last}
          value={position.value}
          onInput={(event) => goTo(Number(inputOf(event).value))}
        />
        <button type="button" onClick={closeReplay}>
          Back to the table
        </button>
      </div>
    </section>
  );
}
