import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '../config.ts';
import { BIN, longreach, scratchFolder } from '../testing/cli.ts';

/** Runs the shipped server until it has printed its link. */
async function started(env: Record<string, string>) {
  const child = spawn(process.execPath, [BIN], { env: { PORT: '0', ...env } });
  onTestFinished(() => void child.kill('SIGKILL'));
  const banner = String((await once(child.stdout, 'data'))[0]);
  const stop = async () => child.kill('SIGTERM') && (await once(child, 'exit'))[0];
  return { banner, stop };
}

test('with no settings it prints a link that serves the home page, and needs no key', async () => {
  const { banner, stop } = await started({ DATA_DIR: scratchFolder() });
  const [link] = /http:\/\/127\.0\.0\.1:\d+\//.exec(banner);
  expect(await (await fetch(link)).text()).toContain('<title>Longreach</title>');
  const response = await fetch(`${link}api/tables`, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: '{}' });
  expect(Object.keys((await response.json()).links)).toEqual(['gm', 'player', 'spectator']);
  expect(await stop()).toBe(0);
});

test('a server that others can reach makes a host key, prints it and keeps it', async () => {
  const env = { DATA_DIR: scratchFolder(), PUBLIC_URL: 'https://club.test/tabletop' };
  const first = await started(env);
  await first.stop();
  expect(first.banner).toMatch(/https:\/\/club\.test\/tabletop\/#host=[A-Za-z]{24}/);
  expect((await started(env)).banner).toBe(first.banner);
});

test('--share listens on every interface, and so does a HOST that is not loopback', () => {
  expect(readConfig({}, true)).toMatchObject({ host: '0.0.0.0', shared: true });
  expect(readConfig({ HOST: '192.0.2.7' }).shared).toBe(true);
  expect(readConfig({ HOST: '', PORT: ' ' })).toMatchObject({ host: '127.0.0.1', port: 2567, shared: false });
});

test('a busy port and a bad setting each get a clear message', async () => {
  const squatter = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void squatter.close());
  await once(squatter, 'listening');
  const { port } = squatter.address();
  const busy = await longreach([], { PORT: `${port}`, DATA_DIR: scratchFolder() });
  expect(busy).toEqual({ code: 1, out: '', error: `Port ${port} is in use. Stop what is using it, or choose another with PORT.\n` });
  expect((await longreach([], { PORT: 'eighty' })).error).toBe('PORT must be a whole number from 0 to 65535.\n');
});
