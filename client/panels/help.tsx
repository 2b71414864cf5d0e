import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { recall, remember } from '../net/remembered.ts';
import { actor } from '../table/focus.ts';
import { isGm, me } from '../table/session.ts';

const SHORTCUTS = {
  'A, T, M': 'Attack, throw, move',
  Arrows: 'Step one square',
  'P, R, B, W': 'Parry, reload, break free, withdraw',
  'O, F': 'Open or shut a door, flee',
  'S, X': 'Something else, pass',
  'Y, N': 'Answer a prompt',
  C: 'Chat, under Log',
  'G, U, D': 'Point, ruler, draw',
  '+, -, 0': 'Zoom in, zoom out, fit',
  Escape: 'Close, put a tool down, or select nobody',
};

const FOR_THE_GM = {
  'Ctrl+Z': 'Undo; with Shift, redo',
  'K, L': "Play one monster's turn, or the whole side's",
  H: 'Hide or reveal, under Sheet',
  Shift: 'Click or drag to select several',
  'Right click': 'Select without attacking',
};

const HINTS = {
  gm: 'Invite hands out the links, and Monsters fills the board. Drop a map file anywhere to import it. Drag any token, and Undo takes anything back.',
  player: 'Click a square to move, and an enemy to attack. Rest the pointer or a finger on an enemy to see the odds.',
};

const seen = signal(recall<string[]>('hints seen') ?? []);

export function Help(): JSX.Element {
  return (
    <dl class="figures keys">
      {Object.entries({ ...SHORTCUTS, ...(isGm.value && FOR_THE_GM) }).map(([keys, what]) => (
        <div key={keys}>
          <dt>{keys}</dt>
          <dd>{what}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Shown once for each role in a browser. */
export function FirstHint(): JSX.Element | null {
  const { role } = me.value;
  if (role === 'spectator' || seen.value.includes(role) || (role === 'player' && !actor.value)) return null;
  const dismiss = (): void => {
    seen.value = [...seen.value, role];
    remember('hints seen', seen.value);
  };
  return (
    <p class="hint row small">
      <span class="spacer">{HINTS[role]}</span>
      <button type="button" onClick={dismiss}>
        Got it
      </button>
    </p>
  );
}
