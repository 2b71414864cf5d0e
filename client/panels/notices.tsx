import type { JSX } from 'preact';
import { dismiss, notice } from '../table/notices.ts';
import { online } from '../table/session.ts';

export function Notices(): JSX.Element {
  const shown = notice.value;
  const take = (): void => {
    dismiss();
    shown?.offer?.run();
  };
  return (
    <div class="notices" role="alert">
      {!online.value && <p class="notice">The connection is lost. Nothing else is: this page rejoins by itself.</p>}
      {shown && (
        <p class="notice">
          <span>{shown.text}</span>
          {shown.offer && (
            <button type="button" class="primary" onClick={take}>
              {shown.offer.label}
            </button>
          )}
          <button type="button" class="quiet" aria-label="Dismiss" onClick={dismiss}>
            ✕
          </button>
        </p>
      )}
    </div>
  );
}
