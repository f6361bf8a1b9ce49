import type { Page } from '@playwright/test';
import { expect, test } from '../support/test.ts';
import {
  button,
  lose,
  onGame,
  play,
  scoreAndPause,
  keepDatabaseBusy,
  stateOf,
  steerOn,
  stored,
  until,
} from './player.ts';

/** Continues, and returns the state in which the game came back. */
async function continued(page: Page) {
  const state = page.evaluate(
    () =>
      new Promise((resolve) =>
        addEventListener('pacman-resume', (event) =>
          resolve(structuredClone((event.composedPath()[0] as HTMLElementTagNameMap['pacman-game']).state)),
        ),
      ),
  );
  await button(page, 'Continue').tap();
  return state;
}

for (const query of ['?rules=arcade', '?rules=lab&board=endless&players=2&seed=3']) {
  test(`Continue after a reload resumes exactly, with a moment to get ready (${query})`, async ({
    page,
    site,
  }) => {
    await play(page, site.url + query);
    const before = await scoreAndPause(page);
    const { inputs } = await onGame(page, ({ game }) => game!.recording());
    await page.reload();
    expect(await continued(page)).toEqual(before);
    await until(page, ({ tick }) => tick > before.tick);
    expect(await onGame(page, ({ game }) => game!.recording().inputs)).toEqual(inputs);
  });
}

test('Continue after a crashed tab', async ({ context, site }) => {
  const doomed = await context.newPage();
  await play(doomed, site.url);
  await steerOn(doomed);
  await expect.poll(() => stored(doomed, 'progress')).not.toEqual([]);
  const devtools = await context.newCDPSession(doomed);
  const crashed = doomed.waitForEvent('crash');
  devtools.send('Page.crash').catch(() => undefined);
  await crashed;

  const page = await context.newPage();
  await page.goto(site.url);
  expect(await continued(page)).toMatchObject({ level: 1 });
  expect((await stateOf(page)).tick).toBeGreaterThan(0);
});

test('an app switch pauses and saves, and starting another game leaves that one to be continued', async ({
  page,
  site,
}) => {
  await play(page, site.url);
  await until(page, ({ players }) => players[0].score > 0);
  await steerOn(page);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  expect(await onGame(page, ({ paused }) => paused)).toBe(true);
  const [{ score }] = (await stateOf(page)).players;

  await page.reload();
  await expect(button(page, 'Continue')).toContainText(String(score));
  await button(page, 'Play').tap();
  await scoreAndPause(page);
  await button(page, 'Save and leave').tap();
  await button(page, '1 more saved game').tap();
  await expect(page.getByRole('listitem').last()).toContainText(String(score));
  expect(await stored(page, 'scores')).toEqual([]);
});

test('two tabs that finish together keep both scores', async ({ page, context, site }) => {
  const tabs = [page, await context.newPage()];
  const scores = [];
  for (const tab of tabs) {
    await play(tab, site.url);
    scores.push((await scoreAndPause(tab)).players[0].score);
  }
  expect(await stored(page, 'scores')).toEqual([]);
  await Promise.all(tabs.map((tab) => button(tab, 'End game').dispatchEvent('click')));
  const kept = async () =>
    ((await stored(page, 'scores')) as { score: number }[]).map(({ score }) => score).sort();
  await expect.poll(kept).toEqual(scores.sort());
});

test('with storage blocked the game plays on, and says what is not being kept', async ({ page, site }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('', 'SecurityError');
    };
  });
  await play(page, `${site.url}?seed=1`);
  await expect(page.getByText('not being kept after this visit: this browser blocks storage')).toBeVisible();
  const [{ score }] = (await lose(page)).players;
  await button(page, 'Menu').tap();
  await expect(page.getByText(`Best ${score}`)).toBeVisible();
});

test('a failed write is told, and costs neither the game nor its score', async ({ page, site }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await play(page, site.url);
  const [{ score }] = (await scoreAndPause(page)).players;
  await expect(
    page.getByText('Scores, games, boards and settings are not being kept after this visit: storage is full'),
  ).toBeVisible();
  await button(page, 'End game').tap();
  await button(page, 'Menu').tap();
  await expect(page.getByText(`Best ${score}`)).toBeVisible();
});

test('a setting outlasts a reload that comes before the database has taken it', async ({ page, site }) => {
  const speed = page.getByRole('slider', { name: 'Speed' });
  await page.goto(`${site.url}#settings`);
  await speed.fill('0.7');
  await expect.poll(() => stored(page, 'settings')).toEqual([0.7]);
  await keepDatabaseBusy(page);
  await speed.fill('1.2');
  await speed.fill('1.5');
  await page.reload();
  await expect(speed).toHaveValue('1.5');
  expect(await stored(page, 'settings')).toEqual([1.5]);
  expect(await page.evaluate(() => Object.keys(sessionStorage))).toEqual([]);
});

test('a damaged record costs only itself, and is kept', async ({ page, site }) => {
  await play(page, site.url);
  const [{ score }] = (await scoreAndPause(page)).players;
  await button(page, 'End game').tap();
  await expect(page.getByLabel('Your name')).toBeVisible();
  await stored(page, 'scores', ['broken', { score: 'lots' }]);

  await page.reload();
  await expect(page.getByText(`Best ${score}`)).toBeVisible();
  await expect(page.getByText('a damaged record was set aside')).toBeVisible();
  expect(JSON.stringify(await stored(page, 'damaged'))).toContain('lots');
});
