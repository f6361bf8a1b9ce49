import type { Page } from '@playwright/test';
import { openStorage } from '../storage/open.ts';
import type { Dump } from '../storage/page.ts';
import { expect, test } from '../support/test.ts';
import { backupOf, button, chooseFile, onGame, optionsOf, steerOnce, stored, until } from './player.ts';

test.use({ serviceWorkers: 'block', permissions: ['clipboard-read', 'clipboard-write'] });

async function runOut(page: Page) {
  await onGame(page, (element) => {
    element.pause();
    element.step(11_000);
  });
  await until(page, ({ outcome }) => outcome === 'time');
}

test('two play a Frenzy, which has its own table, replay and Beat it, and is what Play then starts', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await button(page, 'Frenzy').tap();
  await page.getByRole('radio', { name: 'Two players' }).check();
  await button(page, 'Play').tap();
  await until(page, ({ players }) => players.length === 2);
  await runOut(page);
  const { seed } = (await optionsOf(page))!;
  await expect(page.getByText('No. 1')).toBeVisible();
  await button(page, 'Menu').tap();
  await expect(button(page, 'Play')).toHaveAccessibleDescription('Frenzy · Two players');
  await button(page, 'High scores').tap();
  await expect(page.getByRole('combobox')).toContainText('2P Frenzy');
  await button(page, 'Watch number 1').tap();
  await button(page, 'Beat it').tap();
  await expect(page.getByRole('slider')).toBeHidden();
  await expect.poll(() => optionsOf(page)).toMatchObject({ objective: 'frenzy', players: 2, seed });
});

test('the Daily is the same whatever the settings, and earns nothing without a move', async ({
  page,
  site,
}) => {
  await page.clock.setFixedTime('2030-03-04T12:00');
  await page.goto(`${site.url}#settings`);
  await chooseFile(
    page,
    'Import',
    backupOf({ settings: { rules: 'free', players: 2, ghosts: 1, collisions: 'off', level: 4 } }),
  );
  await button(page, 'Use the file’s settings').tap();
  await expect.poll(() => stored(page, 'settings')).toContain('free');
  await page.goto(`${site.url}?board=daily`);
  await button(page, 'Play').tap();
  await until(page, () => true);
  const event = {
    objective: 'frenzy',
    rules: 'arcade',
    players: 1,
    ghosts: null,
    collisions: 'normal',
    level: 1,
  };
  expect(await optionsOf(page)).toMatchObject({ ...event, seed: 20300304 });
  await runOut(page);
  await expect(page.getByText('This one earns nothing.')).toBeVisible();
  await button(page, 'Calendar').tap();
  await expect(page.getByRole('table')).toBeVisible();
  expect([await stored(page, 'dailies'), await stored(page, 'scores')]).toEqual([[], []]);

  await button(page, 'Play').tap();
  await until(page, () => true);
  await steerOnce(page);
  await runOut(page);
  await expect(page.getByText('1-day streak')).toBeVisible();
  expect(await stored(page, 'dailies')).toMatchObject([{ day: '2030-03-04', isEvent: true }]);
});

test('the calendar shows each day’s medal, and the result is shared as a line with the link', async ({
  page,
  site,
}) => {
  await page.clock.setFixedTime('2030-03-02T12:00');
  await page.goto(`${site.url}#settings`);
  const dailies = [
    { day: '2030-02-28', score: 900_000, assisted: false },
    { day: '2030-03-01', score: 900_000, assisted: false, isEvent: true },
    { day: '2030-03-02', score: 21_500, assisted: false, isEvent: true },
  ];
  await chooseFile(page, 'Import', backupOf({ dailies }));
  await expect(page.getByText('Added 3 Daily results.')).toBeVisible();
  await button(page, 'Back').tap();
  await expect(button(page, 'Daily')).toHaveAccessibleDescription('Bronze · 3-day streak');
  await button(page, 'Daily').tap();
  await expect(page.getByRole('cell', { name: /^1 Gold/ })).toBeVisible();
  await button(page, 'Month before').tap();
  await expect(page.getByRole('cell', { name: '28 Played' })).toBeVisible();
  await expect(button(page, 'Month before')).toBeDisabled();

  await button(page, 'Share').tap();
  await expect(page.getByText('Result copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `Frillwater Daily of 2 Mar 2030 · 🥉 21,500 · 3-day streak ${site.url}#daily`,
  );
});

test('someone who has played release 1.0 is given their mode, not the first stage', async ({
  page,
  site,
}) => {
  const names = 'settings saves scores replays dailies boards drafts damaged'.split(' ');
  const stores = {
    ...Object.fromEntries(names.map((name) => [name, []])),
    finished: [['a-game', 1_700_000_000_000]],
  };
  const storage = await openStorage(page, site);
  await storage.evaluate((s, stores) => s.loadDump({ version: 1, stores }), stores as Dump['stores']);
  await page.goto(site.url);
  await expect(button(page, 'Play')).toHaveAccessibleDescription('Arcade · Lily Garden');
});

test('a Daily that ends after midnight counts for the day it began, and says so', async ({ page, site }) => {
  await page.clock.setFixedTime('2030-03-04T23:59');
  await page.goto(`${site.url}?board=daily`);
  await button(page, 'Play').tap();
  await until(page, () => true);
  await steerOnce(page);
  await page.clock.setFixedTime('2030-03-05T00:02');
  await runOut(page);
  await expect(page.getByLabel('Result').getByText('4 Mar 2030')).toBeVisible();
  await expect.poll(() => stored(page, 'dailies')).toMatchObject([{ day: '2030-03-04' }]);
});

test('a link to a Frenzy says so on Play', async ({ page, site }) => {
  await page.goto(`${site.url}?objective=frenzy&players=2`);
  await expect(button(page, 'Play')).toHaveAccessibleDescription('Frenzy · Lily Garden · Two players');
});
