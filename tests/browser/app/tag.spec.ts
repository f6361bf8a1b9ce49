import type { Page } from '@playwright/test';
import { fingers } from '../support/fingers.ts';
import { expect, test } from '../support/test.ts';
import {
  button,
  copiedLink,
  onGame,
  optionsOf,
  runOut,
  setSpeed,
  stateOf,
  steerOnce,
  until,
} from './player.ts';

/** `others` are in the seats after the first. */
async function party(page: Page, url: string, others: string[]) {
  await page.goto(url);
  await button(page, 'Friends').tap();
  await button(page, 'Tag on this device').tap();
  for (const [index, sitter] of others.entries()) {
    if (index > 0) await button(page, 'Add a player').tap();
    await page.getByLabel(`Player ${index + 2}`, { exact: true }).selectOption(sitter);
  }
}

async function start(page: Page) {
  await button(page, 'Play').tap();
  await until(page, ({ tag }) => tag);
  await setSpeed(page, 0.05);
}

/** Notes each heading that reaches the game, by seat. */
const spy = (page: Page) =>
  page.locator('pacman-game').evaluateHandle((element: HTMLElementTagNameMap['pacman-game']) => {
    const headings: unknown[] = [];
    element.game!.steer = (heading, seat = 0) => void (headings[seat] = heading);
    return headings;
  });

/** In degrees, for each seat's score. */
const turnsOf = (page: Page) =>
  page
    .locator('.player')
    .evaluateAll((all) => all.map((each) => parseFloat(getComputedStyle(each).rotate) || 0));

test('two face each other, each with an end and an upright score, and can sit side by side instead', async ({
  page,
  site,
}) => {
  await party(page, site.url, ['person']);
  await start(page);
  const [near, far] = await Promise.all(
    [0, 1].map((seat) => page.locator('[part=score]').nth(seat).boundingBox()),
  );
  expect([near!.y > 800, far!.y < 100, await turnsOf(page)]).toEqual([true, true, [0, 180]]);
  const steered = await spy(page);
  const hand = await fingers(page);
  await hand.down({ x: 350, y: 820 }, 0);
  await hand.down({ x: 60, y: 110 }, 1);
  await hand.moveTogether({ 0: { x: -60, y: 0 }, 1: { x: 0, y: 60 } });
  for (const id of [0, 1]) await hand.up(id);
  expect(await steered.jsonValue()).toEqual(['left', 'down']);

  await page.setViewportSize({ width: 915, height: 412 });
  await expect.poll(() => turnsOf(page)).toEqual([90, -90]);
  await page.keyboard.press('Escape');
  await button(page, 'Sit side by side').tap();
  await expect.poll(() => turnsOf(page)).toEqual([0, 0]);
});

test('one person has the whole screen against three computers, which play on after a reload', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await party(page, site.url, ['easy', 'medium', 'hard']);
  await start(page);
  for (const score of await page.locator('[part=score]').all())
    await expect(score).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator('.player').first()).toContainText('You');
  const steered = await spy(page);
  await (await fingers(page)).swipe({ x: 280, y: 500 }, { x: 0, y: -60 });
  expect((await steered.jsonValue())[0]).toBe('up');
  await page.keyboard.press('KeyS');

  await page.keyboard.press('Escape');
  await page.reload();
  await button(page, 'Continue').tap();
  await until(page, ({ tag }) => tag);
  await runOut(page);
  expect((await stateOf(page)).tag!.catches.reduce((sum, count) => sum + count)).toBeGreaterThan(3);
  await expect(page.getByRole('heading', { name: /wins!/ })).toBeVisible();

  await button(page, 'Rematch').tap();
  await until(page, ({ phase }) => phase === 'ready');
  await steerOnce(page);
  await page.keyboard.press('Escape');
  await page.reload();
  await button(page, 'Continue').tap();
  await until(page, ({ tag }) => tag);
  await runOut(page);
  await expect(page.getByText('Rounds won')).toBeVisible();
  await page.goto(`${site.url}#scores`);
  await expect(page.getByText('No scores yet')).toBeVisible();
});

test('the people get the controls in order, whichever seats the computer has', async ({ page, site }) => {
  await party(page, site.url, ['person', 'person']);
  await page.getByLabel('Player 1', { exact: true }).selectOption('easy');
  await page.getByRole('radio', { name: 'Side by side' }).tap();
  await start(page);
  const steered = await spy(page);
  await page.keyboard.press('KeyS');
  await (await fingers(page)).swipe({ x: 330, y: 750 }, { x: 60, y: 0 });
  expect((await steered.jsonValue()).slice(1)).toEqual(['down', 'right']);
});

test('a link to Tag alone brings the computer, and the settings for help do not apply', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}?objective=tag&rules=lab`);
  await start(page);
  expect(await optionsOf(page)).toMatchObject({ objective: 'tag', rules: 'lab', players: 3, ghosts: null });
  expect(await onGame(page, ({ seats }) => seats)).toEqual(['person', 'easy', 'medium']);
});

test('a replay has the players’ names, from the result and from its link', async ({
  page,
  context,
  site,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await party(page, site.url, ['person']);
  const names = ['Ann', 'Bo'];
  for (const [seat, name] of names.entries()) await page.getByLabel(`Name of player ${seat + 1}`).fill(name);
  await start(page);
  await runOut(page);
  await button(page, 'Share').tap();
  const { link } = await copiedLink(page);
  await button(page, 'Replay').tap();
  await expect(page.locator('replay-screen .who')).toHaveText(names);
  await page.goto(link);
  await button(page, 'Watch').tap();
  await expect(page.locator('replay-screen .who')).toHaveText(names);
});

test('a rematch gives the first swim to the next seat', async ({ page, site }) => {
  await party(page, site.url, ['person', 'person']);
  await start(page);
  const { swimmer } = (await stateOf(page)).tag!;
  for (const round of [1, 2, 3]) {
    await onGame(page, (element) => element.end());
    await button(page, 'Rematch').tap();
    await until(page, ({ phase }) => phase === 'ready');
    expect((await stateOf(page)).tag!.swimmer).toBe((swimmer + round) % 3);
  }
});

test('on a wide screen the scores mirror each other against the board', async ({ page, site }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await party(page, site.url, ['easy', 'easy', 'easy']);
  await start(page);
  const boxOf = async (selector: string) => (await page.locator(selector).boundingBox())!;
  const board = await boxOf('.playfield');
  for (const pair of [
    ['.p0', '.p1'],
    ['.p2', '.p3'],
  ]) {
    const [left, right] = await Promise.all(pair.map(boxOf));
    expect(left.y).toBeCloseTo(right.y, 0);
    expect(board.x - left.x - left.width).toBeCloseTo(right.x - board.x - board.width, 0);
  }
  const clock = await boxOf('.clock');
  expect(board.x - clock.x - clock.width).toBeLessThan(40);
  expect(clock.height).toBeGreaterThan(48);
});
