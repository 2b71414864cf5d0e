import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'playwright/test';
import { twoRooms } from './support/maps.ts';
import { Person } from './support/person.ts';

// The checkout's own command, unless an installed copy is being tried.
const { INSTALLED_NODE = process.execPath, INSTALLED_COMMAND = join(import.meta.dirname, '../bin/longreach.js') } = process.env;

test('the shipped command, with real dice, serves a playable table', async ({ page }) => {
  const folder = mkdtempSync(join(tmpdir(), 'longreach-'));
  const server = spawn(INSTALLED_NODE, [INSTALLED_COMMAND], { cwd: folder, env: { PORT: '0' }, stdio: ['ignore', 'pipe', 'inherit'] });
  const stopped = once(server, 'exit');
  try {
    const [banner] = await Promise.race([once(server.stdout, 'data'), stopped]);
    const gm = new Person(page);
    await page.goto(/http:\S+/.exec(String(banner))[0]);
    await gm.press('Try a sample fight', 'Start fight', 'Pass');
    await expect(gm.log).toContainText('passes');
    await gm.tab('Scenes');
    await gm.field('Import a map or encounter').setInputFiles(await twoRooms());
    await gm.press('Show it now');
    await expect(gm.log).toContainText('Two rooms');
    await expect(gm.board).toBeVisible();
    expect(gm.faults).toEqual([]);
  } finally {
    server.kill('SIGTERM');
    await stopped;
    rmSync(folder, { recursive: true });
  }
});
