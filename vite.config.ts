import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import gameIcons from '@iconify-json/game-icons/icons.json' with { type: 'json' };
import { defineConfig, normalizePath, type Plugin } from 'vite';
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

const PHASER_FLAGS = { CANVAS_RENDERER: true, WEBGL_RENDERER: false, WEBGL_DEBUG: false, FEATURE_SOUND: false };

/** Phaser's own core build, with containers, and without the physics, sound and WebGL that the board never uses. */
function phaserCore(): Plugin {
  const source = join(dirname(createRequire(import.meta.url).resolve('phaser/package.json')), 'src');
  const file = (path: string): string => JSON.stringify(join(source, path));
  const entry = `import ${file('gameobjects/container/ContainerFactory.js')};
    import ${file('gameobjects/container/ContainerCreator.js')};
    export { default } from ${file('phaser-core.js')};`;
  return {
    name: 'phaser-core',
    apply: 'build',
    enforce: 'pre',
    resolveId: (id) => (id === 'phaser' ? '\0phaser' : undefined),
    load: (id) => (id === '\0phaser' ? entry : undefined),
    transform(code, id) {
      if (!id.startsWith(normalizePath(source))) return undefined;
      const flagged = Object.entries(PHASER_FLAGS).reduce((text, [flag, on]) => text.replaceAll(`typeof ${flag}`, `${on}`), code);
      return flagged.replace('global.Phaser = Phaser;', '');
    },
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
        plugins: [icons(), phaserCore(), precompress()],
        // The dev server's scan for dependencies does not read this from tsconfig.json.
        optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: 'preact' } } } },
        worker: { format: 'es' },
        build: {
          outDir: here('dist/client'),
          emptyOutDir: true,
          assetsInlineLimit: 0,
          chunkSizeWarningLimit: 1000,
          rolldownOptions: { checks: { pluginTimings: false }, input: [here('client/index.html'), here('client/table.html')] },
        },
      },
);
