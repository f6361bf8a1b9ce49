import { readFileSync } from 'node:fs';
import type { Plugin, UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { appChunks } from './scripts/build/app-chunks.ts';
import { inlineEntry } from './scripts/build/inline-entry.ts';
import { minifyTemplates } from './scripts/build/minify-templates.ts';
import { privateHammer } from './scripts/build/private-hammer.ts';
import { squeeze } from './scripts/build/squeeze.ts';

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

const app: UserConfig = {
  base: './',
  plugins: [
    privateHammer,
    minifyTemplates,
    inlineEntry,
    rootManifest,
    showFailure,
    VitePWA({
      manifest: false,
      injectRegister: false,
      registerType: 'prompt',
      workbox: {
        globPatterns: ['**/*.{html,js,css,png,svg,webmanifest}', 'boards/*'],
        globIgnores: ['screenshots/**', 'pacman-game.js', 'embed.html', 'embed/**'],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
  build: {
    target: 'es2022',
    license: { fileName: 'licences.txt' },
    rolldownOptions: {
      output: { codeSplitting: appChunks },
      // These advise on automatic splitting, which `appChunks` replaces.
      checks: { ineffectiveDynamicImport: false, ineffectiveChunkOptimization: false },
    },
  },
};

/** The package's two module entries, which share one copy of the engine. Its users minify it. */
const lib: UserConfig = {
  publicDir: false,
  plugins: [privateHammer, minifyTemplates],
  build: {
    target: 'es2022',
    outDir: 'lib',
    minify: false,
    lib: { entry: { index: 'src/index.ts', engine: 'src/engine/index.ts' }, formats: ['es'] },
    rolldownOptions: { external: /^lit(\/|$)/, output: { chunkFileNames: 'shared.js' } },
  },
};

/** The one file for a script tag. */
const script: UserConfig = {
  publicDir: false,
  plugins: [privateHammer, minifyTemplates, squeeze],
  build: {
    target: 'es2022',
    emptyOutDir: false,
    // Vite wants a name, but an entry without exports defines none.
    lib: { entry: 'src/embed.ts', formats: ['iife'], name: 'unused', fileName: () => 'pacman-game.js' },
  },
};

/** Built apart, so that it has no say in how the app is cut into chunks. */
const embedPage: UserConfig = {
  base: './',
  publicDir: false,
  plugins: [minifyTemplates],
  build: {
    target: 'es2022',
    emptyOutDir: false,
    assetsDir: 'embed',
    modulePreload: false,
    rolldownOptions: { input: 'embed.html' },
  },
};

const BY_MODE: Record<string, UserConfig> = { lib, script, 'embed-page': embedPage };

export default defineConfig(({ mode }) => ({
  ...(BY_MODE[mode] ?? app),
  test: { include: ['tests/**/*.test.ts'], testTimeout: 60_000 },
}));
