import { readFile, stat } from 'node:fs/promises';
import { BadInput } from '../../shared/formats/bad-input.ts';

const FAULTS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'This user may not read it.',
};

/** Reads a file and makes something of it. Whatever is wrong is said with the file's name. */
export async function fromFile<T>(path: string, mostBytes: number, read: (bytes: Buffer) => T | Promise<T>): Promise<T> {
  try {
    if ((await stat(path)).size > mostBytes) throw new BadInput(`This is larger than the limit of ${Math.round(mostBytes / 1e6)} MB.`);
    return await read(await readFile(path));
  } catch (error) {
    const fault = error instanceof BadInput ? error.message : FAULTS[(error as NodeJS.ErrnoException).code ?? ''];
    throw fault ? new BadInput(`${path}: ${fault}`) : error;
  }
}

export interface Output {
  json?: boolean;
}

/** With --json, one JSON value and nothing else. */
export function print(output: Output, value: unknown, report: () => string[]): void {
  console.log(
    output.json
      ? JSON.stringify(value)
      : report()
          .join('\n')
          .replace(/[^\P{Cc}\n]/gu, ' '),
  );
}

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
