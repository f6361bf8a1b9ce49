import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.js';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  forbidOnly: true,
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 412, height: 915 },
    hasTouch: true,
    isMobile: true,
  },
});
