import type { ComponentChildren, JSX } from 'preact';

/** What a form holds, read by the names of its fields. */
export interface Filled {
  text(name: string): string;
  number(name: string): number;
  checked(name: string): boolean;
  all(name: string): string[];
  /** What a field holds by now, which may not be what was sent. */
  now(name: string): string;
  reset(): void;
}

export function Form({
  onSend,
  children,
  class: kind = 'form',
}: {
  onSend(filled: Filled): unknown;
  children: ComponentChildren;
  class?: string;
}): JSX.Element {
  const send = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const data = new FormData(form, event.submitter);
    onSend({
      text: (name) => String(data.get(name) ?? ''),
      number: (name) => Number(data.get(name)),
      checked: (name) => data.has(name),
      all: (name) => data.getAll(name).map(String),
      now: (name) => String(new FormData(form).get(name) ?? ''),
      reset: () => form.reset(),
    });
  };
  return (
    <form class={kind} onSubmit={send}>
      {children}
    </form>
  );
}

type InputProps = { label: ComponentChildren } & Record<string, unknown>;

export function Field({ label, ...input }: InputProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input autocomplete="off" {...input} />
    </label>
  );
}

export function Check({ label, ...input }: InputProps): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" {...input} />
      <span>{label}</span>
    </label>
  );
}

export type Option = string | [value: string, label: string];

export function Select({ label, options, defaultValue, ...select }: InputProps & { options: readonly Option[] }): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select {...select}>
        {options.map((option) => {
          const [value, text] = typeof option === 'string' ? [option, option] : option;
          return (
            <option key={value} value={value} {...(value === defaultValue && { defaultSelected: true })}>
              {text}
            </option>
          );
        })}
      </select>
    </label>
  );
}

export const inputOf = (event: Event): HTMLInputElement => event.currentTarget as HTMLInputElement;
