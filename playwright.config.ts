import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.js';

/** What `npm test` has time for: stored data and input, and a test tagged `@quick` for each main job. */
const QUICK = ['storage/{data,frozen}.spec.ts', 'input/*.spec.ts'].map((files) => `**/${files}`);

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '**/*.spec.ts',
  projects: [
    { name: 'quick', testMatch: QUICK },
    { name: 'quick-picks', grep: /@quick/ },
    { name: 'slow', testIgnore: QUICK, grepInvert: /@quick/ },
  ],
  fullyParallel: true,
  forbidOnly: true,
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 412, height: 915 },
    locale: 'en-GB',
    hasTouch: true,
    isMobile: true,
  },
});
