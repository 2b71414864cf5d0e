import { requireBrowser } from './browser.js';
import { buildIfNeeded, installIfNeeded, run } from './setup.js';

installIfNeeded();
buildIfNeeded();
const CHROMIUM_PATH = await requireBrowser().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
run('npx vitest run');
run('npx playwright test', { CHROMIUM_PATH });
