import { chunkOf, EVERY_SQUARE, isMarked } from '../../shared/board/chunks.ts';
import { segmentsIn } from '../../shared/board/pieces.ts';
import { CHUNK, type Chunk, type Door, type Feature, FINE } from '../../shared/engine/scenery.ts';
import type { Area } from './camera.ts';
import { BLUE, css, INK, PARCHMENT } from './inks.ts';
import type { Ground } from './picture.ts';
import type { Tiles } from './tiles.ts';

// Everything here is drawn in squares.

type Context = CanvasRenderingContext2D;

const SECRET = '#8a4fbf';
let hatchTile: OffscreenCanvas | undefined;

/** Short strokes in clumps at odd angles, as a mapper's pen makes for rock. */
function hatching(context: Context): CanvasPattern {
  if (!hatchTile) {
    hatchTile = new OffscreenCanvas(96, 96);
    const pen = hatchTile.getContext('2d') as OffscreenCanvasRenderingContext2D;
    Object.assign(pen, { fillStyle: '#d3c6a6', strokeStyle: '#4a4336', lineWidth: 1.7, lineCap: 'round' });
    pen.fillRect(0, 0, 96, 96);
    for (let clump = 0; clump < 16; clump++) {
      pen.setTransform(1, 0, 0, 1, 12 + (clump % 4) * 24, 12 + Math.floor(clump / 4) * 24);
      pen.rotate(clump * 2.2 + (clump % 3));
      pen.stroke(new Path2D('M-10-6H10M-12 0H12M-10 6H10'));
    }
  }
  const pattern = context.createPattern(hatchTile, 'repeat') as CanvasPattern;
  pattern.setTransform(new DOMMatrix().scale(1 / 96));
  return pattern;
}

function stroke(
  context: Context,
  path: Path2D,
  strokeStyle: string | CanvasPattern,
  lineWidth: number,
  lineCap: CanvasLineCap = 'round',
): void {
  Object.assign(context, { strokeStyle, lineWidth, lineCap, lineJoin: 'round' });
  context.stroke(path);
}

function fill(context: Context, path: Path2D, fillStyle: string): void {
  context.fillStyle = fillStyle;
  context.fill(path);
}

function letter(context: Context, text: string, x: number, y: number, color: string, radius = 0.2): void {
  const disc = new Path2D();
  disc.arc(x, y, radius, 0, 7);
  fill(context, disc, color);
  context.save();
  context.translate(x, y);
  context.scale(1 / 64, 1 / 64);
  Object.assign(context, { fillStyle: '#fff', font: '700 20px "Alegreya Sans"', textAlign: 'center', textBaseline: 'middle' });
  context.fillText(text, 0, 1);
  context.restore();
}

function paintFeature(context: Context, { kind, across, down, ...place }: Feature): void {
  const [x, y] = [place.x / FINE, place.y / FINE];
  const path = new Path2D();
  if (kind === 'water') {
    path.rect(x - 0.5, y - 0.5, 1, 1);
    fill(context, path, '#7fa9bd66');
  } else if (kind === 'column') {
    path.arc(x, y, 0.22, 0, 7);
    fill(context, path, '#fff');
    stroke(context, path, css(INK), 0.07);
  } else if (kind === 'stairs') {
    for (let step = -2; step <= 2; step++) {
      const [along, half] = [step * 0.18, 0.3 - step * 0.06];
      path.moveTo(x + across * along - down * half, y + down * along - across * half);
      path.lineTo(x + across * along + down * half, y + down * along + across * half);
    }
    stroke(context, path, css(INK), 0.05);
  } else letter(context, 'i', x, y, SECRET);
}

function paintDoor(context: Context, { x1, y1, x2, y2, open, locked, secret }: Door): void {
  const at = (share: number): [number, number] => [(x1 + (x2 - x1) * share) / FINE, (y1 + (y2 - y1) * share) / FINE];
  const span = (from: number, to: number): Path2D => new Path2D(`M${at(from)}L${at(to)}`);
  if (open) {
    for (const post of [span(0, 0.1), span(0.9, 1)]) stroke(context, post, css(INK), 0.24, 'butt');
    return;
  }
  stroke(context, span(0, 1), secret ? SECRET : css(INK), 0.27, 'butt');
  if (!secret) stroke(context, span(0.06, 0.94), '#fff', 0.16, 'butt');
  if (secret || locked) letter(context, secret ? 'S' : 'L', ...at(0.5), SECRET);
}

/** The squares in view for which something holds, a run at a time so that no seams show. */
function squaresWhere({ x: left, y: top, width, height }: Area, holds: (x: number, y: number) => boolean): Path2D {
  const path = new Path2D();
  for (let y = top; y < top + height; y++) {
    for (let x = left, from = left; x <= left + width; x++) {
      if (x < left + width && holds(x, y)) continue;
      if (x > from) path.rect(from, y, x - from, 1);
      from = x + 1;
    }
  }
  return path;
}

function gridOver({ x, y, width, height }: Area): Path2D {
  const across = Array.from({ length: width + 1 }, (_, at) => `M${x + at} ${y}v${height}`);
  return new Path2D([...across, ...Array.from({ length: height + 1 }, (_, at) => `M${x} ${y + at}h${width}`)].join(''));
}

export function paintMap(context: Context, ground: Ground, tiles: Tiles, view: Area, pixelsPerSquare: number): void {
  const { picture, dug, fogged, seesAll } = ground;
  const [left, top] = [Math.max(0, Math.floor(view.x) - 1), Math.max(0, Math.floor(view.y) - 1)];
  const [right, bottom] = [
    Math.min(ground.width, Math.ceil(view.x + view.width) + 1),
    Math.min(ground.height, Math.ceil(view.y + view.height) + 1),
  ];
  const area = { x: left, y: top, width: Math.max(0, right - left), height: Math.max(0, bottom - top) };
  const chunks = new Map(ground.chunks.map((chunk) => [chunk.row * 100 + chunk.column, chunk]));
  const chunkAt = (x: number, y: number): Chunk | undefined => chunks.get(chunkOf(y) * 100 + chunkOf(x));
  const explored = (x: number, y: number): boolean => !fogged || isMarked(chunkAt(x, y), 'explored', x, y);
  const isFloor = (x: number, y: number): boolean => (seesAll || explored(x, y)) && (!dug || isMarked(chunkAt(x, y), 'floor', x, y));
  const floor = squaresWhere(area, isFloor);

  const walls = new Path2D();
  if (!dug && !picture && (seesAll || !fogged)) walls.rect(0, 0, ground.width, ground.height);
  for (const { x1, y1, x2, y2 } of ground.chunks.flatMap((chunk) => segmentsIn(chunk.walls))) {
    walls.moveTo(x1 / FINE, y1 / FINE);
    walls.lineTo(x2 / FINE, y2 / FINE);
  }
  if (!picture) stroke(context, walls, hatching(context), 0.8);

  context.save();
  context.clip(floor);
  fill(context, floor, picture ? '#2b2823' : css(PARCHMENT));
  for (let row = chunkOf(top); picture && row * CHUNK < bottom; row++) {
    for (let column = chunkOf(left); column * CHUNK < right; column++) {
      const known = seesAll || !fogged ? EVERY_SQUARE : chunks.get(row * 100 + column)?.explored;
      const tile = known && tiles.get(picture, column, row, known, pixelsPerSquare);
      // A hair over, so that no seam shows between tiles.
      if (tile) context.drawImage(tile, column * CHUNK, row * CHUNK, CHUNK + 1 / pixelsPerSquare, CHUNK + 1 / pixelsPerSquare);
    }
  }
  tiles.sweep();
  if (ground.gridded) stroke(context, gridOver(area), '#26231f22', 0.018);
  context.restore();

  for (const feature of ground.features) paintFeature(context, feature);
  if (!picture || seesAll) stroke(context, walls, picture ? '#e0a93bcc' : css(INK), picture ? 0.06 : 0.11);
  const lit = ground.lit && new Set(ground.lit);
  if (lit)
    fill(
      context,
      squaresWhere(area, (x, y) => isFloor(x, y) && explored(x, y) && !lit.has(y * ground.width + x)),
      '#1b1a1738',
    );
  if (fogged && seesAll)
    fill(
      context,
      squaresWhere(area, (x, y) => isFloor(x, y) && !explored(x, y)),
      '#1b1a1780',
    );
  if (ground.entrance) letter(context, 'Party', ground.entrance.x + 0.5, ground.entrance.y + 0.5, css(BLUE), 0.48);
  for (const door of ground.doors) paintDoor(context, door);
  for (const { points, color } of ground.drawings)
    stroke(context, new Path2D(`M${points.map((value) => value / FINE).join(' ')}`), color || css(INK), 0.08);
}
