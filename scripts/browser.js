import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { succeeds } from './setup.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

function onPath() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

async function playwrights() {
  const path = (await import('playwright')).chromium.executablePath();
  return existsSync(path) ? path : undefined;
}

/** CHROMIUM_PATH, else one on PATH, else one that Playwright has installed. */
export async function findBrowser() {
  const { CHROMIUM_PATH } = process.env;
  if (CHROMIUM_PATH && !existsSync(CHROMIUM_PATH)) throw new Error(`CHROMIUM_PATH is ${CHROMIUM_PATH}, and there is no such file.`);
  return CHROMIUM_PATH || onPath() || (await playwrights());
}

/** Installs one if there is none: Playwright's, or failing that, as root, Debian's. */
export async function requireBrowser() {
  const found = await findBrowser();
  if (found) return found;
  const isRoot = process.getuid?.() === 0;
  console.log('Installing a browser…');
  const downloaded =
    succeeds('npx playwright install --no-shell chromium') && (!isRoot || succeeds('npx playwright install-deps chromium'));
  if (!downloaded && isRoot) succeeds('apt-get update && apt-get install -y chromium', { DEBIAN_FRONTEND: 'noninteractive' });
  const installed = await findBrowser();
  if (!installed) throw new Error('The browser tests need Chrome or Chromium. Install one, or set CHROMIUM_PATH.');
  return installed;
}
