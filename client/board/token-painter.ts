import { iconPath } from '../ui/icon.tsx';
import { css, GOLD, INK, PARCHMENT, RED } from './inks.ts';
import { CELL, type TokenPicture } from './picture.ts';

// Everything here is drawn in board pixels, about the token's centre.

type Context = CanvasRenderingContext2D;

/** Room round the disc for a ring, a name and a caption. */
export const MARGIN = 32;

const RINGS = { acting: GOLD, selected: INK, target: RED };
const LONGEST_LABEL = 18;
const shapes = new Map<string, Path2D>();

function circle(
  context: Context,
  x: number,
  y: number,
  radius: number,
  fillStyle: string | undefined,
  strokeStyle: string,
  lineWidth: number,
): void {
  Object.assign(context, { fillStyle, strokeStyle, lineWidth }).beginPath();
  context.arc(x, y, radius, 0, Math.PI * 2);
  if (fillStyle) context.fill();
  context.stroke();
}

export function paintDisc(context: Context, x: number, y: number, radius: number, icon: string, color: string, iconColor = '#fff'): void {
  if (!shapes.has(icon)) shapes.set(icon, new Path2D(iconPath(icon)));
  circle(context, x, y, radius, color, css(INK), radius / 12);
  context.save();
  context.translate(x - radius * 0.67, y - radius * 0.67);
  context.scale((radius * 1.34) / 512, (radius * 1.34) / 512);
  context.fillStyle = iconColor;
  context.fill(shapes.get(icon) as Path2D);
  context.restore();
}

function paintPortrait(context: Context, radius: number, bitmap: ImageBitmap, color: string): void {
  context.save();
  context.clip(new Path2D(`M${-radius} 0a${radius} ${radius} 0 1 0 0-.01`));
  context.drawImage(bitmap, -radius, -radius, radius * 2, radius * 2);
  context.restore();
  circle(context, 0, 0, radius - 1, undefined, color, 4);
}

/** With a pale edge, which reads on any ground. Long text is squeezed, so that the names of a crowd do not run together. */
function write(context: Context, text: string, x: number, y: number, font: string, fillStyle: string, room: number): void {
  Object.assign(context, { font: `${font} "Alegreya Sans", sans-serif`, fillStyle, strokeStyle: css(PARCHMENT), lineWidth: 3.5 });
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
  const width = Math.min(CELL + 2 * MARGIN - 4, Math.max(room, context.measureText(text).width * 0.7));
  context.strokeText(text, x, y, width);
  context.fillText(text, x, y, width);
}

export function paintToken(context: Context, token: TokenPicture): void {
  const { name, suffix = '', icon, portrait, size, hidden, down, spent, ring, badge, caption, marks, pips: [filled, all] = [0, 0] } = token;
  const radius = (size * CELL) / 2 - 5;
  const color = down ? '#6f6a60' : token.color;
  context.globalAlpha = down || hidden || spent ? 0.55 : 1;
  if (portrait) paintPortrait(context, radius, portrait.bitmap, color);
  else paintDisc(context, 0, 0, radius, icon, color);
  context.globalAlpha = 1;

  if (ring) circle(context, 0, 0, radius + (ring === 'acting' ? 3 : 5), undefined, css(RINGS[ring]), ring === 'acting' ? 5 : 2.5);
  for (let pip = 0; pip < all; pip++) {
    const angle = -Math.PI * 0.56 + (pip * Math.min(9, 76 / all)) / radius;
    circle(
      context,
      Math.cos(angle) * radius,
      Math.sin(angle) * radius,
      all > 9 ? 2.8 : 3.8,
      pip < filled ? '#fff' : css(INK),
      css(INK),
      1.2,
    );
  }
  if (badge) {
    circle(context, radius * 0.78, -radius * 0.78, 11, css(PARCHMENT), css(INK), 1.2);
    write(context, badge, radius * 0.78, -radius * 0.78, `700 ${badge.length > 2 ? 11 : 15}px`, css(INK), 16);
  }
  for (const [index, mark] of marks.slice(0, 4).entries()) {
    const angle = Math.PI * 1.25 - index * 0.7;
    paintDisc(context, Math.cos(angle) * radius, Math.sin(angle) * radius, 10, mark, css(PARCHMENT), css(INK));
  }
  const letters = [...name];
  const label = letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join('')}…` : name;
  write(context, label + suffix, 0, radius + 11, '700 14px', down || spent ? '#6b6456' : css(INK), (size + (suffix ? 0.3 : 0.08)) * CELL);
  if (caption) write(context, caption, 0, radius + 25, '400 13px', '#4a4438', 2 * CELL);
}
