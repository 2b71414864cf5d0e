import type { JSX } from 'preact';
import { Menu } from './menu.tsx';

/** For what Undo cannot take back. */
export function Confirm({ label, warning, yes, run }: { label: string; warning: string; yes: string; run(): unknown }): JSX.Element {
  return (
    <Menu label={label}>
      {() => (
        <>
          <p>{warning}</p>
          <button type="button" data-closes onClick={run}>
            {yes}
          </button>
        </>
      )}
    </Menu>
  );
}
