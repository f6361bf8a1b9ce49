import { test as base, expect } from '@playwright/test';
import { serve, type Site } from './server.ts';

/** Playwright's test with a `site` that serves the built app. An uncaught error in the page fails the test. */
export const test = base.extend<{ site: Site }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.stop();
  },
  page: async ({ page }, use) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export { expect };
