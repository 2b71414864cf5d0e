import { computed, effect, signal } from '@preact/signals';
import { recall, remember } from '../net/remembered.ts';
import { status } from './status.ts';

export const muted = signal(recall<boolean>('muted') ?? false);

export function setMuted(quiet: boolean): void {
  muted.value = quiet;
  remember('muted', quiet);
}

let audio: AudioContext | undefined;

function chime(): void {
  // A browser plays nothing before the first click, and complains if asked to.
  if (muted.peek() || !navigator.userActivation?.hasBeenActive) return;
  audio ??= new AudioContext();
  const [tone, volume, now] = [new OscillatorNode(audio, { frequency: 660 }), new GainNode(audio), audio.currentTime];
  volume.gain.setValueAtTime(0.06, now).exponentialRampToValueAtTime(0.001, now + 0.5);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(now + 0.5);
}

export function chimeOnMyTurn(): void {
  const mine = computed(() => status.value.mine);
  effect(() => void (mine.value && chime()));
}
