import type Phaser from 'phaser';
import type { Square } from '../../shared/engine/step.ts';
import { css, DEPTH, discTexture, GOLD, INK, lettering, PARCHMENT, portraitTexture, RED } from './inks.ts';
import { CELL, type TokenPicture } from './picture.ts';

const RINGS = { acting: GOLD, selected: INK, target: RED };
const STEP_MS = 70;
const MOST_WALK_MS = 600;
const LONGEST_LABEL = 18;

export const isStill = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

export const centreOf = ({ x, y }: Square, size = 1): Square => ({ x: (x + size / 2) * CELL, y: (y + size / 2) * CELL });

/** One token on the board. It is redrawn only when its look changes. */
export class Token {
  readonly body: Phaser.GameObjects.Container;
  private look = '';
  private walking: Phaser.Tweens.Tween | undefined;
  private setOut: Square;

  constructor(
    private readonly scene: Phaser.Scene,
    public picture: TokenPicture,
  ) {
    this.setOut = centreOf(picture, picture.size);
    this.body = scene.add.container(this.setOut.x, this.setOut.y);
    this.update(picture);
  }

  update(picture: TokenPicture): void {
    const { x, y, ...rest } = picture;
    const moved = x !== this.picture.x || y !== this.picture.y || picture.size !== this.picture.size;
    this.picture = picture;
    if (moved) this.goHome();
    // A name hangs over the square below, so the upper token is drawn last.
    const depth = (picture.down ? DEPTH.fallen : DEPTH.token) - y / 1000;
    if (depth !== this.body.depth) this.body.setDepth(depth);
    const look = JSON.stringify(rest);
    if (look === this.look) return;
    this.look = look;
    this.draw();
  }

  /** Slides to where it really is. */
  goHome(): void {
    this.setOut = { x: this.body.x, y: this.body.y };
    this.walk([]);
  }

  walk(path: Square[]): void {
    this.walking?.stop();
    const points = [this.setOut, ...[...path.slice(0, -1), this.picture].map((square) => centreOf(square, this.picture.size))];
    this.walking = this.scene.tweens.add({
      targets: this.body,
      x: points.map((point) => point.x),
      y: points.map((point) => point.y),
      interpolation: 'linear',
      ease: 'Sine.easeInOut',
      duration: isStill() ? 1 : Math.min(MOST_WALK_MS, 150 + path.length * STEP_MS),
    });
  }

  carryTo(point: Square): void {
    this.walking?.stop();
    this.body.setPosition(point.x * CELL, point.y * CELL);
  }

  destroy(): void {
    this.walking?.stop();
    this.body.destroy();
  }

  private draw(): void {
    const { scene, body } = this;
    const { name, icon, color, size, hidden, down, spent, ring, badge, caption, marks } = this.picture;
    const { portrait, suffix = '' } = this.picture;
    const rim = down ? '#6f6a60' : color;
    const radius = (size * CELL) / 2 - 4;
    const pen = scene.make.graphics({}, false);
    const disc = scene.make
      .image({ key: portrait ? portraitTexture(scene, portrait, rim) : discTexture(scene, icon, rim) }, false)
      .setDisplaySize(radius * 2, radius * 2);
    disc.setAlpha(down || hidden || spent ? 0.55 : 1);
    body.removeAll(true).add([disc, pen]);

    if (ring) pen.lineStyle(ring === 'acting' ? 5 : 2.5, RINGS[ring]).strokeCircle(0, 0, radius + (ring === 'acting' ? 2 : 4));
    this.drawPips(pen, radius);
    const corner = radius * 0.76;
    if (badge) {
      pen.fillStyle(PARCHMENT).fillCircle(corner, -corner, 11).lineStyle(1.2, INK).strokeCircle(corner, -corner, 11);
      body.add(lettering(scene, badge, badge.length > 2 ? 11 : 16, { strokeThickness: 0 }).setPosition(corner, -corner));
    }
    for (const [index, mark] of marks.slice(0, 4).entries()) {
      const angle = Math.PI * 1.25 - index * 0.68;
      const key = discTexture(scene, mark, css(PARCHMENT), css(INK));
      body.add(scene.make.image({ key, x: Math.cos(angle) * radius, y: Math.sin(angle) * radius }, false).setDisplaySize(21, 21));
    }
    const letters = [...name];
    const label = letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join('')}…` : name;
    const lettered = lettering(scene, label + suffix, 14, down || spent ? { color: '#6b6456' } : {}).setPosition(0, radius + 9);
    // Long names are squeezed, so that those of a crowd do not run together.
    const room = (size + (suffix ? 0.3 : 0.08)) * CELL;
    body.add(lettered.setScale(Math.max(0.7, Math.min(1, room / lettered.width)), 1));
    if (caption) body.add(lettering(scene, caption, 13, { fontStyle: '400', color: '#5c5546' }).setPosition(0, radius + 22));
  }

  private drawPips(pen: Phaser.GameObjects.Graphics, radius: number): void {
    const [filled, all] = this.picture.pips ?? [0, 0];
    for (let pip = 0; pip < all; pip++) {
      const angle = -Math.PI * 0.56 + (pip * Math.min(9, 76 / all)) / radius;
      const [x, y, size] = [Math.cos(angle) * radius, Math.sin(angle) * radius, all > 9 ? 2.8 : 3.8];
      pen
        .fillStyle(pip < filled ? 0xffffff : INK)
        .fillCircle(x, y, size)
        .lineStyle(1.2, INK)
        .strokeCircle(x, y, size);
    }
  }
}
