import { installIfNeeded, run } from './setup.js';

installIfNeeded();
run('npx tsx watch --clear-screen=false --exclude "node_modules/**" scripts/dev-server.ts');
