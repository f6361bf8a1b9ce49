import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium, type CDPSession, type Page } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.js';
import { serve, type Site } from '../browser/support/server.ts';

export interface Phone {
  page: Page;
  devtools: CDPSession;
  site: Site;
}

/** A fresh Chromium that poses as a phone, and the built app served with gzip. */
export async function onPhone<T>(use: (phone: Phone) => Promise<T>): Promise<T> {
  const site = await serve();
  for (const name of readdirSync(site.root, { recursive: true, encoding: 'utf8' })) {
    if (!/\.(html|js)$/.test(name)) continue;
    const body = gzipSync(readFileSync(join(site.root, name)));
    site.routes.set(name, { body, headers: { 'content-encoding': 'gzip' } });
  }
  const browser = await chromium.launch(launchOptions());
  try {
    const screen = { viewport: { width: 412, height: 915 }, deviceScaleFactor: 2.625 };
    const context = await browser.newContext({ ...screen, hasTouch: true, isMobile: true });
    const page = await context.newPage();
    return await use({ page, site, devtools: await context.newCDPSession(page) });
  } finally {
    await browser.close();
    site.stop();
  }
}

export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).tap();
