import type Phaser from 'phaser';
import { INK, PARCHMENT } from './inks.ts';
import { CELL, type Ground } from './picture.ts';

/** An open floor, with its grid if it has one. */
export function drawFloor(pen: Phaser.GameObjects.Graphics, { width, height, gridded }: Ground): void {
  const [across, down] = [width * CELL, height * CELL];
  pen.fillStyle(0xcfc2a2).fillRoundedRect(-16, -16, across + 32, down + 32, 14);
  pen.fillStyle(PARCHMENT).fillRect(0, 0, across, down);
  if (gridded) {
    pen.lineStyle(1, INK, 0.13);
    for (let x = CELL; x < across; x += CELL) pen.lineBetween(x, 0, x, down);
    for (let y = CELL; y < down; y += CELL) pen.lineBetween(0, y, across, y);
  }
  pen.lineStyle(5, INK).strokeRect(0, 0, across, down);
}
