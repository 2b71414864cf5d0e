import { buildIfNeeded, installIfNeeded } from './setup.js';

installIfNeeded();
buildIfNeeded();
await import(new URL('../bin/longreach.js', import.meta.url).href);
