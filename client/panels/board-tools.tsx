import type { JSX } from 'preact';
import { find } from '../../shared/engine/state.ts';
import { scene } from '../table/focus.ts';
import { pickedThing } from '../table/pointing.ts';
import { act, isGm, me, view } from '../table/session.ts';
import { type Tool, tool } from '../table/tools.ts';
import { Icon } from '../ui/icon.tsx';
import { Do } from './do.tsx';

const TOOLS = [
  ['ping', 'Point something out', 'G'],
  ['ruler', 'Ruler', 'U'],
  ['draw', 'Draw', 'D'],
] as const;

const HOW: Record<Tool, string> = {
  ping: 'Click to point something out.',
  entrance: 'Click where the party arrives.',
  ruler: 'Drag to measure.',
  draw: 'Drag to draw.',
  floor: 'Drag over squares to dig floor.',
  rock: 'Drag over squares to fill them in.',
  wall: 'Drag from corner to corner for a wall.',
  door: 'Drag from corner to corner for a door.',
  erase: 'Drag over walls and doors to erase them.',
  reveal: 'Drag over squares to reveal them.',
  cover: 'Drag over squares to cover them.',
};

export const toggle = (chosen: Tool): void => {
  tool.value = tool.value === chosen ? undefined : chosen;
};

/** The door or note that the GM has clicked. */
function ThingCard(): JSX.Element | null {
  const [door, note] = [find(view.value.doors, pickedThing.value), find(view.value.features, pickedThing.value)];
  if (!door && !note) return null;
  return (
    <div class="board-note row wrap">
      {note && <p class="prose">{note.text}</p>}
      {door && (
        <>
          <Do intent={{ type: 'setDoor', door: door.id, patch: { open: !door.open } }}>{door.open ? 'Shut' : 'Open'}</Do>
          <Do intent={{ type: 'setDoor', door: door.id, patch: { locked: !door.locked } }}>{door.locked ? 'Unlock' : 'Lock'}</Do>
          <Do intent={{ type: 'setDoor', door: door.id, patch: { secret: !door.secret } }}>
            {door.secret ? 'Reveal the door' : 'Make it secret'}
          </Do>
        </>
      )}
      <button type="button" class="quiet" aria-label="Done" onClick={() => (pickedThing.value = '')}>
        ✕
      </button>
    </div>
  );
}

export function BoardTools(): JSX.Element | null {
  const by = me.value;
  if (by.role === 'spectator' || view.value.chase.on) return null;
  const wipeable = Object.values(view.value.drawings).filter(
    (one) => one.scene === scene.value.id && (by.role === 'gm' || one.by === by.seat),
  );
  return (
    <>
      <div class="board-tools">
        {TOOLS.map(([name, label, shortcut]) => (
          <button
            key={name}
            type="button"
            aria-label={label}
            title={label}
            aria-keyshortcuts={shortcut}
            aria-pressed={tool.value === name}
            onClick={() => toggle(name)}
          >
            <Icon of={name} />
          </button>
        ))}
        {wipeable.length > 0 && (
          <button
            type="button"
            aria-label="Wipe drawings"
            title="Wipe drawings"
            onClick={() => act({ type: 'wipe', drawings: wipeable.map(({ id }) => id) })}
          >
            <Icon of="wipe" />
          </button>
        )}
      </div>
      {tool.value && (
        <p class="board-note row">
          {HOW[tool.value]}
          <button type="button" onClick={() => (tool.value = undefined)}>
            Done
          </button>
        </p>
      )}
      {isGm.value && !tool.value && <ThingCard />}
    </>
  );
}
