import Phaser from 'phaser';
import type { Square } from '../../shared/engine/step.ts';
import { GLYPHS } from '../ui/glyphs.ts';
import { type Area, Camera } from './camera.ts';
import { playCues } from './effects.ts';
import { type Drag, listenForGestures } from './gestures.ts';
import { GroundLayer } from './ground.ts';
import { BLUE, css, DEPTH, dotted, GOLD, INK, lettering, RED } from './inks.ts';
import { type BoardListener, CELL, type Cue, type Hints, type Picture, type Spot } from './picture.ts';
import { centreOf, Token } from './token.ts';
import { paintDisc } from './token-painter.ts';

/** Below this a token is too small for a finger, so the first view is of the tokens, not the whole board. */
const USEFUL_CELL = 40;

/** Draws what it is handed and reports clicks. It sleeps whenever nothing moves. */
export class Board {
  private readonly tokens = new Map<string, Token>();
  private readonly camera: Camera;
  private readonly pens: Record<'reach' | 'hints', Phaser.GameObjects.Graphics>;
  private readonly ground: GroundLayer;
  private readonly guideLabel: Phaser.GameObjects.Text;
  private readonly loot: Phaser.GameObjects.Container;
  private picture: Picture | undefined;
  private pointed = '';
  private waking = false;

  private constructor(
    private readonly scene: Phaser.Scene,
    private readonly host: HTMLElement,
    private readonly listener: BoardListener,
  ) {
    const pen = (depth: number): Phaser.GameObjects.Graphics => scene.add.graphics().setDepth(depth);
    this.pens = { reach: pen(DEPTH.reach), hints: pen(DEPTH.reach) };
    this.ground = new GroundLayer(scene, listener.loadTile, () => this.wake());
    this.guideLabel = scene.add.existing(lettering(scene, '', 20).setDepth(DEPTH.effect));
    paintDisc(
      (scene.textures.createCanvas('loot', 96, 96) as Phaser.Textures.CanvasTexture).context,
      48,
      48,
      45,
      GLYPHS.loot,
      css(GOLD),
      css(INK),
    );
    this.loot = scene.add.container().setDepth(DEPTH.loot);
    this.camera = new Camera(scene, host, (viewport) => {
      this.ground.moveTo(viewport);
      listener.moved(viewport);
      this.wake();
    });
    scene.game.events.on(Phaser.Core.Events.POST_RENDER, () => scene.tweens.tweens.length === 0 && scene.game.loop.sleep());
    new ResizeObserver(() => this.camera.resize()).observe(host);
    listenForGestures(host, {
      hover: (at) => this.point(at && this.spotAt(at)),
      tap: (at, modified) => listener.click(this.spotAt(at), modified),
      grab: (at, modified) => this.stroke(at, modified) ?? this.grab(this.spotAt(at)),
      pan: (across, down) => this.camera.pan(across, down),
      zoom: (factor, about) => this.camera.zoom(factor, about),
    });
  }

  /** The Canvas renderer is ample for this, and costs a machine with no GPU almost nothing. */
  static async create(host: HTMLElement, listener: BoardListener): Promise<Board> {
    await Promise.allSettled(
      ['400 14px "Alegreya Sans"', '700 14px "Alegreya Sans"', '700 14px "Alegreya SC"'].map((font) => document.fonts.load(font)),
    );
    const scene = await new Promise<Phaser.Scene>((resolve) => {
      new Phaser.Game({
        type: Phaser.CANVAS,
        parent: host,
        backgroundColor: '#1b1a17',
        banner: false,
        autoFocus: false,
        audio: { noAudio: true },
        input: { keyboard: false, mouse: false, touch: false },
        scale: { mode: Phaser.Scale.NONE, expandParent: false },
        scene: {
          create(this: Phaser.Scene) {
            resolve(this);
          },
        },
      });
    });
    return new Board(scene, host, listener);
  }

  show(picture: Picture): void {
    const before = this.picture;
    this.picture = picture;
    this.wake();
    this.ground.show(picture.ground);
    if (picture.ground.id !== before?.ground.id) this.camera.fit(this.firstView(picture));
    this.showTokens(picture);
    this.showMarkings(picture);
  }

  hint({ mover, path, guide }: Hints): void {
    const pen = this.pens.hints;
    if (path.length === 0 && !guide && pen.commandBuffer.length === 0) return;
    pen.commandBuffer.length = 0;
    const points = mover && path.length > 0 ? [mover, ...path].map((square) => centreOf(square, mover.size)) : [];
    for (const [index, point] of points.slice(1).entries()) dotted(pen, points[index] as Square, point, BLUE);
    const end = points.at(-1);
    if (mover && end) pen.lineStyle(2.5, BLUE).strokeCircle(end.x, end.y, (mover.size * CELL) / 2 - 7);
    const corners = guide?.points.map(({ x, y }) => new Phaser.Math.Vector2(x * CELL, y * CELL)) ?? [];
    const [first, last] = [corners[0], corners.at(-1)];
    if (first && last && guide?.box) pen.fillStyle(GOLD, 0.3).fillRect(first.x, first.y, last.x - first.x, last.y - first.y);
    else if (first) pen.lineStyle(5, GOLD).strokePoints(corners);
    this.guideLabel.setText(guide?.label ?? '').setPosition(last?.x, (last?.y ?? 0) - 26);
    this.wake();
  }

  play(cues: Cue[]): void {
    // A hidden tab draws nothing, and would play them all at once on its return.
    if (cues.length === 0 || document.hidden) return;
    this.wake();
    playCues(this.scene, cues, this.tokens);
  }

  keepInView(square: Square): void {
    this.camera.keepInView(square);
  }

  zoomBy(factor: number): void {
    this.camera.zoom(factor);
  }

  fit(): void {
    if (this.picture) this.camera.fit({ x: 0, y: 0, ...this.picture.ground });
  }

  private wake(): void {
    const { game, tweens } = this.scene;
    if (game.loop.running) return;
    // Tweens go by the time since they were last stepped, which would count the whole sleep.
    tweens.tick();
    // Waking draws a frame at once, so it waits until the change has been made.
    if (!this.waking) {
      queueMicrotask(() => {
        this.waking = false;
        game.loop.wake();
      });
    }
    this.waking = true;
  }

  private firstView({ ground, tokens }: Picture): Area {
    const whole = { x: 0, y: 0, width: ground.width, height: ground.height };
    const [across, down] = [this.host.clientWidth / USEFUL_CELL, this.host.clientHeight / USEFUL_CELL];
    if (tokens.length === 0 || ground.track || (ground.width <= across && ground.height <= down)) return whole;
    const [xs, ys] = [tokens.map((token) => token.x), tokens.map((token) => token.y)];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    const [wide, tall] = [Math.max(...xs) + 1 - left, Math.max(...ys) + 1 - top];
    const [width, height] = [Math.max(wide, across * 0.7), Math.max(tall, down * 0.7)];
    return { x: left - (width - wide) / 2, y: top - (height - tall) / 2, width, height };
  }

  private showTokens({ tokens }: Picture): void {
    const gone = new Set(this.tokens.keys());
    for (const picture of tokens) {
      if (gone.delete(picture.id)) this.tokens.get(picture.id)?.update(picture);
      else this.tokens.set(picture.id, new Token(this.scene, picture));
    }
    for (const id of gone) {
      this.tokens.get(id)?.destroy();
      this.tokens.delete(id);
    }
  }

  private showMarkings({ reachable, tokens, links, loot }: Picture): void {
    const pen = this.pens.reach.clear().fillStyle(BLUE, 0.13);
    // The wash goes under the tokens that stand within it, where a hole would only look like a fault.
    const within = (token: Square): boolean =>
      reachable.filter(({ x, y }) => Math.abs(x - token.x) + Math.abs(y - token.y) === 1).length > 1;
    const washed = new Map([...reachable, ...tokens.filter(within)].map((square) => [`${square.x} ${square.y}`, square]));
    for (const { x, y } of washed.values()) pen.fillRect(x * CELL, y * CELL, CELL, CELL);
    for (const link of links) {
      const [from, to] = [link.from, link.to].map((id) => this.tokens.get(id)?.picture);
      if (from && to) dotted(pen, centreOf(from, from.size), centreOf(to, to.size), RED);
    }
    const bags = loot.map(({ x, y }) =>
      this.scene.make.image({ key: 'loot', x: (x + 0.14) * CELL, y: (y + 0.84) * CELL }, false).setDisplaySize(24, 24),
    );
    this.loot.removeAll(true).add(bags);
  }

  /** Where two overlap, the one that stands is meant. */
  private spotAt(at: Square): Spot {
    const { x, y } = this.camera.boardAt(at);
    const under = this.picture?.tokens.filter(
      (token) => x >= token.x && y >= token.y && x < token.x + token.size && y < token.y + token.size,
    );
    return { x, y, token: (under?.find((token) => !token.down) ?? under?.[0])?.id };
  }

  private point(spot: Spot | undefined): void {
    const pointed = spot ? `${Math.floor(spot.x)} ${Math.floor(spot.y)} ${spot.token}` : '';
    if (pointed === this.pointed) return;
    this.pointed = pointed;
    this.host.style.cursor = spot?.token ? 'pointer' : '';
    this.listener.point(spot);
  }

  private stroke(at: Square, modified: boolean): Drag | undefined {
    const stroke = this.listener.stroke(this.camera.boardAt(at), modified);
    return stroke && { move: (to) => stroke.move(this.camera.boardAt(to)), end: (to) => stroke.end(to && this.camera.boardAt(to)) };
  }

  private grab(spot: Spot): Drag | undefined {
    const token = this.tokens.get(spot.token ?? '');
    if (!token?.picture.draggable) return undefined;
    return {
      move: (at) => {
        token.carryTo(this.camera.boardAt(at));
        this.wake();
      },
      end: (at) => {
        const { id, size } = token.picture;
        const point = at && this.camera.boardAt(at);
        this.wake();
        token.goHome();
        if (point) this.listener.drop(id, { x: Math.round(point.x - size / 2), y: Math.round(point.y - size / 2) });
      },
    };
  }
}
