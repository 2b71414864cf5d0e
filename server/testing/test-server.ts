import { type ChildProcess, fork } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Links } from '../../shared/protocol.ts';

export interface TestTable {
  id: string;
  links: Links;
  keys: Links;
}

export const keyOf = (link: string): string => new URL(link).hash.slice(1);

/** A real server in a process of its own, on loopback, with a data folder of its own. */
export class TestServer {
  readonly dataDir = mkdtempSync(join(tmpdir(), 'longreach-'));
  port = 0;
  /** All that it has printed and logged. */
  output = '';
  child!: ChildProcess;

  constructor(readonly env: Record<string, string> = {}) {}

  static async start(env?: Record<string, string>): Promise<TestServer> {
    return new TestServer(env).start();
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}/`;
  }

  /** Started again, it keeps its port and its data. */
  async start(): Promise<this> {
    const env = { PATH: process.env.PATH, PORT: `${this.port}`, DATA_DIR: this.dataDir, ...this.env };
    this.child = fork(new URL('scripted-server.ts', import.meta.url), { execArgv: ['--import', 'tsx'], env, silent: true });
    for (const stream of [this.child.stdout, this.child.stderr]) stream?.on('data', (text) => (this.output += text));
    this.port = await this.told('port');
    return this;
  }

  /** Sets the next rolls. It fails if any of the last were left over. */
  async script(...rolls: number[]): Promise<void> {
    this.child.send(rolls);
    const unused = await this.told('unused');
    if (unused.length > 0) throw new Error(`These rolls were scripted and never rolled: ${unused}`);
  }

  private async told(field: string) {
    for await (const [message] of on(this.child, 'message', { close: ['close'] })) if (field in message) return message[field];
    throw new Error(`The server has stopped:\n${this.output}`);
  }

  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    if (!this.child || this.child.exitCode !== null || this.child.signalCode !== null) return;
    this.child.kill(signal);
    await once(this.child, 'close');
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.dataDir, { recursive: true, force: true });
  }

  fetch(path: string, { key, body, method = 'POST' }: { key?: string; body?: unknown; method?: string } = {}): Promise<Response> {
    const raw = body instanceof Uint8Array;
    const headers = {
      'Content-Type': raw ? 'application/octet-stream' : 'application/json',
      ...(key && { Authorization: `Bearer ${key}` }),
    };
    return fetch(this.url + path, { method, headers, body: (raw || body === undefined ? body : JSON.stringify(body)) as BodyInit });
  }

  async openTable(body: object): Promise<TestTable> {
    const response = await this.fetch('api/tables', { body, key: this.env.HOST_KEY });
    if (!response.ok) throw new Error(await response.text());
    const { id, links } = await response.json();
    return { id, links, keys: { gm: keyOf(links.gm), player: keyOf(links.player), spectator: keyOf(links.spectator) } };
  }
}
