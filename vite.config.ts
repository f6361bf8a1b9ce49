import { readFileSync } from 'node:fs';
import type { Plugin, UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { appChunks } from './scripts/build/app-chunks.ts';
import { compileEarly } from './scripts/build/compile-early.ts';
import { fullBanner, shortBanner } from './scripts/build/notices.ts';
import { privateHammer } from './scripts/build/private-hammer.ts';
import { scriptText } from './scripts/build/script-text.ts';
import { siteLicences } from './scripts/build/site-licences.ts';

const OUTPUT = { target: 'es2022', sourcemap: true };

/** The byte-order mark makes a browser read the file as UTF-8, whatever the page or the server says. */
const BYTE_ORDER_MARK = '\uFEFF';

const fileName = 'manifest.webmanifest';
const rootManifest: Plugin = {
  name: 'root-manifest',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName, source: readFileSync(new URL(fileName, import.meta.url)) });
  },
};

/** After a failed build, the PWA plugin throws an error of its own that hides the cause. */
const showFailure: Plugin = {
  name: 'show-failure',
  buildEnd(error) {
    if (error) console.error(error.message);
  },
};

/** What only the site's owner knows: its address, which most messengers want for a link's picture, and its relay. */
const ownersAddresses: Plugin = {
  name: 'owners-addresses',
  transformIndexHtml: {
    order: 'pre',
    handler(html) {
      const folderOf = (address?: string): string | undefined =>
        address && new URL(address).href.replace(/\/?$/, '/');
      return html
        .replace('%SITE_URL%', folderOf(process.env.SITE_URL) || './')
        .replace('%RELAY_URL%', folderOf(process.env.RELAY_URL) ?? '');
    },
  },
};

const app: UserConfig = {
  base: './',
  plugins: [
    privateHammer,
    scriptText,
    compileEarly,
    rootManifest,
    showFailure,
    ownersAddresses,
    siteLicences(),
    VitePWA({
      manifest: false,
      injectRegister: false,
      registerType: 'prompt',
      workbox: {
        globPatterns: ['**/*.{html,js,css,png,svg,woff2,webmanifest}', 'boards/*'],
        // A site owner's files would add a third to what every player downloads.
        globIgnores: [
          'screenshots/**',
          'engine.js',
          'pacman-game.js',
          'pacman-game-lazy.js',
          'embed.html',
          'embed/**',
        ],
        // At a site's root it would delete other apps' caches. Old files leave our own cache without it.
        cleanupOutdatedCaches: false,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
  build: {
    ...OUTPUT,
    // The other builds are already there.
    emptyOutDir: false,
    modulePreload: { polyfill: false },
    // The Workshop's chunk, with its code editor, loads only when opened. scripts/budgets.js holds the real limits.
    chunkSizeWarningLimit: 700,
    rolldownOptions: {
      output: { codeSplitting: appChunks, postBanner: shortBanner },
      // These advise on automatic splitting, which `appChunks` replaces.
      checks: { ineffectiveDynamicImport: false, ineffectiveChunkOptimization: false },
    },
  },
};

/** The package's module entries, which share one copy of the engine. Its users minify it. */
const lib: UserConfig = {
  publicDir: false,
  plugins: [privateHammer],
  build: {
    ...OUTPUT,
    outDir: 'lib',
    minify: false,
    lib: {
      entry: {
        index: 'src/index.ts',
        engine: 'src/engine/index.ts',
        links: 'src/links.ts',
        lazy: 'src/lazy.ts',
        jsx: 'src/jsx.ts',
      },
      formats: ['es'],
    },
    rolldownOptions: {
      external: /^lit(\/|$)/,
      output: {
        chunkFileNames: 'shared-[hash].js',
        postBanner: fullBanner,
      },
    },
  },
};

/** The one file for a script tag. */
const script: UserConfig = {
  publicDir: false,
  plugins: [privateHammer],
  build: {
    ...OUTPUT,
    emptyOutDir: false,
    // Vite wants a name, but an entry without exports defines none.
    lib: { entry: 'src/embed.ts', formats: ['iife'], name: 'unused', fileName: () => 'pacman-game.js' },
    rolldownOptions: { output: { postBanner: (chunk) => BYTE_ORDER_MARK + fullBanner(chunk) } },
  },
};

/** The small file for a script tag, which fetches the one above. */
const lazy: UserConfig = {
  publicDir: false,
  build: {
    ...OUTPUT,
    emptyOutDir: false,
    lib: {
      entry: 'src/lazy/script.ts',
      formats: ['iife'],
      name: 'unused',
      fileName: () => 'pacman-game-lazy.js',
    },
    rolldownOptions: {
      output: { postBanner: (chunk) => BYTE_ORDER_MARK + fullBanner(chunk) },
    },
  },
};

/** The engine as one ES module, for a page without a bundler. */
const engine: UserConfig = {
  publicDir: false,
  build: {
    ...OUTPUT,
    emptyOutDir: false,
    lib: { entry: 'src/engine/index.ts', formats: ['es'], fileName: () => 'engine.js' },
    // In library mode Vite keeps white space, which only a bundler would have a use for.
    rolldownOptions: { output: { minify: true, postBanner: fullBanner } },
  },
};

/** Built apart, so that it has no say in how the app is cut into chunks. It comes first, and empties `dist/`. */
const embedPage: UserConfig = {
  base: './',
  publicDir: false,
  build: {
    ...OUTPUT,
    assetsDir: 'embed',
    modulePreload: false,
    rolldownOptions: { input: 'embed.html', output: { postBanner: fullBanner } },
  },
};

/** The command, beside the package's entries. It finds the app in `dist/`. */
const server: UserConfig = {
  publicDir: false,
  ssr: { noExternal: ['valibot'] },
  build: {
    ...OUTPUT,
    ssr: 'src/server/cli.ts',
    outDir: 'lib',
    emptyOutDir: false,
    rolldownOptions: { output: { postBanner: (chunk) => `#!/usr/bin/env node\n${fullBanner(chunk)}` } },
  },
};

const BY_MODE: Record<string, UserConfig> = { lib, script, lazy, engine, server, 'embed-page': embedPage };

/** These play or generate thousands of games and mazes, or play in real time, and would take `npm test` past five minutes. */
const LONG_TESTS = [
  'autopilot',
  'frenzy',
  'history',
  'properties',
  'timeline',
  'still',
  'journey/aims',
  'journey/journey',
  'objectives',
  'twists',
  'daily',
  'behaviors',
  'seats',
  'tag',
  'board/generate',
  'board/frenzy-mazes',
  'board/robustness',
  'board/featured-maze',
]
  .map((name) => `tests/engine/${name}.test.ts`)
  .concat(
    'tests/rooms/lossy.test.ts',
    'tests/rooms/room.test.ts',
    'tests/rooms/server.test.ts',
    'tests/release/games.test.ts',
    'tests/render/labels.test.ts',
    'tests/storage/two-phones.test.ts',
    'tests/audio/game-sound.test.ts',
    'tests/app/editor/drawing-text.test.ts',
  );

export default defineConfig(({ mode }) => ({
  ...(BY_MODE[mode] ?? app),
  test: {
    testTimeout: 60_000,
    pool: 'threads',
    projects: [
      { extends: true, test: { name: 'quick', include: ['tests/**/*.test.ts'], exclude: LONG_TESTS } },
      { extends: true, test: { name: 'long', include: LONG_TESTS } },
    ],
  },
}));
