import type Phaser from 'phaser';
import type { Square } from '../../shared/engine/step.ts';
import { CELL, type Viewport } from './picture.ts';

export interface Area extends Square {
  width: number;
  height: number;
}

type Framing = Omit<Viewport, 'width' | 'height'>;

const LEAST_CELL = 4;
const MOST_CELL = 200;
const MOST_FITTED_CELL = 84;

/** Pan and zoom, kept in CSS pixels. The canvas itself has one pixel for each of the screen's. */
export class Camera {
  private viewport: Framing = { left: 0, top: 0, cell: CELL };
  /** Until someone pans or zooms, the view is fitted again when the window changes size. */
  private fitted: Area | undefined;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly host: HTMLElement,
    private readonly changed: (viewport: Viewport) => void,
  ) {}

  /** The point of the board under a point of the element. */
  boardAt({ x, y }: Square): Square {
    const { left, top, cell } = this.viewport;
    return { x: (x - left) / cell, y: (y - top) / cell };
  }

  fit(area: Area): void {
    const { clientWidth, clientHeight } = this.host;
    const cell = Math.max(LEAST_CELL, Math.min(MOST_FITTED_CELL, clientWidth / (area.width + 1), clientHeight / (area.height + 1)));
    this.set({ left: clientWidth / 2 - (area.x + area.width / 2) * cell, top: clientHeight / 2 - (area.y + area.height / 2) * cell, cell });
    this.fitted = area;
  }

  pan(across: number, down: number): void {
    const { left, top, cell } = this.viewport;
    this.set({ left: left + across, top: top + down, cell });
  }

  /** Pans just enough to keep a square well inside the view. */
  keepInView({ x, y }: Square): void {
    const { left, top, cell } = this.viewport;
    const nudge = (at: number, span: number): number => {
      const margin = Math.min(span / 3, cell * 2.5);
      return at < cell / 2 || at > span - cell / 2 ? Math.min(span - margin, Math.max(margin, at)) - at : 0;
    };
    const [across, down] = [nudge(left + (x + 0.5) * cell, this.host.clientWidth), nudge(top + (y + 0.5) * cell, this.host.clientHeight)];
    if (across || down) this.pan(across, down);
  }

  zoom(factor: number, about: Square = { x: this.host.clientWidth / 2, y: this.host.clientHeight / 2 }): void {
    const fixed = this.boardAt(about);
    const cell = Math.min(MOST_CELL, Math.max(LEAST_CELL, this.viewport.cell * factor));
    this.set({ left: about.x - fixed.x * cell, top: about.y - fixed.y * cell, cell });
  }

  resize(): void {
    const { clientWidth, clientHeight } = this.host;
    this.scene.scale.resize(Math.max(1, clientWidth * devicePixelRatio), Math.max(1, clientHeight * devicePixelRatio));
    if (this.fitted) this.fit(this.fitted);
    else this.set(this.viewport);
  }

  private set(viewport: Framing): void {
    const { left, top, cell } = viewport;
    [this.viewport, this.fitted] = [viewport, undefined];
    const camera = this.scene.cameras.main.setOrigin(0, 0).setZoom((cell / CELL) * devicePixelRatio);
    camera.setScroll((-left / cell) * CELL, (-top / cell) * CELL);
    this.changed({ left, top, cell, width: this.host.clientWidth, height: this.host.clientHeight });
  }
}
