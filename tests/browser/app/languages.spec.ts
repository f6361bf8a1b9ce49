import { readdirSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { catalogues, translatorFor } from '../../../src/language/translator.ts';
import { pseudo } from '../../support/messages.ts';
import { findClipped } from '../support/clipped.ts';
import { expect, test } from '../support/test.ts';
import { backupOf, button, chooseFile, stored } from './player.ts';
import { tour, TOUR_LINK } from './tour.ts';

const SMALLEST = { width: 320, height: 568 };

const catalogueOf = async (language: string) =>
  ((await import(`../../../src/language/${language}/all.ts`)) as { default: Record<string, string> }).default;

/** Words that are shown or read out, other than those marked as being in a language of their own. */
function findEnglish() {
  const texts: string[] = [];
  (function search(parent: ParentNode) {
    for (const child of parent.childNodes) {
      if (child instanceof Text) texts.push(child.data);
      if (!(child instanceof Element) || child.matches('style, noscript, [lang]')) continue;
      for (const name of ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'])
        texts.push(child.getAttribute(name) ?? '');
      search(child);
      if (child.shadowRoot) search(child.shadowRoot);
    }
  })(document.body);
  return texts.map((text) => text.trim()).filter((text) => /[a-z]{2}/.test(text));
}

const expectUnclipped = async (page: Page, screen: string) =>
  expect.soft(await page.evaluate(findClipped), screen).toEqual([]);

test.describe('a long pseudo-language', () => {
  // It stands in for Japanese, whose dates have no Latin letters.
  test.use({ locale: 'ja', viewport: SMALLEST, serviceWorkers: 'block' });

  test('leaves no English on any screen, and nothing clipped', async ({ page, site }) => {
    const texts = Object.keys(await catalogueOf('ja'));
    const catalogue = Object.fromEntries(texts.map((text) => [text, pseudo(text)]));
    const chunk = readdirSync(`${site.root}/assets`).find((name) => /^ja-.*\.js$/.test(name));
    site.routes.set(`assets/${chunk}`, { body: `export default ${JSON.stringify(catalogue)}` });
    await page.goto(site.url + TOUR_LINK);
    const check = async (screen: string) => {
      expect.soft(await page.evaluate(findEnglish), screen).toEqual([]);
      await expectUnclipped(page, screen);
    };
    await tour(page, check, translatorFor('ja', catalogue));
  });
});

test.describe('German, which has the longest words', () => {
  test.use({ locale: 'de', viewport: SMALLEST, serviceWorkers: 'block' });

  test('is clipped on no screen', async ({ page, site }) => {
    catalogues.set('de', await catalogueOf('de'));
    await page.goto(site.url + TOUR_LINK);
    await tour(page, (screen) => expectUnclipped(page, screen), translatorFor('de'));
  });
});

test.describe('on a French device', () => {
  test.use({ locale: 'fr-CA' });

  const languagesLoaded = (page: Page) =>
    page.evaluate(() =>
      performance.getEntriesByType('resource').flatMap(({ name }) => /assets\/(\w\w)-/.exec(name)?.[1] ?? []),
    );

  test('the app loads only French, and keeps another choice over a reload, offline too', async ({
    page,
    site,
  }) => {
    const [french, german] = await Promise.all(['fr', 'de'].map(catalogueOf));
    await page.goto(site.url);
    await expect(button(page, 'Jouer')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'fr-CA');
    await expect(page.getByText(french['Ready to play offline.'])).toBeVisible();
    expect(await languagesLoaded(page)).toEqual(['fr']);

    site.stop();
    await button(page, french.Settings).tap();
    await page.getByRole('combobox', { name: french.Language }).selectOption('Deutsch');
    await expect(page.getByRole('heading', { name: german.Settings })).toBeVisible();
    await button(page, german.Back).tap();
    await expect(button(page, 'Spielen')).toBeVisible();
    await page.reload();
    await button(page, 'Spielen').tap();
    await expect(page.getByText(german['Ready!'])).toBeAttached();
    expect(await languagesLoaded(page)).toEqual(['de']);
  });
});

test('another tab takes on a chosen language when it is returned to', async ({ page, context, site }) => {
  await page.goto(site.url);
  await expect(button(page, 'Play')).toBeVisible();
  const other = await context.newPage();
  await other.goto(`${site.url}#settings`);
  await other.getByRole('combobox', { name: 'Language' }).selectOption('Deutsch');
  await expect.poll(async () => JSON.stringify(await stored(other, 'settings'))).toContain('"de"');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(button(page, 'Spielen')).toBeVisible();
});

test.describe('in German', () => {
  test.use({ locale: 'de-DE' });

  test('an imported namesake is marked in German', async ({ page, site }) => {
    await page.goto(`${site.url}#settings`);
    for (const [id, text] of [
      ['own:1', '#P.#'],
      ['own:2', '#P..#'],
    ]) {
      await chooseFile(page, 'Import', backupOf({ boards: [{ id, name: 'Teich', text, updatedAt: 1 }] }));
      await expect.poll(() => stored(page, 'boards')).toContainEqual(expect.objectContaining({ id }));
      await expect(page.getByText('Hinzugefügt: 1 Spielfeld.')).toBeVisible();
    }
    expect(await stored(page, 'boards')).toMatchObject([{ name: 'Teich' }, { name: 'Teich (importiert)' }]);
  });
});
