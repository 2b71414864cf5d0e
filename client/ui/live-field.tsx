import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { inputOf } from './form.tsx';

interface LiveFieldProps extends Record<string, unknown> {
  label: string;
  value: string;
  commit(text: string): unknown;
  wide?: boolean;
  prose?: boolean;
}

/** Shows a value that others may change. What is being typed survives their changes, and goes to whatever it was typed for. */
export function LiveField({ label, value, commit, wide, prose, ...input }: LiveFieldProps): JSX.Element {
  const draft = useSignal<{ text: string; commit: typeof commit } | undefined>();
  const props = {
    ...input,
    value: draft.value?.text ?? value,
    onInput: (event: Event) => (draft.value = { text: inputOf(event).value, commit: draft.value?.commit ?? commit }),
    async onChange() {
      const sent = draft.value;
      await sent?.commit(sent.text);
      if (draft.value === sent) draft.value = undefined;
    },
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is one of the two below
    <label class={wide ? 'field wide' : 'field'}>
      <span>{label}</span>
      {prose ? <textarea rows={3} {...props} /> : <input autocomplete="off" {...props} />}
    </label>
  );
}
