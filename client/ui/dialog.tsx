import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Shown {
  title: string;
  body: JSX.Element;
  wide?: boolean;
}

const shown = signal<Shown | undefined>();

export function openDialog(title: string, body: JSX.Element, wide = false): void {
  shown.value = { title, body, wide };
}

export function closeDialog(): void {
  shown.value = undefined;
}

function Dialog({ title, body, wide, children }: Shown & { children?: ComponentChildren }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('[autofocus]')?.focus();
    return () => void setTimeout(() => opener?.focus());
  }, []);
  return (
    <dialog ref={dialog} class={wide ? 'wide' : undefined} aria-labelledby="dialog-title" onClose={closeDialog}>
      <h2 id="dialog-title">{title}</h2>
      {body}
      <button type="button" class="close quiet" aria-label="Close" onClick={closeDialog}>
        ✕
      </button>
      {children}
    </dialog>
  );
}

/** A modal dialog covers the page, so whatever must stay in view goes inside it while it is open. */
export function DialogHost({ children }: { children?: ComponentChildren }): JSX.Element {
  if (!shown.value) return <>{children}</>;
  return (
    <Dialog key={shown.value.title} {...shown.value}>
      {children}
    </Dialog>
  );
}
