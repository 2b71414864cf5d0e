import type Phaser from 'phaser';
import { DEPTH } from './inks.ts';
import { paintMap } from './map-painter.ts';
import { CELL, type Ground, type TileLoader, type Viewport } from './picture.ts';
import { Tiles } from './tiles.ts';
import { paintTrack } from './track-painter.ts';

/** What lies under the tokens. It is painted at the screen's own size, and again only when it or the view changes. */
export class GroundLayer {
  private readonly texture: Phaser.Textures.CanvasTexture;
  private readonly image: Phaser.GameObjects.Image;
  private readonly tiles: Tiles;
  private ground: Ground | undefined;
  private viewport: Viewport | undefined;
  private look = '';
  private stale = false;

  constructor(
    private readonly scene: Phaser.Scene,
    loadTile: TileLoader,
    wake: () => void,
  ) {
    this.texture = scene.textures.createCanvas('ground', 1, 1) as Phaser.Textures.CanvasTexture;
    this.image = scene.add.image(0, 0, 'ground').setOrigin(0).setDepth(DEPTH.ground);
    this.tiles = new Tiles(loadTile, () => {
      this.stale = true;
      wake();
    });
    scene.events.on('preupdate', () => this.stale && this.paint());
  }

  show(ground: Ground): void {
    const look = JSON.stringify(ground);
    this.stale ||= look !== this.look;
    [this.ground, this.look] = [ground, look];
  }

  moveTo(viewport: Viewport): void {
    [this.viewport, this.stale] = [viewport, true];
  }

  private paint(): void {
    const { ground, viewport, texture } = this;
    if (!ground || !viewport) return;
    const { width, height } = this.scene.game.canvas;
    const { left, top, cell } = viewport;
    const scale = cell * devicePixelRatio;
    this.stale = false;
    texture.setSize(width, height);
    this.image
      .setTexture('ground')
      .setPosition((-left / cell) * CELL, (-top / cell) * CELL)
      .setScale(CELL / scale);
    const { context } = texture;
    context.reset();
    context.setTransform(scale, 0, 0, scale, left * devicePixelRatio, top * devicePixelRatio);
    if (ground.track) paintTrack(context, ground, ground.track);
    else paintMap(context, ground, this.tiles, { x: -left / cell, y: -top / cell, width: width / scale, height: height / scale }, scale);
  }
}
