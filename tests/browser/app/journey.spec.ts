import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import type { Recording } from '../../../src/engine/index.ts';
import { STAGES } from '../../../src/engine/journey/catalog.ts';
import { FIRST_STAGES } from '../../../src/engine/journey/first-stages.ts';
import { DATABASE_NAME } from '../../../src/storage/schema.ts';
import { fingers } from '../support/fingers.ts';
import { expect, test } from '../support/test.ts';
import {
  backupOf,
  button,
  chooseFile,
  copiedLink,
  exportedBackup,
  lose,
  onGame,
  optionsOf,
  saveAndLeave,
  stateOf,
  steerOnce,
  stored,
  until,
} from './player.ts';

const threeStars = async (id: string) =>
  (JSON.parse(await readFile('tests/engine/journey/three-stars.json', 'utf8')) as Record<string, Recording>)[
    id
  ];

const stop = (page: Page, name: string) => page.getByRole('button', { name: new RegExp(`^${name}`) });

/** Lets the game run up to a tick and no further, so that a slow machine cannot make a move late. */
function runTo(page: Page, tick: number) {
  return onGame(
    page,
    async (element, tick) => {
      const game = element.game!;
      const step = (Object.getPrototypeOf(game) as typeof game).step.bind(game);
      game.step = () => (game.state.tick < tick ? step() : []);
      while (game.state.tick < tick && game.state.phase !== 'over') await new Promise(requestAnimationFrame);
    },
    tick,
  );
}

/** Plays the stage that has just been opened, with a recording's moves. */
async function eatLastPearl(page: Page, id: string) {
  await onGame(
    page,
    (element, { inputs }) => {
      element.pause();
      element.seek(0);
      for (let at = 0; at < inputs.length; at += 3) {
        element.step(inputs[at] - element.state!.tick);
        element.steer(
          (['up', 'left', 'down', 'right'] as const)[inputs[at + 2]] ?? element.state!.players[0].direction,
        );
      }
      while (element.state!.stars === 0 && element.status === 'paused') element.step();
    },
    await threeStars(id),
  );
}

async function win(page: Page, id: string) {
  await eatLastPearl(page, id);
  await onGame(page, (element) => element.step(3600));
}

async function openStage(page: Page, url: string, id: string) {
  await page.goto(`${url}?stage=${id}&seed=${(await threeStars(id)).options.seed}`);
  await button(page, 'Play').tap();
  await until(page, ({ stage }) => stage === id);
}

test('offline, a new player wins the first stage by touch, goes on, and finds the stars after a restart', async ({
  page,
  context,
  site,
}) => {
  test.slow();
  await page.goto(site.url);
  await expect(page.getByText('Ready to play offline.')).toBeVisible();
  site.stop();
  await page.reload();
  await expect(button(page, 'Play')).toHaveAccessibleDescription('Stage 1 · First Swim');
  await button(page, 'Play').tap();
  await expect(page.locator('.goals').first()).toContainText('Never get caught');
  await runTo(page, 0);

  // The game stands still for each swipe, and the autopilot says which way it should go.
  const hand = await fingers(page);
  const SWIPES = {
    up: { x: 0, y: -40 },
    left: { x: -40, y: 0 },
    down: { x: 0, y: 40 },
    right: { x: 40, y: 0 },
  };
  const engine = `data:text/javascript;base64,${await readFile(`${site.root}/engine.js`, 'base64')}`;
  await page.evaluate(`import("${engine}").then((engine) => void (window.autopilot = engine.autopilot))`);
  await onGame(page, (element) => void (element.speed = 8));
  for (;;) {
    const way = await onGame(page, async ({ game }) => {
      const { state } = game!;
      const step = (Object.getPrototypeOf(game) as NonNullable<typeof game>).step.bind(game);
      const { autopilot } = window as unknown as { autopilot: (game: unknown) => keyof typeof SWIPES };
      const wish = () => {
        const way = autopilot(game);
        return way === (state.players[0].waiting ?? state.players[0].direction) ? null : way;
      };
      const from = state.tick;
      game!.step = () => (state.tick > from && wish() ? [] : step());
      while (state.phase !== 'over' && !(state.tick > from && wish()))
        await new Promise(requestAnimationFrame);
      return wish();
    });
    if (!way) break;
    await hand.swipe({ x: 200, y: 780 }, SWIPES[way]);
  }

  const { outcome, stars } = await stateOf(page);
  expect(outcome).toBe('won');
  await expect(page.getByRole('img', { name: `${stars} of 3 stars` })).toBeVisible();
  await button(page, 'Next stage').tap();
  await until(page, ({ stage }) => stage === 'side-doors');
  await button(page, 'Pause').tap();
  await button(page, 'Map').tap();
  await expect(stop(page, '1. First Swim')).toBeVisible();
  await page.close();

  const tomorrow = await context.newPage();
  await tomorrow.goto(site.url);
  await expect(button(tomorrow, 'Play')).toHaveAccessibleDescription('Stage 2 · Side Doors');
  await button(tomorrow, 'Journey').tap();
  await expect(stop(tomorrow, '1. First Swim')).toHaveAccessibleName(`1. First Swim, ${stars} of 3 stars`);
  await expect(stop(tomorrow, '2. Side Doors')).toBeEnabled();
  await expect(stop(tomorrow, '3. Sunken Chest')).toBeDisabled();
});

test.describe(() => {
  test.use({ serviceWorkers: 'block' });

  test('stars unlock a colour, and go into a backup that adds to another device’s', async ({
    page,
    browser,
    site,
  }) => {
    for (const id of ['first-swim', 'side-doors']) {
      await openStage(page, site.url, id);
      await win(page, id);
      await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
      if (id === 'first-swim') await expect.poll(() => stored(page, 'journey')).toHaveLength(1);
    }
    await button(page, 'Wear: Peach ✓ 5 stars').tap();
    await expect.poll(() => onGame(page, ({ preferences }) => preferences.colour)).toBe('peach');
    await button(page, 'Map').tap();
    await button(page, 'Back').tap();
    await expect(button(page, 'Play')).toBeVisible();
    const backup = await exportedBackup(page);

    const other = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
    await other.goto(`${site.url}#settings`);
    const own = { id: 'sunken-chest', goals: [true, false], best: 900, failures: 0, isSkipped: false };
    await chooseFile(
      other,
      'Import',
      backupOf({ version: 2, draft: undefined, drafts: [], programs: [], journey: [own] }),
    );
    await expect(other.getByText('Added 1 Journey stage.')).toBeVisible();
    await chooseFile(other, 'Import', backup);
    await expect(other.getByText(/Added 2 race results and 2 Journey stages/)).toBeVisible();
    await button(other, 'Back').tap();
    await expect(button(other, 'Journey')).toHaveAccessibleDescription('★ 8/135');
    await other.context().close();
  });

  test('Retry is one tap, and after three failures there is a slower go or a skip', async ({
    page,
    site,
  }) => {
    await openStage(page, site.url, 'full-house');
    for (let go = 0; go < 3; go++) {
      await expect(button(page, 'Skip it')).toBeHidden();
      if (go > 0) await button(page, 'Retry').tap();
      await until(page, ({ phase }) => phase !== 'over');
      // Not knowing how to steer is no reason to go without help.
      await lose(page);
      await expect(page.locator('.result')).toContainText('Swipe anywhere to steer');
    }
    await onGame(page, (element) => void (element.speed = 1));
    await button(page, 'Try it slower').tap();
    await expect.poll(() => onGame(page, ({ speed }) => speed)).toBe(0.75);
    await steerOnce(page);
    await lose(page);
    await button(page, 'Skip it').tap();
    await expect.poll(() => optionsOf(page)).toMatchObject({ stage: 'the-heron' });
    await expect.poll(() => onGame(page, ({ speed }) => speed)).toBe(1);
    await button(page, 'Pause').tap();
    await button(page, 'Map').tap();
    await expect(stop(page, '9. The Heron')).toBeEnabled();
    await expect(stop(page, '8. Full House')).toHaveAccessibleName(/0 of 3 stars/);
    expect(await stored(page, 'scores')).toEqual([]);
  });

  test('a stage that is left half way is continued from the map', async ({ page, site }) => {
    await page.goto(site.url);
    await button(page, 'Play').tap();
    await until(page, () => true);
    await steerOnce(page);
    const { tick } = await saveAndLeave(page);
    await button(page, 'Journey').tap();
    await stop(page, '1. First Swim').tap();
    await button(page, 'Continue').tap();
    await until(page, (state) => state.stage === 'first-swim' && state.tick > tick);
  });
});

test('a reload at the last pearl finds the stars, and the next stage open', async ({ page, site }) => {
  await openStage(page, site.url, 'first-swim');
  await eatLastPearl(page, 'first-swim');
  expect((await stateOf(page)).phase).toBe('cleared');
  await page.goto(site.url);
  await expect(button(page, 'Journey')).toHaveAccessibleDescription('★ 3/135');
  await expect(button(page, 'Play')).toHaveAccessibleDescription(/^Stage 2/);
  await expect(button(page, 'Continue')).toBeHidden();
});

test('the whole Journey is swum only when every stage has been cleared', async ({ page, site }) => {
  const [first, ...others] = STAGES.map(({ id }) => id);
  const last = others.pop()!;
  const praise = page.getByText('You have swum the whole Journey!');
  await openStage(page, site.url, last);
  for (const id of others)
    await stored(page, 'journey', [
      id,
      { id, goals: [false, false], best: 1, failures: 0, isSkipped: false },
    ]);
  await win(page, last);
  await button(page, 'Skip').tap();
  await expect.poll(() => stored(page, 'journey')).toHaveLength(STAGES.length - 1);
  await expect(button(page, 'See your stars')).toBeVisible();
  await expect(praise).toBeHidden();
  await openStage(page, site.url, first);
  await win(page, first);
  await expect(praise).toBeVisible();
});

test('a profile of release 1.1 from the middle of the Journey keeps its way, beats a boss, and has the feat tomorrow', async ({
  page,
  context,
  site,
}) => {
  const passed = STAGES.map(({ id }) => id)
    .filter((id) => FIRST_STAGES.includes(id))
    .slice(0, 14);
  await page.goto(`${site.url}licences.txt`);
  await page.evaluate(
    ([name, passed]) =>
      new Promise((resolve) => {
        const opening = indexedDB.open(name, 2);
        opening.onupgradeneeded = () => {
          const others =
            'settings saves finished scores replays dailies boards drafts damaged progress unchecked programs';
          for (const store of others.split(' ')) opening.result.createObjectStore(store);
          const journey = opening.result.createObjectStore('journey');
          for (const id of passed)
            journey.put({ id, goals: [true, true], best: 4000, failures: 0, isSkipped: false }, id);
          opening.transaction!.objectStore('settings').put('fern', 'colour');
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    [DATABASE_NAME, passed] as const,
  );
  await page.goto(site.url);
  await expect(button(page, 'Journey')).toHaveAccessibleDescription('★ 42/135');
  await expect(button(page, 'Play')).toHaveAccessibleDescription('Stage 21 · Nursery');
  await button(page, 'Journey').tap();
  for (const name of ['4. Stragglers', '9. The Heron', '10. Downstream', '21. Nursery'])
    await expect(stop(page, name)).toBeEnabled();
  await expect(stop(page, '22. Under the Ice')).toBeDisabled();

  await openStage(page, site.url, 'the-heron');
  await win(page, 'the-heron');
  await expect(page.getByRole('dialog', { name: 'Scene' })).toContainText('The heron');
  await expect(page.getByRole('dialog')).toBeHidden({ timeout: 30_000 });
  await expect(button(page, 'Next stage')).toBeFocused();
  await expect(page.getByText(/^Best time: [\d.]+ s$/)).toBeVisible();
  await stop(page, 'Wear: Feather').tap();
  await expect.poll(() => stored(page, 'settings')).toContain('feather');
  await page.close();

  const tomorrow = await context.newPage();
  await tomorrow.goto(site.url);
  await expect(tomorrow.locator('h1 canvas')).toBeVisible();
  await button(tomorrow, 'Feats').tap();
  await expect(stop(tomorrow, 'Beat the Heron')).toHaveAttribute('aria-pressed', 'true');
  await expect(stop(tomorrow, 'Fern')).toHaveAttribute('aria-pressed', 'true');
  await expect(stop(tomorrow, 'Earn three stars on ten stages')).toBeEnabled();
  await expect(stop(tomorrow, 'Beat the Otter')).toBeDisabled();
});

test('a child with Easy and Harmless gets all that help in the Journey, and is told which star it costs', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#settings`);
  await stop(page, 'Easy').tap();
  await page.getByRole('switch', { name: 'Harmless chasers' }).tap();
  await button(page, 'Back').tap();
  await button(page, 'Journey').tap();
  await stop(page, '1. First Swim').tap();
  await expect(page.getByRole('dialog')).toContainText('slower, extra lives');
  await page.getByRole('dialog').getByRole('button', { name: 'Play' }).tap();
  await expect
    .poll(() => optionsOf(page))
    .toMatchObject({ stage: 'first-swim', lives: 6, collisions: 'harmless' });
  await expect(page.locator('.progress .barred')).toHaveText('Never get caught Not with this help');
});

test('a shared result tells the stars and the time, and opens its replay', async ({
  page,
  context,
  site,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openStage(page, site.url, 'stragglers');
  await win(page, 'stragglers');
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await button(page, 'Share').tap();
  await expect.poll(async () => (await copiedLink(page)).message).toContain('Ann');
  const { message, link } = await copiedLink(page);
  const [title, facts] = message.split('\n');
  expect([title, facts]).toEqual([
    'Frillwater · Journey · 4. Stragglers',
    expect.stringMatching(/^Ann · ★★★ · [\d.]+ s$/),
  ]);
  const friend = await context.newPage();
  await friend.goto(link);
  await button(friend, 'Watch').tap();
  await until(friend, ({ aim }) => aim?.kind === 'lead');
});

test('leaving while a boss is still reeling keeps the win', async ({ page, site }) => {
  await openStage(page, site.url, 'the-heron');
  await eatLastPearl(page, 'the-heron');
  await page.getByRole('button', { name: /leave$/i }).tap();
  await expect(button(page, 'Journey')).toHaveAccessibleDescription('★ 3/135');
  await expect(button(page, 'Continue')).toBeHidden();
});
