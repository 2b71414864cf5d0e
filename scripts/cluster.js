import { buildIfNeeded, installIfNeeded, run } from './setup.js';

installIfNeeded();
buildIfNeeded();
run('npx vitest run --config vitest.cluster.config.ts');
