import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import gameIcons from '@iconify-json/game-icons/icons.json' with { type: 'json' };
import { defineConfig, type Plugin } from 'vite';
import { GLYPHS } from './client/ui/glyphs.ts';
import { ICONS } from './shared/content/icons.ts';

const here = (path: string): string => resolve(import.meta.dirname, path);

/** Bundles only the icons that are used, each as its one SVG path. */
function icons(): Plugin {
  const pathOf = (name: string): string => {
    const path = /\bd="([^"]+)"/.exec((gameIcons.icons as Record<string, { body: string }>)[name]?.body ?? '')?.[1];
    if (!path) throw new Error(`There is no icon called ${name}`);
    return path;
  };
  const paths = (): object => Object.fromEntries([...ICONS, ...Object.values(GLYPHS)].map((name) => [name, pathOf(name)]));
  return {
    name: 'icons',
    resolveId: (id) => (id === 'virtual:icons' ? `\0${id}` : undefined),
    load: (id) => (id === '\0virtual:icons' ? `export default ${JSON.stringify(paths())}` : undefined),
  };
}

/** Compressed once here, so that serving a page costs a table nothing. Browsers take only gzip over plain HTTP. */
function precompress(): Plugin {
  return {
    name: 'precompress',
    writeBundle({ dir = '' }, bundle) {
      for (const file of Object.keys(bundle).filter((name) => /\.(js|css|svg)$/.test(name))) {
        const bytes = readFileSync(join(dir, file));
        writeFileSync(join(dir, `${file}.br`), brotliCompressSync(bytes));
        writeFileSync(join(dir, `${file}.gz`), gzipSync(bytes, { level: 9 }));
      }
    },
  };
}

export default defineConfig(({ isSsrBuild }) =>
  isSsrBuild
    ? {
        logLevel: 'warn',
        build: { outDir: here('dist/server'), target: 'node20', rolldownOptions: { input: here('server/cli.ts') } },
      }
    : {
        root: here('client'),
        // Relative addresses let one build serve under any subpath.
        base: './',
        logLevel: 'warn',
        plugins: [icons(), precompress()],
        worker: { format: 'es' },
        build: {
          outDir: here('dist/client'),
          emptyOutDir: true,
          assetsInlineLimit: 0,
          chunkSizeWarningLimit: 1600,
          rolldownOptions: { checks: { pluginTimings: false }, input: [here('client/index.html'), here('client/table.html')] },
        },
      },
);
