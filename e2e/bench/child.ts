import { type ChildProcess, spawn } from 'node:child_process';
import { on } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ON_SERVER_CORE } from './cores.ts';

export interface Reading {
  /** User and system time of all threads, in µs. */
  cpu: number;
  /** Written to the sockets that it accepted, framing included. */
  bytes: number;
  /** Heap and buffers. */
  memory: number;
}

export interface Program {
  /** What follows `node`. */
  args: string[];
  env?: Record<string, string>;
}

const STOP_MS = 20_000;

export const inBench = (path: string): string => join(import.meta.dirname, path);

const folders: string[] = [];
process.on('exit', () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'longreach-bench-'));
  folders.push(folder);
  return folder;
}

/** A measured process, on the servers' core, with the probe in it. */
export class Child {
  url = '';
  private output = '';
  private last: Reading | undefined;
  private readonly process: ChildProcess;
  private readonly closed: Promise<number | null>;

  constructor({ args, env }: Program) {
    const [command = '', ...rest] = [...ON_SERVER_CORE, process.execPath, '--import', new URL('probe.js', import.meta.url).href, ...args];
    this.process = spawn(command, rest, { env: { PATH: process.env.PATH, ...env }, stdio: ['ignore', 'pipe', 'pipe', 'ipc'] });
    for (const stream of [this.process.stdout, this.process.stderr]) stream?.on('data', (text) => (this.output += text));
    this.process.on('message', ({ reading }: { reading?: Reading }) => (this.last = reading ?? this.last));
    this.closed = new Promise((resolve) => this.process.on('close', resolve));
  }

  /** Runs a server for as long as some work takes. */
  static async serving<T>(program: Program, work: (server: Child) => Promise<T>): Promise<T> {
    const server = new Child(program);
    try {
      server.url = `http://127.0.0.1:${await server.told('port')}/`;
      return await work(server);
    } catch (error) {
      console.error(server.output.slice(-2000));
      throw error;
    } finally {
      await server.stop();
    }
  }

  /** With `collect`, after a full garbage collection. */
  read(collect = false): Promise<Reading> {
    this.process.send({ collect });
    return this.told('reading');
  }

  /** For a program that ends by itself. */
  async finished(): Promise<Reading & { output: string }> {
    if ((await this.closed) !== 0 || !this.last) throw new Error(`A measured program failed:\n${this.output}`);
    return { ...this.last, output: this.output };
  }

  private async stop(): Promise<void> {
    const timer = setTimeout(() => this.process.kill('SIGKILL'), STOP_MS);
    this.process.kill();
    await this.closed;
    clearTimeout(timer);
  }

  private async told(field: string) {
    for await (const [message] of on(this.process, 'message', { close: ['close'] })) if (message[field]) return message[field];
    throw new Error(`The server has stopped:\n${this.output}`);
  }
}
