import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Site } from '../support/server.ts';
import { expect, test } from '../support/test.ts';
import { withHeader } from '../../storage/later-release.ts';
import { button, linkTo, onGame, openClassic, recorded, scoreAndPause, stateOf, until } from './player.ts';

/** Serves a copy of the build in which every asset has a new name, and every other file a new revision. */
async function release(site: Site) {
  const assets = await readdir(join(site.root, 'assets'));
  const pages = (await readdir(site.root)).filter((name) => name.endsWith('.html'));
  const rename = (text: string) =>
    assets.reduce((all, name) => all.replaceAll(name, name.replace('.', '-next.')), text);
  for (const name of [...pages, 'sw.js', ...assets.map((asset) => `assets/${asset}`)]) {
    const body = rename(await readFile(join(site.root, name), 'latin1')).replaceAll('revision:"', '$&next');
    site.routes.set(rename(name), { body: Buffer.from(body, 'latin1') });
  }
}

const runsNext = (page: Page) => page.evaluate(() => document.head.innerHTML.includes('-next.js'));

/** The page reloads by itself, so a look may find it between two documents. */
const expectNext = (page: Page) =>
  expect.poll(() => runsNext(page).catch(() => false), { intervals: [100] }).toBe(true);

const isWaiting = (page: Page) =>
  page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);

const returnToApp = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

async function download(page: Page) {
  await returnToApp(page);
  // A browser downloads a release at low priority, behind any game that is running.
  await expect.poll(() => isWaiting(page), { intervals: [100], timeout: 60_000 }).toBe(true);
}

async function install(page: Page, site: Site) {
  await page.goto(site.url);
  await expect(page.getByText('Ready to play offline.')).toBeVisible();
}

test('a release in mid-game waits for the first screen, then runs offline with everything kept', async ({
  page,
  site,
}) => {
  await install(page, site);
  await button(page, 'Settings').tap();
  await button(page, 'More lives').tap();
  await page.getByLabel('Name of player 1').fill('Ada');
  await button(page, 'Back').tap();
  await openClassic(page, 'Play');
  await until(page, ({ tick }) => tick > 0);
  await scoreAndPause(page);
  await button(page, 'Restart').tap();
  await onGame(page, (element) => void (element.speed = 0.5));

  await release(site);
  await download(page);
  const { tick } = await stateOf(page);
  await until(page, (state) => state.tick > tick + 5);
  const left = await scoreAndPause(page);
  expect([await runsNext(page), await isWaiting(page)]).toEqual([false, true]);

  site.stop();
  await button(page, 'Save and leave').tap();
  await expectNext(page);
  await button(page, 'High scores').tap();
  await expect(page.getByRole('listitem')).toContainText(['Ada']);
  await button(page, 'Back').tap();
  await button(page, 'Settings').tap();
  await expect(page.getByRole('group', { name: 'Lives' })).toContainText('4');
  await button(page, 'Back').tap();
  await page.evaluate(() => {
    addEventListener('pacman-resume', ({ detail }) => (document.title = `from ${detail.tick}`));
  });
  await button(page, 'Continue').tap();
  await expect(page).toHaveTitle(`from ${left.tick}`);
});

test('when another tab applies a release, this one reloads only on reaching the first screen', async ({
  page,
  context,
  site,
}) => {
  await install(page, site);
  await button(page, 'Settings').tap();
  await expect(button(page, 'Export')).toBeVisible();
  await release(site);
  await download(page);

  const other = await context.newPage();
  await other.goto(site.url);
  await expectNext(other);
  await other.close();
  await button(page, 'More lives').tap();
  expect(await runsNext(page)).toBe(false);
  await button(page, 'Back').tap();
  await expectNext(page);
});

test('a release waits for as long as something is held only in memory', async ({ page, site }) => {
  await install(page, site);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await openClassic(page);
  await page.getByRole('radio', { name: 'Two players' }).check();
  await button(page, 'Dismiss').tap();
  await button(page, 'Back').tap();
  await release(site);
  await download(page);
  await button(page, 'Learn').tap();
  await button(page, 'Back').tap();
  await openClassic(page);
  await expect(page.getByRole('radio', { name: 'Two players' })).toBeChecked();
  expect([await runsNext(page), await isWaiting(page)]).toEqual([false, true]);
});

const futureLink = async () =>
  withHeader(await linkTo({ replay: await recorded(400) }), (header) => (header[3] = { tide: 3 }));

test('a later release’s link is refused as that, and Update opens it in the next release', async ({
  page,
  site,
}) => {
  await install(page, site);
  const link = await futureLink();
  await page.goto(`${site.url}?again${link}`);
  await expect(page.getByText('made by a newer version of the game')).toBeVisible();
  await button(page, 'Update').tap();
  await expect(page.getByText('This site has no newer version yet.')).toBeVisible();

  await release(site);
  await button(page, 'Settings').tap();
  await page.addInitScript(() => sessionStorage.setItem('opened', location.hash));
  await button(page, 'Update').tap();
  await expectNext(page);
  expect(await page.evaluate(() => sessionStorage.getItem('opened'))).toBe(link);
});

test('offline, Update says so and stays on offer, for every kind of link', async ({ page, site }) => {
  await install(page, site);
  site.stop();
  for (const address of [
    '#league=1.eJwLCQAAAFUAVQ',
    '#board=9.eJwL',
    '#workshop=9.eJwL',
    '&stage=heron-king',
  ]) {
    await page.goto(`${site.url}?${address.length}${address}`);
    await expect(page.getByText(/newer version of the game/).first()).toBeVisible();
    await button(page, 'Update').tap();
    await expect(page.getByText('The update could not be fetched.')).toBeVisible();
    await expect(button(page, 'Update')).toBeVisible();
  }
});
