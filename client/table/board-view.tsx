import { effect, signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Board } from '../board/board.ts';
import type { Viewport } from '../board/picture.ts';
import { OddsCard } from '../panels/odds-card.tsx';
import { Icon } from '../ui/icon.tsx';
import { cuesOf, hints, picture } from './picture.ts';
import { clickBoard, dropToken, pointedAt } from './pointing.ts';
import { latest } from './session.ts';

export const viewport = signal<Viewport | undefined>();

async function mount(host: HTMLElement): Promise<Board> {
  // Phaser is most of the page's weight, so the panels do not wait for it.
  const { Board } = await import('../board/board.ts');
  const board = await Board.create(host, {
    point: (spot) => (pointedAt.value = spot),
    click: clickBoard,
    drop: dropToken,
    moved: (to) => (viewport.value = to),
  });
  effect(() => board.show(picture.value));
  effect(() => board.hint(hints.value));
  effect(() => latest.value && board.play(cuesOf(latest.value)));
  return board;
}

export function BoardView(): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const board = useSignal<Board | undefined>();
  useEffect(() => void mount(host.current as HTMLElement).then((ready) => (board.value = ready)), []);
  return (
    <div class="board">
      <div
        ref={host}
        class="canvas"
        role="img"
        aria-label="The board. Everything on it can also be done with the buttons below it."
        data-viewport={viewport.value && JSON.stringify(viewport.value)}
      />
      <OddsCard viewport={viewport.value} />
      <div class="zoom">
        <button type="button" aria-label="Zoom in" aria-keyshortcuts="+" onClick={() => board.value?.zoomBy(1.3)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" aria-keyshortcuts="-" onClick={() => board.value?.zoomBy(1 / 1.3)}>
          −
        </button>
        <button type="button" aria-label="Fit the board" aria-keyshortcuts="0" onClick={() => board.value?.fit()}>
          <Icon of="fit" />
        </button>
      </div>
    </div>
  );
}
