import { type ChildProcess, execFileSync, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';
const NOBODY = 65534;

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

export function program(name: string): string {
  const debian = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).map((version) => join(DEBIAN_POSTGRES, version, 'bin')) : [];
  const found = [...debian, ...(process.env.PATH ?? '').split(':')].map((folder) => join(folder, name)).find(existsSync);
  if (!found) throw new Error(`The cluster tests need ${name}. On Debian: apt-get install redis-server postgresql caddy`);
  return found;
}

/** A program on a loopback port, with a temporary folder. Started again, it keeps both. */
export class Daemon {
  child: ChildProcess | undefined;

  constructor(
    readonly url: string,
    private readonly command: [string, ...string[]],
    private readonly ready: RegExp,
    private readonly options: SpawnOptions & { cwd: string },
  ) {}

  start(): Promise<this> {
    const [name, ...args] = this.command;
    const child = spawn(program(name), args, this.options);
    this.child = child;
    let output = '';
    return new Promise((resolve, reject) => {
      const hear = (text: Buffer) => {
        output += text;
        if (this.ready.test(output)) resolve(this);
      };
      child.stdout?.on('data', hear);
      child.stderr?.on('data', hear);
      child.on('error', reject).on('close', () => reject(new Error(`${name} has stopped:\n${output}`)));
    });
  }

  /** SIGQUIT is PostgreSQL's crash: it ends at once, with its children, and recovers from its log. */
  async kill(): Promise<void> {
    const { child } = this;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    child.kill(this.command[0] === 'postgres' ? 'SIGQUIT' : 'SIGKILL');
    await once(child, 'close');
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.options.cwd, { recursive: true, force: true });
  }
}

const folder = (): string => mkdtempSync(join(tmpdir(), 'longreach-'));

export async function startRedis(): Promise<Daemon> {
  const port = `${await freePort()}`;
  const args = ['--bind', '127.0.0.1', '--port', port, '--save', '', '--requirepass', 'redis-secret'];
  return new Daemon(`redis://:redis-secret@127.0.0.1:${port}`, ['redis-server', ...args], /Ready to accept/, { cwd: folder() }).start();
}

export async function startPostgres(): Promise<Daemon> {
  const [port, cwd] = [`${await freePort()}`, folder()];
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(cwd, NOBODY, NOBODY);
  const options = { cwd, env: { LC_ALL: 'C' }, ...user };
  execFileSync(program('initdb'), ['-D', 'db', '-U', 'longreach', '-A', 'trust', '-E', 'UTF8', '--no-sync'], options);
  const url = `postgres://longreach:postgres-secret@127.0.0.1:${port}/postgres`;
  return new Daemon(url, ['postgres', '-D', 'db', '-h', '127.0.0.1', '-p', port, '-k', ''], /ready to accept conn/, options).start();
}

/** From the project's own Caddyfile, which is only told to keep to loopback. */
export function startCaddy(port: number, [first, second]: number[]): Promise<Daemon> {
  const cwd = folder();
  const caddyfile = fileURLToPath(new URL('../../Caddyfile', import.meta.url));
  const env = { HOME: cwd, BIND: '127.0.0.1', SITE: `:${port}`, GAME1: `127.0.0.1:${first}`, GAME2: `127.0.0.1:${second}` };
  return new Daemon(`http://127.0.0.1:${port}/`, ['caddy', 'run', '--config', caddyfile], /serving initial/, { cwd, env }).start();
}
