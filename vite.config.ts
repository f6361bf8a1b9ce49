import { readFileSync } from 'node:fs';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type Plugin } from 'vitest/config';

const fileName = 'manifest.webmanifest';
const rootManifest: Plugin = {
  name: 'root-manifest',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName, source: readFileSync(new URL(fileName, import.meta.url)) });
  },
};

export default defineConfig({
  base: './',
  plugins: [
    rootManifest,
    VitePWA({
      manifest: false,
      injectRegister: false,
      registerType: 'prompt',
      workbox: {
        globPatterns: ['**/*.{html,js,css,png,svg,webmanifest}', 'boards/*'],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
  test: { include: ['tests/**/*.test.ts'], testTimeout: 60_000 },
});
