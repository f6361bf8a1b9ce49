import type { Page } from '@playwright/test';
import type * as Engine from '../../../src/engine/index.ts';
import { importSource } from '../support/modules.ts';
import { expect, test } from '../support/test.ts';
import {
  backupOf,
  button,
  chooseFile,
  linkTo,
  onGame,
  optionsOf,
  recorded,
  runOut,
  swimToPoints,
  stored,
  until,
} from './player.ts';

test.use({ serviceWorkers: 'block', permissions: ['clipboard-read', 'clipboard-write'] });

const day = (page: Page, name: RegExp) => page.getByRole('table').getByRole('button', { name });

async function playOnce(page: Page, name = 'Play') {
  await button(page, name).tap();
  await until(page, ({ phase }) => phase !== 'over');
  await swimToPoints(page);
  await runOut(page);
}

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
  expect(await optionsOf(page)).toMatchObject({ ...event, seed: 20300304, twist: 'short-fuse' });
  await runOut(page);
  await expect(page.getByText('This one earns nothing.')).toBeVisible();
  await button(page, 'Calendar').tap();
  await expect(page.getByRole('table')).toBeVisible();
  expect([await stored(page, 'dailies'), await stored(page, 'scores')]).toEqual([[], []]);

  await button(page, 'Play').tap();
  await until(page, () => true);
  await swimToPoints(page);
  await runOut(page);
  await expect(page.getByText('Try 1 · 1-day streak · Tomorrow: Twenty-One')).toBeVisible();
  expect(await stored(page, 'dailies')).toMatchObject([{ day: '2030-03-04', isEvent: true }]);
});

test('a weaker try still shows the day’s medals, and the table’s picker begins with the date', async ({
  page,
  site,
}) => {
  await page.clock.setFixedTime('2030-03-04T12:00');
  await page.goto(`${site.url}#daily`);
  await button(page, 'Play').tap();
  await until(page, () => true);
  await swimToPoints(page);
  await onGame(page, ({ state }) => void Object.assign(state!.players[0], { score: 9_000_000 }));
  await runOut(page);
  await expect(page.locator('.medals .won')).toHaveCount(4);
  await playOnce(page, 'Play again');
  await expect(page.getByText('Try 2')).toBeVisible();
  await expect(page.locator('.medals .won')).toHaveCount(4);
  await button(page, 'Calendar').tap();
  await button(page, 'This game’s table').tap();
  await expect(page.locator('.picker option')).toHaveText(['4 Mar 2030 · Frenzy (Short Fuse)']);
});

test('a Daily that ends after midnight counts for the day it began, and says so', async ({ page, site }) => {
  await page.clock.setFixedTime('2030-03-04T23:59');
  await page.goto(`${site.url}?board=daily`);
  await button(page, 'Play').tap();
  await until(page, () => true);
  await swimToPoints(page);
  await page.clock.setFixedTime('2030-03-05T00:02');
  await runOut(page);
  await expect(page.getByLabel('Result').getByText('4 Mar 2030')).toBeVisible();
  await expect.poll(() => stored(page, 'dailies')).toMatchObject([{ day: '2030-03-04' }]);
  await button(page, 'Today’s Daily').tap();
  await expect.poll(() => optionsOf(page)).toMatchObject({ seed: 20300305, twist: 'twenty-one' });
  await expect(page.locator('[part~=best] b'), 'yesterday’s best is not today’s').toHaveText('0');
});

test('the calendar shows medals old and new and the forgiven day, and the best is shared as a post', async ({
  page,
  site,
}) => {
  await page.clock.setFixedTime('2030-03-04T12:00');
  await page.goto(`${site.url}#settings`);
  const event = { assisted: false, isEvent: true };
  const dailies = [
    { day: '2030-02-28', score: 900_000, assisted: false },
    { day: '2030-03-01', score: 100_000, ...event },
    { day: '2030-03-03', score: 15_000, ...event },
    {
      day: '2030-03-04',
      score: 2_100_500,
      ...event,
      tries: 5,
      try: { medals: 4, number: 3, highlights: [4, 12, 0, 25, 40] },
    },
  ];
  await chooseFile(page, 'Import', backupOf({ dailies }));
  await expect(page.getByText('Added 4 Daily results.')).toBeVisible();
  await button(page, 'Back').tap();
  await expect(button(page, 'Daily')).toHaveAccessibleDescription('Short Fuse · Diamond · 4-day streak');
  await button(page, 'Daily').tap();
  await expect(day(page, /^1 Gold/)).toBeVisible();
  await expect(day(page, /^2 Missed, and forgiven/)).toBeVisible();
  await expect(day(page, /^5/)).toBeDisabled();
  await button(page, 'Month before').tap();
  await expect(day(page, /^28 Played/)).toBeVisible();

  await button(page, 'Share').tap();
  await expect(page.getByText('Result copied.')).toBeVisible();
  expect((await page.evaluate(() => navigator.clipboard.readText())).split('\n')).toEqual([
    'Frillwater Daily #1524 · Short Fuse',
    '💎 2,100,500 · Try 3 · 4-day streak',
    '🐟🐠💥🐬🐳',
    `${site.url}#daily=2030-03-04`,
  ]);
});

test('a past day is played from the calendar, again and again, but makes no streak', async ({
  page,
  site,
}) => {
  await page.clock.setFixedTime('2030-03-04T12:00');
  await page.goto(`${site.url}#daily`);
  await day(page, /^3 /).tap();
  await expect(page.getByText('does not count for the streak')).toBeVisible();
  await playOnce(page);
  await playOnce(page, 'Play again');
  expect(await optionsOf(page)).toMatchObject({ seed: 20300303, twist: 'full-moon' });
  await expect(page.getByText('Try 2 · 3 Mar 2030 · Today: Short Fuse')).toBeVisible();
  await button(page, 'Calendar').tap();
  await expect(day(page, /^3 Played/)).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByText('-day streak')).toBeHidden();
  await button(page, 'Today').tap();
  await expect(page.getByRole('heading', { name: 'Short Fuse' })).toBeVisible();
});

test.describe('a link opens the day that it names', () => {
  // It is 3 March in Los Angeles, and 4 March in Tokyo.
  for (const [timezoneId, linked, note] of [
    ['Asia/Tokyo', '2030-03-03', 'A past day wins medals'],
    ['America/Los_Angeles', '2030-03-04', 'already begun in another part of the world'],
  ]) {
    test.describe(timezoneId, () => {
      test.use({ timezoneId });
      test(linked, async ({ page, site }) => {
        await page.clock.setFixedTime('2030-03-03T23:00Z');
        await page.goto(`${site.url}#daily=${linked}`);
        await expect(page.getByText(note)).toBeVisible();
        await playOnce(page);
        await expect.poll(() => stored(page, 'dailies')).toMatchObject([{ day: linked, isEvent: true }]);
      });
    });
  }

  for (const [linked, message] of [
    ['2030-03-09', 'The Daily of 9 Mar 2030 has not begun yet.'],
    ['2030-02-30', 'That link names no Daily.'],
    ['1999-01-01', 'That link names no Daily.'],
  ]) {
    test(`or says why not: ${linked}`, async ({ page, site }) => {
      await page.clock.setFixedTime('2030-03-04T12:00');
      await page.goto(`${site.url}#daily=${linked}`);
      await expect(page.getByText(message)).toBeVisible();
      await expect(page.getByText('Daily #1524')).toBeVisible();
    });
  }
});

test('a friend’s run of a past day says so on its card, and nothing lies over the race', async ({
  page,
  site,
}) => {
  const { daily } = await importSource<typeof Engine>('src/engine/index.ts');
  const link = await linkTo({ replay: await recorded(11_000, daily('2030-03-03').options), name: 'Sam' });
  const note = page.getByText('A past day wins medals');
  await page.clock.setFixedTime('2030-03-04T12:00');
  await page.goto(site.url + link);
  await expect(note).toBeVisible();
  await button(page, 'Race').tap();
  await until(page, ({ tick }) => tick > 0);
  expect(await note.count()).toBe(0);
});

for (const [linked, rule, untrue] of [
  ['2027-01-01', 'No pearls', /Finish the trail/],
  ['2026-12-05', 'No lilies', /lily/],
] as const) {
  test(`a newcomer’s rules agree with the twist: ${rule}`, async ({ page, site }) => {
    await page.clock.setFixedTime('2030-03-04T12:00');
    await page.goto(`${site.url}#daily=${linked}`);
    await expect(page.getByText(rule)).toBeVisible();
    await expect(page.locator('.how')).toContainText('A long one is worth far more.');
    await expect(page.locator('.how')).not.toContainText(untrue);
  });
}
