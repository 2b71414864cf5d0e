import type { Square } from '../../shared/engine/step.ts';

/** Points are in the element's CSS pixels. */
export interface Gestures {
  hover(at: Square | undefined): void;
  tap(at: Square, modified: boolean): void;
  /** A drag begins. If something takes it, the board does not pan. */
  grab(at: Square, modified: boolean): Drag | undefined;
  pan(across: number, down: number): void;
  zoom(factor: number, about: Square): void;
}

export interface Drag {
  move(at: Square): void;
  /** With no point, it was called off. */
  end(at: Square | undefined): void;
}

const SLOP = 7;
const LONG_PRESS_MS = 450;

const apart = (first: Square, second: Square): number => Math.hypot(first.x - second.x, first.y - second.y);

/** Mouse, pen and touch. These are DOM events, so they come while Phaser sleeps. */
export function listenForGestures(host: HTMLElement, gestures: Gestures): void {
  const pointers = new Map<number, Square>();
  let press: { at: Square; modified: boolean; primary: boolean; timer?: ReturnType<typeof setTimeout> } | undefined;
  let drag: Drag | undefined;
  const pointOf = ({ clientX, clientY }: MouseEvent): Square => {
    const { left, top } = host.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const endPress = (): void => {
    clearTimeout(press?.timer);
    press = undefined;
  };

  host.addEventListener('pointerdown', (event) => {
    const at = pointOf(event);
    host.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, at);
    endPress();
    drag?.end(undefined);
    drag = undefined;
    if (pointers.size > 1) return;
    press = { at, modified: event.shiftKey || event.button === 2, primary: event.button === 0 };
    if (event.pointerType !== 'touch') return;
    // A finger cannot hover, so holding it still does that, and is then no tap.
    press.timer = setTimeout(() => {
      endPress();
      gestures.hover(at);
    }, LONG_PRESS_MS);
  });

  host.addEventListener('pointermove', (event) => {
    const [at, last] = [pointOf(event), pointers.get(event.pointerId)];
    if (!last) return gestures.hover(at);
    if (press && apart(at, press.at) < SLOP) return;
    if (press?.primary) drag = gestures.grab(press.at, press.modified);
    endPress();
    const other = [...pointers.values()].find((point) => point !== last);
    pointers.set(event.pointerId, at);
    if (drag) return drag.move(at);
    gestures.pan((at.x - last.x) / pointers.size, (at.y - last.y) / pointers.size);
    if (other) gestures.zoom(apart(at, other) / Math.max(1, apart(last, other)), { x: (at.x + other.x) / 2, y: (at.y + other.y) / 2 });
  });

  const release = (event: PointerEvent): void => {
    const at = event.type === 'pointerup' ? pointOf(event) : undefined;
    pointers.delete(event.pointerId);
    if (press && at) gestures.tap(at, press.modified);
    endPress();
    drag?.end(at);
    drag = undefined;
  };
  host.addEventListener('pointerup', release);
  host.addEventListener('pointercancel', release);
  host.addEventListener('pointerleave', () => gestures.hover(undefined));
  host.addEventListener('contextmenu', (event) => event.preventDefault());
  host.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      gestures.zoom(Math.exp(-event.deltaY * (event.ctrlKey ? 0.01 : 0.0015)), pointOf(event));
    },
    { passive: false },
  );
}
