import { useSignal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';

/** A dialog's few pages, with a button for each. */
export function Pages({ pages }: { pages: Record<string, ComponentType> }): JSX.Element {
  const current = useSignal(Object.keys(pages)[0] as string);
  const Page = pages[current.value] as ComponentType;
  return (
    <div class="form">
      <div class="row wrap">
        {Object.keys(pages).map((name) => (
          <button key={name} type="button" class="quiet" aria-pressed={name === current.value} onClick={() => (current.value = name)}>
            {name}
          </button>
        ))}
      </div>
      <Page />
    </div>
  );
}
