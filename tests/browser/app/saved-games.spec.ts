import type { Page } from '@playwright/test';
import { expectAccessible } from '../support/axe.ts';
import { expect, test } from '../support/test.ts';
import { act, card, file, LANE, pick, type } from './board-maker.ts';
import {
  button,
  chooseFile,
  exportedBackup,
  linkTo,
  onGame,
  openClassic,
  optionsOf,
  play,
  recorded,
  saveAndLeave,
  scoreAndPause,
  setSpeed,
  stateOf,
  steerOn,
  steerOnce,
  stored,
  until,
} from './player.ts';

test.use({ serviceWorkers: 'block' });

const savedGames = (page: Page) => page.getByRole('listitem');

async function listSaved(page: Page, url: string) {
  await page.goto(`${url}?list#saves`);
  return savedGames(page);
}

test('a game started from a link, an import, the editor or a replay ends no other', async ({
  page,
  site,
}) => {
  const leave = async () => {
    await until(page, ({ tick }) => tick > 0);
    await steerOnce(page);
    await page.keyboard.press('Escape');
    await button(page, 'Save and leave').tap();
    await expect(button(page, 'Continue')).toBeVisible();
  };
  await play(page, site.url);
  const [{ score }] = (await saveAndLeave(page)).players;

  await page.goto(site.url + (await linkTo({ board: `name: Gift\n${LANE}` })));
  await button(page, 'Play').tap();
  await leave();

  await openClassic(page, 'Board:');
  await pick(page, file('Lane.txt', LANE.replace('o', '.')));
  await button(page, 'Play Lane').tap();
  await leave();

  await openClassic(page, 'Board:');
  await act(page, 'Puddle', 'Edit a copy');
  await button(page, 'Save').tap();
  await button(page, 'Play').tap();
  await leave();

  await page.goto(site.url + (await linkTo({ replay: await recorded(300, { rules: 'lab' }) })));
  await button(page, 'Race').tap();
  await expect(page.getByRole('slider')).toBeHidden();
  await leave();

  await button(page, '4 more saved games').tap();
  await expect(savedGames(page)).toContainText(['Lab', 'Puddle copy', 'Lane', 'Gift', `Level 1 · ${score}`]);
  expect(await stored(page, 'scores')).toEqual([]);
  await expectAccessible(page);
});

test('every steered game is kept, and one that nobody steered is not saved', async ({ page, site }) => {
  await play(page, site.url);
  await saveAndLeave(page);
  for (let more = 0; more < 9; more++) {
    await button(page, 'Play').tap();
    await until(page, ({ tick }) => tick > 0);
    if (more < 6) await steerOnce(page);
    await page.keyboard.press('Escape');
    await button(page, more < 6 ? 'Save and leave' : 'Leave').tap();
  }
  await expect(button(page, '6 more saved games')).toBeVisible();
  expect(await stored(page, 'scores')).toEqual([]);
  await expect(await listSaved(page, site.url)).toHaveCount(7);
});

test(
  'an older game is continued from the list, or ended there',
  { tag: '@quick' },
  async ({ page, site }) => {
    await play(page, `${site.url}?rules=lab`);
    await saveAndLeave(page);
    await play(page, `${site.url}?rules=arcade`);
    const [{ score }] = (await saveAndLeave(page)).players;
    await button(page, '1 more saved game').tap();
    await button(page, 'End the game on Lily Garden').first().tap();
    await expect(page.getByText(`its ${score} points are in High scores`)).toBeVisible();
    await page.getByRole('button', { name: 'Continue Lab' }).tap();
    await expect.poll(() => optionsOf(page)).toMatchObject({ rules: 'lab' });
  },
);

test('an imported game is listed beside the local one', async ({ page, browser, site }) => {
  const other = await browser.newPage();
  await play(other, `${site.url}?rules=lab`);
  await saveAndLeave(other);
  const backup = await exportedBackup(other);
  await other.close();

  await play(page, site.url);
  await saveAndLeave(page);
  await button(page, 'Settings').tap();
  await chooseFile(page, 'Import', backup);
  await expect(page.getByText('1 saved game')).toBeVisible();
  await expect(await listSaved(page, site.url)).toContainText(['Arcade', 'Lab']);
});

test('with one game in two tabs, Restart in one does not undo Save and leave in the other', async ({
  page,
  context,
  site,
}) => {
  await play(page, site.url);
  await scoreAndPause(page);
  const other = await context.newPage();
  await other.goto(site.url);
  await button(other, 'Continue').tap();
  const { tick } = await stateOf(page);
  await until(other, (state) => state.tick > tick);
  await other.keyboard.press('Escape');
  const kept = await stateOf(other);

  await button(page, 'Restart').tap();
  await expect.poll(() => stored(page, 'scores')).toHaveLength(1);
  await page.keyboard.press('Escape');
  await button(other, 'Save and leave').tap();
  await other.reload();
  await expect(button(other, 'Continue')).toContainText(`Level 1 · ${kept.players[0].score}`);
});

test('after Continue, Restart follows the settings now in force, and the time is what it took', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#settings`);
  await page.getByRole('slider', { name: 'Speed' }).fill('1.5');
  await button(page, 'Back').tap();
  await openClassic(page, 'Play');
  await until(page, ({ tick }) => tick > 0);
  await steerOn(page);
  await page.keyboard.press('Escape');
  await onGame(page, ({ game }) => {
    while (game!.state.tick < 450) game!.step();
  });
  await button(page, 'Save and leave').tap();
  await button(page, 'Settings').tap();
  await page.getByRole('button', { name: 'Easy' }).tap();
  await button(page, 'Back').tap();

  await button(page, 'Continue').tap();
  await expect.poll(() => onGame(page, ({ status }) => status)).toBe('playing');
  await page.keyboard.press('Escape');
  const { tick } = await stateOf(page);
  await button(page, 'End game').tap();
  const seconds = Math.floor(450 / 60 / 1.5 + (tick - 450) / 60 / 0.7);
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(
    `0:${String(seconds).padStart(2, '0')}`,
  );

  await button(page, 'Play again').tap();
  await expect.poll(() => optionsOf(page)).toMatchObject({ lives: 6, ghosts: 2 });
  expect(await onGame(page, ({ speed }) => speed)).toBe(0.7);
});

test('Free stays still after Continue, though it was left with a key held', async ({ page, site }) => {
  await play(page, `${site.url}?rules=free&collisions=harmless`);
  const start = (await stateOf(page)).players[0].x;
  await setSpeed(page, 0.5);
  await page.keyboard.down('ArrowLeft');
  await until(page, ({ players }) => players[0].x < start);
  await page.reload();
  await page.keyboard.up('ArrowLeft');
  await button(page, 'Continue').tap();
  await until(page, ({ tick }) => tick > 0);
  const before = await stateOf(page);
  await until(page, ({ tick }) => tick > before.tick + 30);
  const { x, y } = before.players[0];
  expect((await stateOf(page)).players[0]).toMatchObject({ x, y });
});

test.describe('a score belongs to its maze', () => {
  async function finish(page: Page) {
    await until(page, ({ phase }) => phase !== 'over');
    await steerOnce(page);
    const [{ score }] = (await scoreAndPause(page)).players;
    await button(page, 'End game').tap();
    // It comes only once the score is stored.
    await expect(page.getByLabel('Your name')).toBeVisible();
    return score;
  }

  async function beatOwnReplay(page: Page) {
    await finish(page);
    await button(page, 'Replay').tap();
    await button(page, 'Race').tap();
    await expect(page.getByRole('slider')).toBeHidden();
    await finish(page);
    const scores = (await stored(page, 'scores')) as { maze: string }[];
    expect(scores.map(({ maze }) => maze)).toEqual([scores[0].maze, scores[0].maze]);
  }

  test('Race on an own board files beside the first score, and an edit starts afresh', async ({
    page,
    site,
  }) => {
    const chosen = page.getByRole('button', { name: 'Board: Lily Garden copy' });
    await page.goto(`${site.url}#boards`);
    await act(page, 'Lily Garden', 'Edit a copy');
    await type(page, '5', 'Space');
    await button(page, 'Save').tap();
    await button(page, 'Play').tap();
    await beatOwnReplay(page);
    await button(page, 'Menu').tap();
    await openClassic(page);
    await expect(chosen).toContainText('Best');

    await chosen.tap();
    await act(page, 'Lily Garden copy', 'Edit');
    await type(page, '5', 'ArrowRight', 'Space');
    await button(page, 'Save').tap();
    await expect(button(page, 'Saved')).toBeVisible();
    await page.goto(`${site.url}?again#modes`);
    await expect(chosen).toContainText('Change board');
  });

  test('Race on the Daily counts for the Daily', async ({ page, site }) => {
    await page.clock.setFixedTime('2026-12-31T12:00');
    await play(page, `${site.url}?board=daily`);
    await beatOwnReplay(page);
    const [first, second] = (await stored(page, 'scores')) as { day: string }[];
    expect([first.day, second.day]).toEqual(['2026-12-31', '2026-12-31']);
  });

  test('a replay names its assistance, and Race gives none', async ({ page, site }) => {
    await page.goto(
      site.url + (await linkTo({ replay: await recorded(300, { lives: 99, collisions: 'harmless' }) })),
    );
    await expect(page.getByText('Assisted: extra lives and harmless chasers')).toBeVisible();
    await button(page, 'Race').tap();
    await expect.poll(() => optionsOf(page)).toMatchObject({ lives: 3, collisions: 'normal' });
  });
});

test('the Daily knows of a game in progress, its day and its mode', async ({ page, site }) => {
  const daily = page.getByRole('button', { name: 'Board: Daily' });
  await page.clock.install({ time: '2030-03-04T23:00' });
  await page.goto(`${site.url}#boards`);
  await card(page, 'Daily').tap();
  await button(page, 'Play').tap();
  await until(page, ({ tick }) => tick > 0);
  await steerOnce(page);
  const [{ score }] = (await saveAndLeave(page)).players;
  await openClassic(page);
  await expect(daily).toContainText(`In progress: ${score} · 1-day streak`);

  await page.getByRole('radio', { name: 'Free' }).check();
  await expect(daily).toContainText('Played in another mode');
  await page.getByRole('radio', { name: 'Arcade' }).check();

  await page.clock.fastForward('01:01:00');
  await expect(daily).toContainText('Not played today · 1-day streak');
  await button(page, 'Back').tap();
  await expect(button(page, 'Continue')).toContainText('Daily of 4 Mar 2030');
  await button(page, 'Continue').tap();
  await scoreAndPause(page);
  await button(page, 'End game').tap();
  await button(page, 'Menu').tap();
  await expect.poll(() => stored(page, 'scores')).toMatchObject([{ day: '2030-03-04' }]);
  await openClassic(page);
  await expect(daily).toContainText('Not played today');

  await page.clock.fastForward('24:00:00');
  await expect(daily, 'one missed day is forgiven').toContainText('1-day streak');
  await page.clock.fastForward('24:00:00');
  await expect(daily).not.toContainText('streak');
});

test.describe('keeping data for good', () => {
  const answer = (page: Page, isGranted: boolean) =>
    page.addInitScript((isGranted) => {
      navigator.storage.persist = () => {
        sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
        return Promise.resolve(isGranted);
      };
    }, isGranted);
  const asked = (page: Page) => page.evaluate(() => Number(sessionStorage.asked ?? 0));

  async function scoreOnce(page: Page, url: string) {
    await play(page, url);
    await scoreAndPause(page);
    await button(page, 'End game').tap();
    await expect(page.getByLabel('Your name')).toBeVisible();
    expect(await asked(page)).toBe(0);
    await button(page, 'Menu').tap();
    await expect.poll(() => asked(page)).toBe(1);
  }

  test('is asked for in the menu, and if refused a backup is suggested once', async ({ page, site }) => {
    await answer(page, false);
    await scoreOnce(page, site.url);
    await expect(page.getByText('This browser may clear your stars')).toBeVisible();
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').tap()]);
    expect(download.suggestedFilename()).toMatch(/\.json$/);

    await page.goto(`${site.url}?again`);
    await expect.poll(() => asked(page)).toBe(2);
    await expect(page.getByText(/Best \d/)).toBeVisible();
    await expect(page.getByText('This browser may clear your stars')).toBeHidden();
  });

  test('needs no word if it is granted', async ({ page, site }) => {
    await answer(page, true);
    await scoreOnce(page, site.url);
    await expect(page.getByText(/Best \d/)).toBeVisible();
    await expect(page.getByText('This browser may clear your stars')).toBeHidden();
  });
});
