import { type Block, type Fields, VALUE_LENGTH } from './fields.ts';
import { keyOf, OTHER_LABEL } from './labels.ts';
import { hasWords, oneLine, plainText } from './tidy.ts';

/** Markdown, a spreadsheet's tabs, columns lined up with spaces, and a spreadsheet's semicolons or commas. */
const DIVIDERS = [/\|/, /\t/, / {2,}/, /;(?=(?:[^"]*"[^"]*")*[^"]*$)/, /,(?=(?:[^"]*"[^"]*")*[^"]*$)/];
/** A longer line is running text. */
const ROW_LENGTH = 1000;

const tidy = (cell: string): string => oneLine(plainText(cell));
const isRule = (line: string): boolean => line.includes('-') && /^[\s|:+-]*$/.test(line);

function cellsOf(line: string | undefined, divider: RegExp): string[] {
  if (line === undefined || line.length > ROW_LENGTH) return [];
  const inside = line.replace(/^ *\||\|\s*$/g, '');
  return inside.split(divider).map((cell) => cell.trim().replace(/^"(.*)"$/, (_all, text: string) => text.replaceAll('""', '"')));
}

function namesFields(labels: string[]): boolean {
  const keys = labels.map((label) => keyOf(tidy(label)));
  return new Set(keys.filter(Boolean)).size >= 2 && keys.some((key) => key === 'hd' || key === 'hp' || key === 'ac');
}

function blockOf(original: string, labels: string[], cells: string[]): Block {
  const fields: Fields = {};
  for (const [index, label] of labels.map(tidy).entries()) {
    const [key, value] = [keyOf(label), tidy(cells[index] ?? '').slice(0, VALUE_LENGTH)];
    if (key && value) fields[key] ??= { label, value };
  }
  const named = labels.findIndex((label) => /^(?:name|monster|creature|type)s?:?$/i.test(tidy(label)));
  const unlabelled = labels.findIndex(
    (label, index) => !keyOf(tidy(label)) && /\p{L}{2}/u.test(cells[index] ?? '') && !OTHER_LABEL.test(label),
  );
  const notes = cells.flatMap((cell, index) => (hasWords(cell) ? [`${tidy(labels[index] ?? '').replace(/:$/, '')} ${cell}`.trim()] : []));
  return { original, lead: cells[named < 0 ? unlabelled : named] ?? '', fields, assumptions: [], notes: notes.join('; ') };
}

interface Table {
  found: Block[];
  /** The line after it. */
  end: number;
}

/** A header of labels, then a monster to a row. */
function byRows(lines: string[], start: number, divider: RegExp): Table | undefined {
  const labels = cellsOf(lines[start], divider);
  if (!namesFields(labels) || labels.some((label) => /^[^\p{L}]*\d/u.test(label))) return undefined;
  const found: Block[] = [];
  let [header, end] = [lines[start] ?? '', start + 1];
  if (isRule(lines[end] ?? '') && (lines[end] ?? '').length <= ROW_LENGTH) header += `\n${lines[end++]}`;
  for (; end < lines.length; end++) {
    const line = lines[end] ?? '';
    if (line.trim() === '') continue;
    const cells = cellsOf(line, divider);
    // Where cells are missing or extra, no value can be trusted to be under its label.
    const fits = cells.length === labels.length || (cells.length > 1 && cells.length < labels.length && /\||\\t/.test(divider.source));
    const below = lines[end + 1] ?? '';
    const isHeader = (isRule(below) && below.includes('|')) || cells.some((cell) => cell.length > 1 && keyOf(tidy(cell)));
    if (!fits || isHeader) break;
    found.push(blockOf(`${header}\n${line}`, labels, cells));
  }
  return found.length > 0 ? { found, end } : undefined;
}

/** A row of names, then a label to a row and a monster to a column. */
function byColumns(lines: string[], start: number, divider: RegExp): Table | undefined {
  const names = cellsOf(lines[start], divider);
  if (names.length < 2 || names.some((name) => keyOf(tidy(name)) || /^\W*\d/.test(name))) return undefined;
  const rows: string[][] = [];
  let end = isRule(lines[start + 1] ?? '') ? start + 2 : start + 1;
  for (; rows.length < 30; end++) {
    const row = cellsOf(lines[end], divider);
    const label = tidy(row[0] ?? '');
    if (row.length < 3 || row.length !== (rows[0] ?? row).length || /\d/.test(label.replace(/thac0/i, ''))) break;
    if (row.slice(1).some((cell) => keyOf(tidy(cell)))) return undefined;
    rows.push(row);
  }
  const labels = rows.map(([label = '']) => label);
  const columns = (rows[0]?.length ?? 0) - 1;
  if (!namesFields(labels) || names.length < columns || names.length > columns + 1 || columns > 12) return undefined;
  const original = lines.slice(start, end).join('\n');
  const found = names
    .slice(-columns)
    .map((name, index) => blockOf(original, ['Name', ...labels], [name, ...rows.map((row) => row[index + 1] ?? '')]));
  return { found, end };
}

function tableAt(lines: string[], start: number): Table | undefined {
  for (const divider of DIVIDERS) {
    const table = byRows(lines, start, divider) ?? (/^[;,]/.test(divider.source) ? undefined : byColumns(lines, start, divider));
    if (table) return table;
  }
  return undefined;
}

/** The monsters of each table, and the running text between tables, in order. */
export function tablesIn(text: string): (Block | string)[] {
  const lines = text.split('\n');
  const parts: (Block | string)[][] = [];
  let taken = 0;
  for (let start = 0; start < lines.length; start++) {
    const table = start >= taken && hasWords(lines[start] ?? '') ? tableAt(lines, start) : undefined;
    if (!table) continue;
    parts.push([lines.slice(taken, start).join('\n')], table.found);
    taken = table.end;
  }
  return [...parts.flat(), lines.slice(taken).join('\n')];
}
