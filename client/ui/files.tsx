import type { ComponentChildren, JSX } from 'preact';
import { inputOf } from './form.tsx';

export function download(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A button that asks for a file. */
export function FileButton({
  children,
  accept,
  onFile,
}: {
  children: ComponentChildren;
  accept?: string;
  onFile(file: File): unknown;
}): JSX.Element {
  const take = (event: Event): void => {
    const input = inputOf(event);
    if (input.files?.[0]) onFile(input.files[0]);
    input.value = '';
  };
  return (
    <label class="button">
      {children}
      <input type="file" class="unseen-text" accept={accept} onChange={take} />
    </label>
  );
}
