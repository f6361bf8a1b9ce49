// The tests that are too slow, or need too much, for `npm test`.
import { defineConfig } from '@playwright/test';
import everyday from '../../playwright.config.ts';

export default defineConfig({
  ...everyday,
  projects: undefined,
  testDir: '..',
  testMatch: '**/*.slow.ts',
  outputDir: '../../test-results',
  workers: 2,
  timeout: 300_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
});
