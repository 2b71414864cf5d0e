import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inBench } from '../child.ts';
import { rounded, show } from '../figures.ts';
import type { Measure } from './measure.ts';

const CLIENT = inBench('../../dist/client');
/** What a page or a script loads at once. Styles are not followed, which leaves out the fonts. */
const LINK = /(?:src=|href=|from ?|import ?)["'`](\.\/[\w./-]+\.(?:js|css|svg))["'`]/g;

function withAllTheyLoad(files: string[]): string[] {
  const found = new Set(files);
  for (const file of found) for (const [, link = ''] of readFileSync(file, 'utf8').matchAll(LINK)) found.add(join(dirname(file), link));
  return [...found];
}

/** As served: a file with no compressed copy counts in full. */
const kilobytes = (files: string[], ending: string): number =>
  files.reduce((sum, file) => sum + statSync(existsSync(file + ending) ? file + ending : file).size, 0) / 1000;

function showWeight(label: string, most: number, ...entries: string[]): number {
  const files = withAllTheyLoad(entries.map((entry) => join(CLIENT, entry)));
  return show(
    label,
    [kilobytes(files, '.br')],
    'kB',
    `under ${most}; ${rounded(kilobytes(files, '.gz'))} kB with gzip; ${files.length} files`,
  );
}

export const weight: Measure = async () => {
  console.log('\nPages with Brotli, fonts and map aside');
  // The table's page imports the board later, so no link leads to it.
  const board = readdirSync(join(CLIENT, 'assets')).filter((name) => /^board-.*\.js$/.test(name));
  if (board.length === 0) throw new Error("The board's script is not in dist/client/assets.");
  return {
    homeKilobytes: showWeight('Home', 50, 'index.html'),
    boardKilobytes: showWeight('A playable board', 550, 'table.html', ...board.map((name) => `assets/${name}`)),
  };
};
