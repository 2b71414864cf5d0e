import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const BIN = fileURLToPath(new URL('../../bin/longreach.js', import.meta.url));

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'longreach-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function scratchFile(name: string, content: string | object): string {
  const path = join(scratchFolder(), name);
  writeFileSync(path, typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content));
  return path;
}

/** Runs the built command, as a user does. */
export function longreach(args: string[], env: Record<string, string> = {}): Promise<{ code: number; out: string; error: string }> {
  return new Promise((resolve) => {
    execFile(process.execPath, [BIN, ...args], { env }, (fault, out, error) => resolve({ code: Number(fault?.code ?? 0), out, error }));
  });
}
