import { BadInput } from '../bad-input.ts';
import { checkSize, MAP_LIMITS, nameFromFile, type Placement, type ReadMap, SLIVER, squaresIn } from './scene.ts';

export interface Pixels {
  width: number;
  height: number;
}

export interface MapOptions {
  fileName: string;
  /** How many squares a plain picture is across. */
  columns?: number;
  /** The size and corner of any one square of a plain picture, in its pixels once upright. It outranks `columns`. */
  grid?: { cell: number; left: number; top: number };
}

const USUAL_CELL = 70;

const byCell = ({ width, height }: Pixels, cell: number): Placement => ({ left: 0, top: 0, width: width / cell, height: height / cell });

function byGrid(pixels: Pixels, { cell, left, top }: NonNullable<MapOptions['grid']>): Placement {
  if (![cell, left, top].every(Number.isFinite) || cell < 1) throw new BadInput('A square of the grid must be at least one pixel wide.');
  // The part of a square before the first line gets a square of its own, unless it is a sliver.
  const start = (line: number): number => {
    const before = line / cell - Math.floor(line / cell);
    return before > SLIVER ? 1 - before : -before;
  };
  return { ...byCell(pixels, cell), left: start(left), top: start(top) };
}

function byColumns(pixels: Pixels, columns: number): Placement {
  if (!(columns > 0 && Number.isFinite(columns))) throw new BadInput('The number of columns must be above zero.');
  return byCell(pixels, pixels.width / columns);
}

/** A size in the name counts only if it gives square squares, either way round, and is not the size in pixels. */
function byName(pixels: Pixels, fileName: string): Placement | undefined {
  const name = (fileName.split(/[\\/]/).pop() ?? '').slice(0, 255);
  for (const [, first, second] of name.matchAll(/(\d+)[ _]?[x×][ _]?(\d+)/gi)) {
    const [a, b] = [Number(first), Number(second)];
    if (Math.min(a, b) < MAP_LIMITS.leastSide || Math.max(a, b) > MAP_LIMITS.side) continue;
    for (const [width, height] of [
      [a, b],
      [b, a],
    ] as const) {
      const [across, down] = [pixels.width / width, pixels.height / height];
      if (across >= 4 && Math.abs(across / down - 1) < 0.02) return { left: 0, top: 0, width, height };
    }
  }
  return undefined;
}

/** A plain picture, of which only the size is known. */
export function readPicture(pixels: Pixels, { fileName, columns, grid }: MapOptions): ReadMap & { needsGrid: boolean } {
  const given = grid ? byGrid(pixels, grid) : columns === undefined ? undefined : byColumns(pixels, columns);
  const named = given ? undefined : byName(pixels, fileName);
  const guess = Math.min(USUAL_CELL, Math.max(1, Math.floor(Math.min(pixels.width, pixels.height) / MAP_LIMITS.leastSide)));
  const cell = Math.max(guess, Math.ceil(Math.max(pixels.width, pixels.height) / MAP_LIMITS.side));
  const placement = given ?? named ?? byCell(pixels, cell);
  const [width, height] = [squaresIn(placement.left + placement.width), squaresIn(placement.top + placement.height)];
  checkSize(width, height);

  const needsGrid = !given && !named;
  const notices = ['A plain picture has no walls. Draw them, or reveal it by hand.'];
  if (named) notices.unshift(`Took the size, ${width} by ${height} squares, from the file's name.`);
  if (needsGrid)
    notices.unshift(`Guessed ${cell} pixels a square. Give the number of columns, or drag over one square, to line up the grid.`);
  const plan = { name: nameFromFile(fileName), width, height, walls: [], doors: [], features: [], story: '', notices };
  return { plan, secretDoors: 0, placement, needsGrid };
}
