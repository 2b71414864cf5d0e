import type Phaser from 'phaser';

export const INK = 0x26231f;
export const PARCHMENT = 0xf2ead5;
export const GOLD = 0xe0a93b;
export const BLUE = 0x2e7090;
export const RED = 0xa8402f;

export const css = (color: number): string => `#${color.toString(16).padStart(6, '0')}`;

export const DEPTH = { ground: 0, reach: 2, loot: 3, fallen: 4, token: 5, effect: 8 };

/** Lettering with a pale edge, which reads on any ground. */
export function lettering(
  scene: Phaser.Scene,
  text: string,
  size: number,
  style: Phaser.Types.GameObjects.Text.TextStyle = {},
): Phaser.GameObjects.Text {
  const font = { fontFamily: '"Alegreya Sans", sans-serif', fontSize: size, fontStyle: '700', resolution: 3 };
  return scene.make
    .text({ text, style: { ...font, color: css(INK), stroke: css(PARCHMENT), strokeThickness: size / 4, ...style } }, false)
    .setOrigin(0.5);
}

/** Dots along a line, in pixels. */
export function dotted(
  pen: Phaser.GameObjects.Graphics,
  from: Phaser.Types.Math.Vector2Like,
  to: Phaser.Types.Math.Vector2Like,
  color: number,
): void {
  const dots = Math.max(1, Math.round(Math.hypot(to.x - from.x, to.y - from.y) / 12));
  pen.fillStyle(color);
  for (let dot = 0; dot < dots; dot++)
    pen.fillCircle(from.x + ((to.x - from.x) * dot) / dots, from.y + ((to.y - from.y) * dot) / dots, 2.4);
}
