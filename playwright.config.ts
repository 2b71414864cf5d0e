import { defineConfig } from 'playwright/test';
import { findBrowser } from './scripts/browser.js';

/** A name that is not localhost, so that pages run without the powers of a secure context. */
export const REMOTE_HOST = 'table.test';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.e2e.ts',
  workers: 1,
  reporter: 'list',
  forbidOnly: true,
  // Bounds for a hung test on a slow machine. No test waits on the clock.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1280, height: 760 },
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: await findBrowser(),
      args: [
        `--host-resolver-rules=MAP ${REMOTE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
        '--no-proxy-server',
        '--disable-gpu',
      ],
    },
  },
});
