import type Phaser from 'phaser';
import type { Square } from '../../shared/engine/step.ts';
import { DEPTH } from './inks.ts';
import { CELL, type TokenPicture } from './picture.ts';
import { MARGIN, paintToken } from './token-painter.ts';

/** Pixels of texture to one of the board. */
const SHARPNESS = devicePixelRatio > 1 ? 2.5 : 1.5;
const STEP_MS = 70;
const MOST_WALK_MS = 600;

export const isStill = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

export const centreOf = ({ x, y }: Square, size = 1): Square => ({ x: (x + size / 2) * CELL, y: (y + size / 2) * CELL });

/** One token on the board. It is one picture, painted again only when its look changes, so a frame costs little. */
export class Token {
  private readonly body: Phaser.GameObjects.Image;
  private readonly texture: Phaser.Textures.CanvasTexture;
  private look = '';
  private walking: Phaser.Tweens.Tween | undefined;
  private setOut: Square;

  constructor(
    private readonly scene: Phaser.Scene,
    public picture: TokenPicture,
  ) {
    this.setOut = centreOf(picture, picture.size);
    this.texture = scene.textures.createCanvas(`token ${picture.id}`, 1, 1) as Phaser.Textures.CanvasTexture;
    this.body = scene.add.image(this.setOut.x, this.setOut.y, this.texture).setScale(1 / SHARPNESS);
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
    this.scene.textures.remove(this.texture);
  }

  private draw(): void {
    const side = (this.picture.size * CELL + 2 * MARGIN) * SHARPNESS;
    const { context } = this.texture.setSize(side, side);
    context.reset();
    context.setTransform(SHARPNESS, 0, 0, SHARPNESS, side / 2, side / 2);
    paintToken(context, this.picture);
    this.body.setTexture(this.texture.key);
  }
}
