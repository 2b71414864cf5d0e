import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

/** Browsers withhold the clipboard API over plain HTTP. Copying a selection works everywhere. */
export function CopyField({ label, value }: { label: string; value: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const copied = useSignal('');
  const copy = (): void => {
    input.current?.select();
    if (document.execCommand('copy')) copied.value = value;
  };
  return (
    <div class="row copy">
      <label class="field">
        <span>{label}</span>
        <input ref={input} readOnly value={value} onFocus={() => input.current?.select()} />
      </label>
      <button type="button" onClick={copy}>
        {copied.value === value ? 'Copied' : 'Copy'}
      </button>
    </div>
  );
}
