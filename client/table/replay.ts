import { batch, signal } from '@preact/signals';
import { blankState } from '../../shared/table/new-table.ts';
import { afterFrame, type Frame } from '../../shared/view/frames.ts';
import type { View } from '../../shared/view/project.ts';
import { api, latest, past } from './session.ts';

const STEP_MS = 1100;

export const reel = signal<{ frames: Frame[]; views: View[] } | undefined>();
export const position = signal(0);
export const playing = signal<ReturnType<typeof setInterval> | undefined>();

export function pause(): void {
  clearInterval(playing.value);
  playing.value = undefined;
}

export function goTo(index: number): void {
  const { frames = [], views = [] } = reel.value ?? {};
  const view = views[index];
  const forward = index === position.value + 1;
  if (!view) {
    pause();
    return;
  }
  batch(() => {
    position.value = index;
    past.value = { view, entries: frames.slice(0, index + 1).flatMap((frame) => frame.entry ?? []) };
  });
  if (forward) latest.value = { ...(frames[index]?.entry ?? { n: 0, events: [] }) };
}

export function play(): void {
  if (position.value === (reel.value?.views.length ?? 0) - 1) goTo(0);
  playing.value = setInterval(() => goTo(position.value + 1), STEP_MS);
}

export async function openReplay(index: number): Promise<void> {
  const frames = await api<Frame[]>(`replays/${index}`, { method: 'GET' });
  const views: View[] = [];
  for (const frame of frames) views.push(afterFrame(views.at(-1) ?? blankState(), frame));
  pause();
  reel.value = { frames, views };
  goTo(0);
}

export function closeReplay(): void {
  pause();
  batch(() => ([reel.value, past.value] = [undefined, undefined]));
}
