import type { ComponentChildren, JSX } from 'preact';
import type { Intent } from '../../shared/table/intents.ts';
import { act, whyNot } from '../table/session.ts';
import { Shortcut } from '../ui/menu.tsx';

interface DoProps {
  intent: Intent;
  children: ComponentChildren;
  class?: string;
  shortcut?: string;
  /** For a label that needs its surroundings to make sense. */
  name?: string;
  /** In a list there is room to show the reason as text. */
  explained?: boolean;
  onPoint?(pointed: boolean): void;
  /** Once it has been accepted. */
  after?(): void;
}

/** A button for an intent. One that the rules refuse is dimmed and says why. The GM can press it to force it. */
export function Do({ intent, children, class: kind, shortcut, name, explained, onPoint, after }: DoProps): JSX.Element {
  const { refused: why, forceable } = whyNot(intent) ?? {};
  return (
    <button
      type="button"
      class={why ? `${kind ?? ''} refused` : kind}
      data-closes
      title={why}
      aria-label={name}
      aria-disabled={why !== undefined && !forceable}
      aria-keyshortcuts={shortcut}
      onClick={() => {
        onPoint?.(false);
        void act(intent).then((accepted) => accepted && after?.());
      }}
      onPointerEnter={() => onPoint?.(true)}
      onPointerLeave={() => onPoint?.(false)}
      onFocus={() => onPoint?.(true)}
      onBlur={() => onPoint?.(false)}
    >
      {children}
      {shortcut?.length === 1 && <Shortcut of={shortcut} />}
      {explained && why && <small>{why}</small>}
    </button>
  );
}
