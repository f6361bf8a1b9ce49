// What the player chose is what they get, and what they are told.
import type { Page } from '@playwright/test';
import { fingers } from '../support/fingers.ts';
import { expect, test } from '../support/test.ts';
import { card } from './board-maker.ts';
import {
  backupOf,
  button,
  chooseFile,
  learn,
  lose,
  onGame,
  play,
  saveAndLeave,
  scoreAndPause,
  stateOf,
  until,
} from './player.ts';

test.use({ serviceWorkers: 'block' });

const mode = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });
const hint = (page: Page) => page.locator('.hint');

test('a mode brings its own board only until the player has chosen one', async ({ page, site }) => {
  const board = page.getByRole('button', { name: 'Board:' });
  await page.goto(`${site.url}#modes`);
  await mode(page, 'Free').check();
  await expect(board).not.toContainText('Lily Garden');
  await board.tap();
  await card(page, 'Daily').tap();
  for (const name of ['Arcade', 'Free']) {
    await mode(page, name).check();
    await expect(board).toContainText('Daily');
  }
});

test('a backup’s differing settings are offered, and taken with a tap', async ({ page, site }) => {
  const speed = page.getByRole('slider', { name: 'Speed' });
  await page.goto(`${site.url}#settings`);
  await speed.fill('1.5');
  await chooseFile(page, 'Import', backupOf({ settings: { speed: 0.7 } }));
  await expect(page.getByText('The file differs from yours in 1 setting.')).toBeVisible();
  await expect(speed).toHaveValue('1.5');
  await button(page, 'Use the file’s settings').tap();
  await expect(speed).toHaveValue('0.7');
});

test('each way of steering is explained until it has been used', async ({ page, site }) => {
  const hand = await fingers(page);
  const swipe = (x: number) => hand.swipe({ x, y: 600 }, { x: 0, y: -60 });
  for (const [query, words, ...halves] of [
    ['rules=arcade', 'Swipe anywhere', 100],
    ['rules=free', 'Hold and drag anywhere', 100],
    ['rules=arcade&players=2', /Frill:\s+swipe on this half.*Fen:\s+swipe on this half/s, 40, 300],
  ] as const) {
    await play(page, `${site.url}?${query}`);
    await hand.tap({ x: 100, y: 600 });
    await until(page, ({ tick }) => tick > 30);
    for (const x of halves) {
      await expect(hint(page)).toBeVisible();
      await expect(hint(page)).toContainText(words);
      await swipe(x);
    }
    await expect(hint(page)).toBeHidden();
  }
  await play(page, `${site.url}?rules=free&players=1`);
  await expect(hint(page)).toHaveCount(0);
});

test.describe('with a keyboard', () => {
  test.use({ hasTouch: false, isMobile: false });

  test('the hint names the keys as they are mapped', async ({ page, site }) => {
    await page.goto(`${site.url}#settings`);
    await page.getByRole('button', { name: 'Player 2 up:' }).click();
    await page.keyboard.press('i');
    await button(page, 'Back').click();
    await button(page, 'Play').click();
    await expect(hint(page)).toContainText(/Use I\b/);
  });
});

test.describe('on the smallest phone', () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test('the hint is clear of the level on a tall board', async ({ page, site }) => {
    await play(page, `${site.url}?rules=free&board=tall`);
    const level = (await page.locator('[part=level]').boundingBox())!;
    const words = (await hint(page).boundingBox())!;
    expect(words.y).toBeGreaterThanOrEqual(level.y + level.height);
  });
});

test('a name replaces the character’s, a cleared one brings it back, and Back from the replay finds the result', async ({
  page,
  site,
}) => {
  const result = page.getByRole('region', { name: 'Result' });
  await play(page, `${site.url}?players=2`);
  await scoreAndPause(page);
  await button(page, 'End game').tap();
  const [first, second] = (await stateOf(page)).players;
  const name = page.getByLabel(`Name of player ${first.score >= second.score ? 1 : 2}`);
  const headline = await result.getByRole('heading').textContent();
  await name.tap();
  await page.keyboard.type('Anna');
  await expect(name).toHaveValue('Anna');
  await name.clear();
  await expect(result.getByRole('heading')).toHaveText(headline!);

  await name.fill('Anna');
  await button(page, 'Replay').tap();
  await expect(page.getByText('Final score')).toBeVisible();
  await page.goBack();
  await expect(name).toHaveValue('Anna');
  await expect(button(page, 'Play again')).toBeVisible();
});

test('Practice ends with a way on, and Rewind takes the end back', async ({ page, site }) => {
  await page.goto(`${site.url}?lives=1`);
  await learn(page, 'Practice');
  await until(page, ({ tick }) => tick > 0);
  const { tick } = await lose(page);
  await expect(page.getByRole('heading', { name: 'Game over' })).toBeVisible();
  await button(page, 'Rewind').press('Enter');
  await expect(page.getByRole('heading', { name: 'Game over' })).toBeHidden();
  expect((await stateOf(page)).tick).toBeLessThan(tick);
  await onGame(page, (element) => element.resume());
  await lose(page);
  await button(page, 'Play again').tap();
  await until(page, (state) => state.phase !== 'over');
});

test('scrolled settings never show above their header, under a notch either', async ({ page, site }) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 40 } });
  await page.goto(`${site.url}#settings`);
  await expect(page.getByRole('slider', { name: 'Speed' })).toBeVisible();
  const above = () => page.screenshot({ clip: { x: 0, y: 0, width: 400, height: 40 } });
  const pictures = [];
  for (const top of [300, 420]) {
    await page.locator('settings-screen').evaluate((screen, top) => screen.scrollTo({ top }), top);
    pictures.push(await above());
  }
  expect(pictures[0].equals(pictures[1])).toBe(true);
});

test('no field is under 16 px, at which an iPhone zooms in', async ({ page, site }) => {
  const sizes = () =>
    page
      .locator('input:is([type=text], [type=url], [type=number], :not([type])), textarea, select')
      .evaluateAll((all) => all.map((field) => parseFloat(getComputedStyle(field).fontSize)));
  const check = async () => {
    await expect.poll(sizes).not.toEqual([]);
    expect(Math.min(...(await sizes()))).toBeGreaterThanOrEqual(16);
  };
  await play(page, site.url);
  await scoreAndPause(page);
  await button(page, 'End game').tap();
  await check();
  for (const [screen, ...taps] of [
    ['scores'],
    ['settings'],
    ['boards', 'Import'],
    ['editor', 'More', 'Resize'],
    ['learn', 'Practice'],
    ['friends', 'Paste links'],
    ['party'],
  ]) {
    await page.goto(`${site.url}?${screen}#${screen}`);
    for (const name of taps) await button(page, name).tap();
    await check();
  }
});

test('a link’s game is offered before an older saved one, until it has been started', async ({
  page,
  site,
}) => {
  const leading = page.locator('.start .primary');
  await play(page, site.url);
  await saveAndLeave(page);
  await page.goto(`${site.url}?rules=classroom&board=tiny`);
  await expect(button(page, 'Continue')).toBeVisible();
  await expect(leading).toHaveAccessibleName('Play');
  await leading.tap();
  await saveAndLeave(page);
  await expect(leading).toHaveAccessibleName('Continue');
  await page.reload();
  await expect(leading).toHaveAccessibleName('Continue');
});
