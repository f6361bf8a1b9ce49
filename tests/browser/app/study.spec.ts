import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { PacmanGame } from '../../../src/element/pacman-game.ts';
import type { Recording } from '../../../src/engine/api.ts';
import type { GameState } from '../../../src/engine/state.ts';
import { fingers } from '../support/fingers.ts';
import { expect, test } from '../support/test.ts';
import {
  button,
  copiedLink,
  learn,
  linkTo,
  lose,
  onGame,
  play,
  recorded,
  setSpeed,
  stateOf,
  until,
} from './player.ts';

async function practise(page: Page, url: string) {
  await page.goto(url);
  await learn(page, 'Practice');
  await until(page, ({ tick }) => tick > 0);
}

/** Holds the state in which the game next resumes, however far it has run by the time that is read. */
const stateAtResume = (page: Page) =>
  page.locator('pacman-game').evaluateHandle((element: PacmanGame) => ({
    state: new Promise<GameState>((resolve) =>
      element.addEventListener('pacman-resume', () => resolve(structuredClone(element.state!))),
    ),
  }));

test('a shared game opens in a fresh profile with the same score, and can be taken on', async ({
  page,
  browser,
  site,
}) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await play(page, `${site.url}?rules=lab&seed=9`);
  await page.keyboard.press('ArrowRight');
  const { tick, players } = await lose(page);
  await button(page, 'Share').tap();
  const { link } = await copiedLink(page);

  const friend = await browser.newPage();
  await friend.goto(link);
  await button(friend, 'Watch').click();
  await expect(friend.getByText('Final score')).toContainText(`${players[0].score} · verified`);
  await friend.getByRole('slider').press('End');
  expect(await stateOf(friend)).toMatchObject({ tick, players: [{ score: players[0].score }] });
  await friend.getByRole('slider').press('Home');
  expect((await stateOf(friend)).tick).toBe(0);

  await button(friend, 'Race').tap();
  await expect(friend.getByRole('slider')).toBeHidden();
  await until(friend, (state) => state.tick > 0);
  expect(await onGame(friend, ({ game }) => game!.recording().options)).toMatchObject({
    rules: 'lab',
    seed: 9,
  });
  await friend.close();
});

test('a link’s claimed score is not believed', async ({ page, site }) => {
  const honest = await recorded(400);
  await page.goto(
    site.url + (await linkTo({ replay: { ...honest, result: { ...honest.result, scores: [99_990] } } })),
  );
  await expect(page.getByRole('heading', { level: 2 })).toContainText(`scored ${honest.result.scores[0]}`);
  await expect(page.getByRole('alert')).toContainText('This replay has been altered');
  await button(page, 'Watch').tap();
  await expect(page.getByText('Final score')).toContainText(`Final score ${honest.result.scores[0]} `);
});

test('a replay from an earlier revision keeps its result, and is marked', async ({ page, site }) => {
  const { recording } = JSON.parse(readFileSync('tests/release/1.0/lab-1p.json', 'utf8')) as {
    recording: Recording;
  };
  await page.goto(site.url + (await linkTo({ replay: recording })));
  await expect(page.getByText('verified, under earlier rules')).toBeVisible();
  await button(page, 'Watch').tap();
  await expect(page.getByText('Final score')).toContainText(
    `${recording.result.scores[0].toLocaleString('en-GB')} · verified, under earlier rules`,
  );
});

test('a cut-off link gets a message, and the first screen', async ({ page, site }) => {
  await page.goto(site.url + (await linkTo({ replay: await recorded(400) })).slice(0, -30));
  await expect(page.getByText('cut off or has been altered')).toBeVisible();
  await expect(button(page, 'Play')).toBeVisible();
});

test('holding Rewind undoes a lost game, and practice enters no table', async ({ page, site }) => {
  await practise(page, `${site.url}?seed=1`);
  const end = await lose(page);
  await setSpeed(page, 1);
  const box = (await button(page, 'Rewind').boundingBox())!;
  await button(page, 'Rewind').tap({ trial: true });
  const touch = await fingers(page);
  await touch.down({ x: box.x + 20, y: box.y + 20 });
  await until(page, ({ tick }) => tick < end.tick - 300);
  const resumed = await stateAtResume(page);
  await touch.up();
  const back = await resumed.evaluate(({ state }) => state);
  expect(back.players[0].lives).toBeGreaterThan(0);
  expect(back.tick).toBeLessThan(end.tick - 300);
  await until(page, ({ tick }) => tick > back.tick);

  await button(page, 'Leave').tap();
  await button(page, 'Back').tap();
  await expect(button(page, 'Play')).toHaveAccessibleDescription(/./);
  await expect(button(page, 'Continue')).toBeHidden();
});

test('practice offers single steps, turns between them, slow motion, a level and harmless chasers', async ({
  page,
  site,
}) => {
  await practise(page, `${site.url}?rules=classroom`);
  await page.getByLabel('Level', { exact: true }).selectOption('5');
  await button(page, 'Harmless').tap();
  await button(page, 'Speed 1×').tap();
  expect(await onGame(page, ({ game, speed }) => ({ ...game!.recording().options, speed }))).toMatchObject({
    level: 5,
    collisions: 'harmless',
    speed: 0.5,
  });

  await button(page, 'Step').tap();
  const before = await stateOf(page);
  await (await fingers(page)).swipe({ x: 100, y: 400 }, { x: 40, y: 0 });
  await button(page, 'Step').tap();
  const after = await stateOf(page);
  expect(after.tick).toBe(before.tick + 10);
  expect(after.players[0].x).toBe(before.players[0].x + 1);
});

test('a tap on a chaser, while paused, says why it turned', async ({ page, site }) => {
  await practise(page, site.url);
  for (let step = 0; step < 8; step++) await button(page, 'Step').tap();
  const { x, y } = (await stateOf(page)).ghosts[0];
  const maze = (await page.locator('.playfield canvas').first().boundingBox())!;
  const tile = maze.width / 27;
  await page.touchscreen.tap(maze.x + (x + 0.5) * tile, maze.y + (y + 0.5) * tile);
  await expect(page.getByRole('button', { name: /^Snap .*\d/ })).toBeVisible();
});

test('the demo plays by itself, and keeps nothing', async ({ page, site }) => {
  await page.goto(site.url);
  await learn(page, 'Watch a demo');
  await button(page, 'Speed 1×').tap();
  await until(page, ({ players }) => players[0].score > 150);
  await button(page, 'Leave').tap();
  await button(page, 'Back').tap();
  await expect(button(page, 'Play')).toHaveAccessibleDescription(/./);
  await expect(button(page, 'Continue')).toBeHidden();
});
