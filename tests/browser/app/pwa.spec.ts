import { chromium, devices } from '@playwright/test';
import { launchOptions } from '../../../scripts/browser.js';
import { expectAccessible } from '../support/axe.ts';
import { expect, test } from '../support/test.ts';
import { button, onGame, play, setSpeed, stateOf, until } from './player.ts';

const READY = 'Ready to play offline.';

test('the browser finds the app installable', async ({ site }) => {
  // An ordinary test context counts as incognito, where nothing can be installed.
  const context = await chromium.launchPersistentContext('', launchOptions());
  try {
    const [page] = context.pages();
    await page.goto(site.url);
    await expect(page.getByText(READY)).toBeVisible();
    const devtools = await context.newCDPSession(page);
    expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);
    expect((await devtools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
    // Or copies under different paths would be one app.
    expect((await devtools.send('Page.getAppManifest')).manifest.id).toBe(site.url);
  } finally {
    await context.close();
  }
});

test('after one visit it plays with the server stopped, and never asks another host @quick', async ({
  page,
  context,
  site,
}) => {
  const requests: string[] = [];
  context.on('request', (request) => requests.push(request.url()));
  await page.goto(site.url);
  await expect(page.getByText(READY)).toBeVisible();
  site.stop();

  await page.reload();
  for (const name of ['High scores', 'Settings', 'Learn']) {
    await button(page, name).tap();
    await expect(page.getByRole('heading', { name })).toBeVisible();
    await button(page, 'Back').tap();
  }
  expect(await page.getByText(READY).count()).toBe(0);

  for (const [query, expected] of [
    ['', { rules: 'arcade' }],
    ['?rules=free&seed=1', { rules: 'free', seed: 1 }],
  ] as const) {
    await play(page, site.url + query);
    expect(await onGame(page, (element) => element.game!.recording().options)).toMatchObject(expected);
    const [start] = (await stateOf(page)).players;
    await setSpeed(page, 4);
    await page.keyboard.down('ArrowRight');
    await until(page, ({ players }) => players[0].x > start.x);
    await page.keyboard.up('ArrowRight');
  }
  await page.goto(`${site.url}#settings`);
  await page.getByRole('link', { name: 'Put the game on your site' }).tap();
  await expect(page.getByText('That page needs a connection.')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();

  expect(requests).toContain(`${site.url}boards/lagoon.txt`);
  expect(requests.filter((url) => !url.startsWith(site.url))).toEqual([]);
});

test('every screen and the embed page work under default-src self', async ({ page, site }) => {
  site.headers['content-security-policy'] = "default-src 'self'";
  const violations: string[] = [];
  page.on(
    'console',
    (message) => void (/Content Security Policy/.test(message.text()) && violations.push(message.text())),
  );
  await page.goto(site.url);
  await expect(page.getByText(READY)).toBeVisible();
  for (const screen of ['boards', 'editor', 'scores', 'settings', 'help', 'demo', 'workshop']) {
    await page.goto(`${site.url}#${screen}`);
    await expect(page.locator(`${screen}-screen`).getByRole('button').first()).toBeVisible();
  }
  await play(page, `${site.url}?seed=1`);
  await page.goto(`${site.url}?again#settings`);
  await page.getByRole('link', { name: 'Put the game on your site' }).tap();
  await page.waitForURL('**/embed.html');
  await page.getByLabel('Buttons').fill('#0000ff');
  await page.getByLabel('Buttons').blur();
  await expect(button(page, 'Play')).toHaveCSS('background-color', 'rgb(0, 0, 255)');
  expect(violations).toEqual([]);
});

test('it leaves the caches of other apps alone, and drops old files from its own', async ({ page, site }) => {
  // The name that Workbox gives to the cache of an app further down the same site.
  const names = [`workbox-precache-v2-${site.url}other/`, `workbox-precache-v2-${site.url}`];
  site.routes.set('blank.html', { body: '<!doctype html>' });
  await page.goto(`${site.url}blank.html`);
  await page.evaluate(async (names) => {
    for (const name of names) await (await caches.open(name)).put('old.js', new Response(''));
  }, names);
  await page.goto(site.url);
  await expect(page.getByText(READY)).toBeVisible();
  const hasOldFile = (cacheName: string) =>
    page.evaluate(async (cacheName) => Boolean(await caches.match('old.js', { cacheName })), cacheName);
  await expect.poll(() => Promise.all(names.map(hasOldFile))).toEqual([true, false]);
});

test('the app, unlike the element, mixes with other audio', async ({ page, site }) => {
  await page.addInitScript(() => Object.assign(navigator, { audioSession: { type: 'auto' } }));
  await page.goto(site.url);
  await expect.poll(() => page.evaluate('navigator.audioSession.type')).toBe('ambient');
});

test.describe('the Install button', () => {
  test.use({ serviceWorkers: 'block' });

  test('shows the browser’s prompt, even one offered early, and goes once installed', async ({
    page,
    site,
  }) => {
    await page.addInitScript(() => {
      const offer = () => {
        const prompt = () => Promise.resolve((document.title = 'prompted'));
        dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
      };
      Object.assign(window, { offer });
      addEventListener('DOMContentLoaded', offer);
    });
    await page.goto(site.url);
    await button(page, 'Install').tap();
    await expect(page).toHaveTitle('prompted');
    await expect(button(page, 'Install')).toBeHidden();

    await page.evaluate('offer()');
    await expect(button(page, 'Install')).toBeVisible();
    await page.evaluate(() => dispatchEvent(new Event('appinstalled')));
    await expect(button(page, 'Install')).toBeHidden();
  });

  test.describe('on iOS', () => {
    test.use({ userAgent: devices['iPhone 13'].userAgent });

    test('shows the steps, but not in the installed app', async ({ page, site }) => {
      await page.goto(site.url);
      await button(page, 'Install').tap();
      await expect(page.getByRole('dialog')).toContainText('Add to Home Screen');
      await expectAccessible(page);
      await button(page, 'Got it').tap();
      await expect(button(page, 'Install')).toBeFocused();

      await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
      await page.reload();
      await page.waitForFunction(() => customElements.get('install-steps'));
      await expect(button(page, 'Play')).toBeVisible();
      await expect(button(page, 'Install')).toBeHidden();
    });
  });
});

test('it is cached under Trusted Types too', async ({ page, site }) => {
  site.headers['content-security-policy'] =
    "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html frillwater";
  await page.goto(site.url);
  await expect(page.getByText('Ready to play offline.')).toBeVisible();
  site.stop();
  await page.reload();
  await button(page, 'Play').tap();
  await until(page, ({ stage }) => stage !== null);
});
