import type Phaser from 'phaser';
import { css, DEPTH, GOLD, INK, lettering, PARCHMENT, RED } from './inks.ts';
import { CELL, type Cue } from './picture.ts';
import { centreOf, isStill, type Token } from './token.ts';

type Drawn = Phaser.GameObjects.Container | Phaser.GameObjects.Text | Phaser.GameObjects.Graphics;

const BEAT_MS = 160;

/** Shows something for a moment, drifting up. */
function flash(scene: Phaser.Scene, thing: Drawn, delay: number, hold: number, rise: number): void {
  scene.add.existing(thing.setDepth(DEPTH.effect).setAlpha(0));
  if (rise && !isStill()) scene.tweens.add({ targets: thing, y: thing.y - rise, delay, duration: hold + 200, ease: 'Cubic.easeOut' });
  scene.tweens.add({ targets: thing, alpha: 1, delay, duration: 110, hold, yoyo: true, onComplete: () => thing.destroy() });
}

function dice(scene: Phaser.Scene, faces: number[]): Phaser.GameObjects.Container {
  const pen = scene.make.graphics({}, false);
  const row = scene.make.container({}, false).add(pen);
  for (const [index, face] of faces.entries()) {
    const x = (index - (faces.length - 1) / 2) * 29;
    pen.fillStyle(INK).fillRoundedRect(x - 13, -13, 26, 26, 6);
    row.add(lettering(scene, `${face}`, 20, { color: css(PARCHMENT), strokeThickness: 0 }).setPosition(x, 0));
  }
  return row;
}

/** Plays an action's cues one after another. */
export function playCues(scene: Phaser.Scene, cues: Cue[], tokens: ReadonlyMap<string, Token>): void {
  const centre = (token: Token): { x: number; y: number } => centreOf(token.picture, token.picture.size);
  for (const [index, cue] of cues.slice(0, 24).entries()) {
    if (cue.type === 'ping') {
      const ring = scene.make.graphics({}, false).lineStyle(6, GOLD).strokeCircle(0, 0, 34).lineStyle(2, INK).strokeCircle(0, 0, 38);
      flash(
        scene,
        scene.make.container({ x: cue.x * CELL, y: cue.y * CELL }, false).add([ring, lettering(scene, cue.text, 18).setPosition(0, 52)]),
        0,
        1800,
        0,
      );
      continue;
    }
    const token = tokens.get(cue.id);
    if (!token) continue;
    const { x, y } = centre(token);
    const delay = Math.min(index, 8) * BEAT_MS;
    if (cue.type === 'walk') token.walk(cue.path);
    if (cue.type === 'dice') flash(scene, dice(scene, cue.faces).setPosition(x, y - token.picture.size * CELL * 0.5 - 10), delay, 800, 8);
    if (cue.type === 'float') {
      flash(
        scene,
        lettering(scene, cue.text, cue.harmful ? 30 : 17, { color: css(cue.harmful ? RED : INK) }).setPosition(x, y),
        delay,
        750,
        34,
      );
    }
    const target = cue.type === 'blow' && tokens.get(cue.target);
    if (target) {
      const to = centre(target);
      flash(scene, scene.make.graphics({}, false).lineStyle(3, INK, 0.6).lineBetween(x, y, to.x, to.y), delay, 150, 0);
    }
  }
}
