import { css, INK, PARCHMENT } from './inks.ts';
import type { Ground } from './picture.ts';

const TINTS = ['#e8cdbf', '#eddcb8', '#dcdfc1', '#c7dcc3'];

/** The chase track: a column for the pursuers, and one for each space. In squares. */
export function paintTrack(context: CanvasRenderingContext2D, { width, height }: Ground, spaces: string[]): void {
  const box = (color: string, ...rectangle: [number, number, number, number]): void => {
    context.fillStyle = color;
    context.beginPath();
    context.roundRect(...rectangle, 0.18);
    context.fill();
  };
  const column = width / spaces.length;
  box(css(PARCHMENT), -0.2, 0, width + 0.4, height + 0.25);
  for (const [index, space] of spaces.entries()) {
    box(TINTS[index] ?? '', index * column + 0.05, 0.85, column - 0.1, height - 0.85);
    context.save();
    context.translate((index + 0.5) * column, 0.6);
    context.scale(1 / 64, 1 / 64);
    Object.assign(context, { fillStyle: css(INK), font: `700 ${Math.min(25, column * 9.5)}px "Alegreya SC", serif`, textAlign: 'center' });
    context.fillText(space, 0, 0);
    context.restore();
  }
}
