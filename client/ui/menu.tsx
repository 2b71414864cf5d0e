import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';

interface MenuProps {
  label: ComponentChildren;
  /** For a label that is only a sign. */
  name?: string;
  class?: string;
  shortcut?: string;
  /** Drawn only while it is open. Sending a form closes it, as does a click on anything with `data-closes`. */
  children: () => ComponentChildren;
}

export function Shortcut({ of }: { of: string }): JSX.Element {
  return (
    <span class="shortcut" aria-hidden="true">
      {of}
    </span>
  );
}

/** Puts the panel above or below its button, whichever has more room, and keeps it on the screen. */
function position(panel: HTMLElement, button: HTMLElement): void {
  const { top, bottom, left } = button.getBoundingClientRect();
  const below = top < innerHeight - bottom;
  Object.assign(panel.style, {
    left: `${Math.max(8, Math.min(left, innerWidth - panel.offsetWidth - 8))}px`,
    top: below ? `${bottom + 6}px` : 'auto',
    bottom: below ? 'auto' : `${innerHeight - top + 6}px`,
    maxHeight: `${(below ? innerHeight - bottom : top) - 14}px`,
  });
}

export function Menu({ label, name, shortcut, class: kind, children }: MenuProps): JSX.Element {
  const open = useSignal(false);
  const button = useRef<HTMLButtonElement>(null);
  const panel = useRef<HTMLDivElement>(null);
  const close = (): void => {
    if (panel.current?.contains(document.activeElement)) button.current?.focus();
    open.value = false;
  };

  useLayoutEffect(() => {
    if (!panel.current || !button.current) return;
    position(panel.current, button.current);
    panel.current.querySelector<HTMLElement>('input, select, textarea, button')?.focus();
  }, [open.value]);

  useEffect(() => {
    if (!open.value) return undefined;
    const listening = new AbortController();
    const isInside = (event: Event): boolean =>
      [panel.current, button.current].some((part) => event.composedPath().includes(part as EventTarget));

    const { signal } = listening;
    addEventListener('pointerdown', (event) => isInside(event) || close(), { signal });
    addEventListener('focusin', (event) => isInside(event) || close(), { signal });
    addEventListener('click', (event) => (event.target as Element).closest('[data-closes]') && close(), { signal });
    addEventListener('submit', close, { signal });
    addEventListener('keydown', (event) => event.key === 'Escape' && close(), { signal });
    return () => listening.abort();
  }, [open.value]);

  return (
    <>
      <button
        type="button"
        ref={button}
        class={kind}
        aria-label={name}
        aria-expanded={open.value}
        aria-keyshortcuts={shortcut}
        onClick={() => (open.value = !open.value)}
      >
        {label}
        {shortcut && <Shortcut of={shortcut} />}
      </button>
      {open.value && (
        <div class="menu" ref={panel}>
          {children()}
        </div>
      )}
    </>
  );
}
