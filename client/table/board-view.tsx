import { computed, effect, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Entry } from '../../shared/table/history.ts';
import type { Board } from '../board/board.ts';
import type { TileLoader } from '../board/picture.ts';
import { Refused, request } from '../net/api.ts';
import { BoardTools } from '../panels/board-tools.tsx';
import { OddsCard } from '../panels/odds-card.tsx';
import { Icon } from '../ui/icon.tsx';
import { actor, controls, named, scene, viewport } from './focus.ts';
import { cuesOf, hints, isOnTheTrack, picture } from './picture.ts';
import { clickBoard, dropToken, pointedAt } from './pointing.ts';
import { BASE, isGm, latest, me, pinged, seatKey, staged, view } from './session.ts';
import { status } from './status.ts';
import { beginStroke } from './tools.ts';

/** In a replay the fog may have been another, and a tile that cannot be had is left dark. */
const loadTile: TileLoader = async (picture, column, row, size) => {
  try {
    const response = await request(BASE, `tiles/${picture}/${column}/${row}?size=${size}`, { key: seatKey(), method: 'GET' });
    return await createImageBitmap(await response.blob());
  } catch (error) {
    if (error instanceof Refused && error.status === 404) return undefined;
    throw error;
  }
};

/** The view follows one's own moves, and for those who only watch, everyone's. */
function follow(board: Board, { events }: Entry): void {
  const last = events.findLast((event) => 'who' in event && event.who);
  const doer = last && 'who' in last ? named(last.who?.id ?? '') : undefined;
  const watching = staged.value || me.value.role === 'spectator';
  if (doer?.scene === scene.value.id && !isOnTheTrack.value && (watching || (!isGm.value && controls(doer)))) board.keepInView(doer);
}

async function mount(host: HTMLElement): Promise<Board> {
  // Phaser is most of the page's weight, so the panels do not wait for it.
  const { Board } = await import('../board/board.ts');
  const board = await Board.create(host, {
    point: (spot) => (pointedAt.value = spot),
    click: clickBoard,
    drop: dropToken,
    stroke: beginStroke,
    loadTile,
    moved: (to) => (viewport.value = to),
  });
  effect(() => board.show(picture.value));
  effect(() => board.hint(hints.value));
  latest.subscribe((entry) => {
    if (!entry) return;
    board.play(cuesOf(entry));
    follow(board, entry);
  });
  // Whoever is to act is brought into view, which matters most on a phone.
  computed(() => (status.value.mine && !isOnTheTrack.value ? actor.value?.id : undefined)).subscribe((id) => {
    const doer = named(id ?? '');
    if (doer) board.keepInView(doer);
  });
  pinged.subscribe((ping) => ping && board.play([{ type: 'ping', ...ping, text: ping.name }]));
  return board;
}

const isAllDark = (): boolean => scene.value.fog !== 'off' && !isGm.value && Object.keys(view.value.chunks).length === 0;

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
        aria-label="The board. A whole turn can also be played with the buttons below it."
        data-viewport={viewport.value && JSON.stringify(viewport.value)}
      />
      <OddsCard viewport={viewport.value} />
      {isAllDark() && <p class="dark dim">Nothing is explored yet. The map appears as the party sees it.</p>}
      <BoardTools />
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
