import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { wordsFor } from '../net/api.ts';

interface Loaded<T> {
  value?: T;
  problem?: string;
  reload(): void;
}

/** Something that a panel fetches as it opens. */
export function useLoaded<T>(load: () => Promise<T>): Loaded<T> {
  const state = useSignal<Omit<Loaded<T>, 'reload'>>({});
  const reload = (): void => {
    load().then(
      (value) => (state.value = { value }),
      (error) => (state.value = { problem: wordsFor(error) }),
    );
  };
  useEffect(reload, []);
  return { ...state.value, reload };
}
