import type { Page } from '@playwright/test';
import { expect, test } from '../support/test.ts';
import { button, learn, onGame, optionsOf, stored, until } from './player.ts';

test.use({ serviceWorkers: 'block' });

async function gameAt(page: Page, url: string) {
  await page.goto('about:blank');
  await page.goto(url);
  await until(page, ({ tick }) => tick > 0);
  return optionsOf(page);
}

test('Practice shows its seed, and keeps its game through Restart, Back and a reload', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await learn(page, 'Practice');
  await until(page, ({ tick }) => tick > 0);
  const { seed } = (await optionsOf(page))!;
  await expect(page.getByText(`Seed ${seed}`)).toBeVisible();
  await button(page, 'Restart').tap();
  await button(page, 'Harmless').tap();
  await page.getByLabel('Level', { exact: true }).selectOption('5');
  await expect(page).toHaveURL(/level=5/);
  const options = await optionsOf(page);
  expect(options).toMatchObject({ seed, level: 5, collisions: 'harmless' });

  await page.goBack();
  await expect(button(page, 'Resume')).toBeVisible();
  await page.reload();
  await until(page, ({ tick }) => tick > 0);
  expect(await optionsOf(page)).toEqual(options);

  await button(page, 'Options').tap();
  await expect(page.getByLabel('Seed')).toHaveValue(String(seed));
  await page.getByLabel('Seed').fill('12');
  await button(page, 'Start').tap();
  await expect(page.getByText('Seed 12')).toBeVisible();
  await button(page, 'Leave').tap();
  await expect(button(page, 'Practice')).toBeVisible();
});

test('what its address leaves out takes the defaults, and only the speed is the reader’s', async ({
  page,
  site,
}) => {
  const url = `${site.url}#practice=board=classic&seed=3`;
  const usual = await gameAt(page, url);
  const settings = { rules: 'free', ghosts: 2, lives: 5, hunter: true, speed: 0.75 };
  for (const entry of Object.entries(settings)) await stored(page, 'settings', entry);
  expect(await gameAt(page, url)).toEqual(usual);
  expect(await onGame(page, ({ speed }) => speed)).toBe(0.75);
  await button(page, 'Leave').tap();
  await expect(button(page, 'Play')).toBeVisible();
});

test('a board without a name goes in the address, and in a copied link', async ({ page, site }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const options = await gameAt(page, `${site.url}#practice=board=daily`);
  await expect(page).toHaveURL(/&maze=/);
  expect(page.url()).not.toContain('daily');
  const shared = await gameAt(page, page.url());
  const withoutName = (text = '') => text.replace(/^name:.*\n/m, '');
  expect({ ...shared, board: withoutName(shared?.board) }).toEqual({
    ...options,
    board: withoutName(options?.board),
  });

  await button(page, 'Options').tap();
  await button(page, 'Copy link').tap();
  await expect(page.getByText('Link copied.')).toBeVisible();
  expect(await gameAt(page, await page.evaluate(() => navigator.clipboard.readText()))).toEqual(shared);
});

test('a slip in its address is told, and a cut-off board is refused', async ({ page, site }) => {
  await gameAt(page, `${site.url}#practice=lives=0`);
  await expect(page.getByText('In this link')).toBeVisible();
  await page.goto(`${site.url}#practice=maze=eJxLK8rM`);
  await expect(page.getByText('cut off or has been altered')).toBeVisible();
});
