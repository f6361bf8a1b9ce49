import type { Page } from '@playwright/test';
import { fingers } from '../support/fingers.ts';
import { expect, test } from '../support/test.ts';
import {
  button,
  learn,
  lose,
  onGame,
  openClassic,
  play,
  scoreAndPause,
  setSpeed,
  stateOf,
  steerOn,
  until,
} from './player.ts';

/** Starts so slowly that nobody moves, and a swipe shows as the turn that waits. */
async function standStill(page: Page, url: string) {
  await play(page, url);
  await onGame(page, (element) => {
    element.speed = 0.05;
    element.start();
  });
}

const waiting = async (page: Page) => (await stateOf(page)).players.map((player) => player.waiting);

test('an L-shaped drag gives both turns before the lift, and a tap gives none', async ({ page, site }) => {
  await standStill(page, site.url);
  const touch = await fingers(page);
  await touch.tap({ x: 300, y: 800 });
  expect(await onGame(page, (element) => element.game!.recording().inputs)).toEqual([]);

  await touch.down({ x: 100, y: 820 });
  await touch.move({ x: 0, y: -40 });
  expect(await waiting(page)).toEqual(['up']);
  await touch.move({ x: 40, y: 0 });
  expect(await waiting(page)).toEqual(['right']);
  await touch.up();

  // On the maze and on the score line as well.
  await touch.swipe({ x: 200, y: 300 }, { x: 0, y: 40 });
  expect(await waiting(page)).toEqual(['down']);
  await touch.swipe({ x: 30, y: 20 }, { x: 40, y: 0 });
  expect(await waiting(page)).toEqual(['right']);
});

test('a whole game reaches game over, and its score survives a reload', async ({ page, site }) => {
  await play(page, `${site.url}?seed=1`);
  const [{ score }] = (await lose(page)).players;
  expect(score).toBeGreaterThan(0);
  await expect(page.getByText('New best!')).toBeVisible();
  await page.getByLabel('Your name').fill('Zoë 海');
  await button(page, 'Play again').tap();
  await until(page, ({ phase, players }) => phase !== 'over' && players[0].lives > 0);
  await expect(page.locator('[part~=best]')).toContainText(String(score));

  await page.reload();
  await expect(page.getByText(`Best ${score}`)).toBeVisible();
  await button(page, 'High scores').tap();
  await expect(page.getByText('Zoë 海')).toBeVisible();
});

for (const [mode, rules, board] of [
  ['Lab', 'lab', 'Lily Garden'],
  ['Classroom', 'classroom', 'Reed Beds'],
  ['Free', 'free', 'Open Lagoon'],
]) {
  test(`${mode} is picked with its board, remembered, and steered by touch`, async ({ page, site }) => {
    await page.goto(site.url);
    if (mode === 'Free') await openClassic(page);
    else await learn(page, 'Lab');
    await page.getByRole('radio', { name: mode }).tap();
    await expect(page.getByText(board)).toBeVisible();
    await button(page, 'Play').tap();
    await until(page, ({ tick }) => tick > 0);
    expect(await onGame(page, ({ game }) => [game!.rules.id, game!.board.name])).toEqual([rules, board]);

    const start = await onGame(page, ({ game }) => game!.board.playerStarts[0]);
    const touch = await fingers(page);
    await touch.down({ x: 150, y: 800 });
    await touch.move({ x: 40, y: 0 });
    await until(page, ({ players: [player] }) => player.x > start.x + 1);
    await touch.up();

    await page.goto(`${site.url}?again#modes`);
    await expect(page.getByRole('radio', { name: mode })).toBeChecked();
  });
}

test('two fingers steer two players at the same moment, and the result names the winner', async ({
  page,
  site,
}) => {
  await standStill(page, `${site.url}?players=2&seed=4`);
  const touch = await fingers(page);
  await touch.down({ x: 100, y: 800 }, 0);
  await touch.down({ x: 310, y: 760 }, 1);
  await touch.moveTogether({ 0: { x: 0, y: -40 }, 1: { x: 0, y: 40 } });
  expect(await waiting(page)).toEqual(['up', 'down']);
  await touch.up(0);
  await touch.up(1);
  await page.keyboard.press('KeyS');
  await page.keyboard.press('ArrowUp');
  expect(await waiting(page)).toEqual(['down', 'up']);

  const [first, second] = (await lose(page)).players.map(({ score }) => score);
  const verdict = first === second ? 'A draw!' : `${first > second ? 'Frill' : 'Fen'} wins!`;
  await expect(page.getByRole('heading', { name: verdict })).toBeVisible();
});

test('the game moves between menu, play, pause and game over', async ({ page, site }) => {
  await play(page, `${site.url}?rules=free`);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Resume')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Resume')).toBeHidden();
  await setSpeed(page, 4);
  await until(page, ({ phase }) => phase === 'playing');

  await button(page, 'Pause').tap();
  await button(page, 'End game').tap();
  await expect(page.getByRole('heading', { name: 'Game over' })).toBeVisible();
  await button(page, 'Menu').tap();
  await expect(button(page, 'Play')).toBeVisible();
  await expect(button(page, 'Continue')).toBeHidden();
});

test('the first Back pauses, and the second leaves the game to be continued', async ({ page, site }) => {
  await play(page, `${site.url}?seed=1`);
  await steerOn(page);
  await page.goBack();
  await button(page, 'Resume').tap();
  await page.goBack();
  await expect(button(page, 'Resume')).toBeVisible();
  await page.goBack();
  await expect(button(page, 'Continue')).toBeVisible();
});

test('a bad value in the address is named, and the rest of it is used', async ({ page, site }) => {
  await play(page, `${site.url}?rules=chess&board=TINY&seed=7`);
  await expect(page.getByText('rules is "chess"; it must be one of arcade')).toBeVisible();
  expect(await onGame(page, ({ game }) => [game!.board.name, game!.recording().options.seed])).toEqual([
    'Tadpole Pool',
    7,
  ]);
});

test('on the smallest phone, both ways up, the first screen, practice and a replay have every button in view', async ({
  page,
  site,
}) => {
  async function expectAllInView() {
    for (const [width, height] of [
      [568, 320],
      [320, 568],
    ]) {
      await page.setViewportSize({ width, height });
      for (const control of await page.getByRole('button').all())
        await expect(control).toBeInViewport({ ratio: 0.99 });
    }
  }
  await play(page, site.url);
  await scoreAndPause(page);
  await button(page, 'Save and leave').tap();
  await expect(button(page, 'Continue')).toBeVisible();
  await expectAllInView();
  await openClassic(page);
  await expectAllInView();
  await button(page, 'Back').tap();
  await learn(page, 'Lab');
  await expect(button(page, 'Play')).toBeVisible();
  await expectAllInView();
  await button(page, 'Practice').tap();
  await until(page, ({ tick }) => tick > 0);
  await expectAllInView();

  await page.setViewportSize({ width: 667, height: 375 });
  for (const hand of ['left', 'right'] as const) {
    await onGame(
      page,
      (element, hand) => void Object.assign(element, { controls: 'dpad', preferences: { hand } }),
      hand,
    );
    for (const part of [
      page.locator(`.dpad.${hand}`),
      page.locator('.playfield'),
      button(page, 'Leave'),
      button(page, 'Rewind'),
    ])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  }

  await button(page, 'Leave').tap();
  await button(page, 'Back').tap();
  await expect(button(page, 'Workshop')).toBeVisible();
  await page.goBack();
  await button(page, 'Continue').tap();
  await scoreAndPause(page);
  await button(page, 'End game').tap();
  await button(page, 'Replay').tap();
  await expect(button(page, 'Race')).toBeVisible();
  await expectAllInView();
});

test('Play keeps the focus when a saved game turns up, and both say what they would do', async ({
  page,
  context,
  site,
}) => {
  await page.goto(site.url);
  await button(page, 'Play').focus();
  const other = await context.newPage();
  await play(other, `${site.url}?rules=lab&board=tiny`);
  await scoreAndPause(other);
  await button(other, 'Save and leave').tap();
  await expect(button(other, 'Continue')).toBeVisible();
  await other.close();

  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(button(page, 'Continue')).toHaveAccessibleDescription(/^Lab · Tadpole Pool · Level\s1/);
  await expect(button(page, 'Play')).toHaveAccessibleDescription(/another game/);
  await expect(button(page, 'Play')).toBeFocused();
});

test('the maze fills the screen both ways up, at the screen’s own density', async ({ browser, site }) => {
  const page = await browser.newPage({ deviceScaleFactor: 2.625 });
  await play(page, site.url);
  const maze = () =>
    page
      .locator('.playfield canvas')
      .first()
      .evaluate((canvas: HTMLCanvasElement) => {
        const { width, height } = canvas.getBoundingClientRect();
        return { fill: Math.max(width / innerWidth, height / innerHeight), density: canvas.width / width };
      });
  for (const [width, height] of [
    [320, 568],
    [412, 915],
    [915, 412],
    [1440, 900],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(async () => Math.abs((await maze()).fill - 0.975)).toBeLessThanOrEqual(0.0251);
    expect((await maze()).density).toBeCloseTo(2.625, 2);
  }
  await page.close();
});
