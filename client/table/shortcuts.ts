import { actor, select } from './focus.ts';
import { dismiss } from './notices.ts';
import { act, staged } from './session.ts';
import { tool } from './tools.ts';

const STEPS: Record<string, [number, number]> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function step(across: number, down: number): void {
  const mover = actor.value;
  if (mover) void act({ type: 'move', actor: mover.id, to: { x: Math.max(0, mover.x + across), y: Math.max(0, mover.y + down) } });
}

/** A shortcut presses the button that declares it, so the two cannot disagree. */
function onKey(event: KeyboardEvent): void {
  const target = event.target as Element;
  if (target.closest('input, textarea, select, dialog') || event.altKey || event.repeat) return;
  const control = event.ctrlKey || event.metaKey;
  const keys = `${control ? 'Control+' : ''}${control && event.shiftKey ? 'Shift+' : ''}${event.key.toUpperCase()}`;
  const button = document.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(keys)}"]`);
  const direction = !control && !target.closest('aside, .menu') && STEPS[event.key];
  if (button || direction) event.preventDefault();
  if (button instanceof HTMLInputElement) button.focus();
  else if (button) button.click();
  else if (direction) step(...direction);
  else if (event.key === 'Escape' && !document.querySelector('.menu')) {
    [tool.value, staged.value] = [undefined, false];
    select(undefined);
    dismiss();
  }
}

export function listenForShortcuts(): void {
  addEventListener('keydown', onKey, { capture: true });
}
