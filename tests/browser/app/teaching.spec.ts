// Runs the links and the lesson of docs/teaching.md.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { HANDOUT_NAMES } from '../../../src/engine/ghosts/behavior-names.ts';
import { expectAccessible } from '../support/axe.ts';
import { expect, test } from '../support/test.ts';
import { button, learn, onGame, optionsOf, play, stateOf, until } from './player.ts';
import { codeOf, compare, failureOf, summaryOf, write } from './programmer.ts';

test.use({ serviceWorkers: 'block' });
// A hundred games take a busy machine a while.
test.describe.configure({ timeout: 240_000 });

const text = readFileSync('docs/teaching.md', 'utf8');
const links = [...text.matchAll(/`(\?[^`]+)`/g)].map(([, link]) => link);
const programs = [...text.matchAll(/^```js\n([^]*?)^```$/gm)].map(([, program]) => program);

const OUR_NAMES = ['snap', 'dart', 'whirl', 'mope'];
const BOARD_NAMES: Record<string, string> = {
  tiny: 'Tadpole Pool',
  big: 'Reed Beds',
  corners: 'Four Corners',
};

async function expectGameOf(page: Page, link: string) {
  const {
    rules,
    board,
    ghosts,
    behaviors = '',
    collisions = 'normal',
    level = 1,
  } = Object.fromEntries(new URLSearchParams(link));
  const cast = behaviors.split(',').map((name) => OUR_NAMES[HANDOUT_NAMES.indexOf(name)] ?? name);
  const dealt = Array.from({ length: Number(ghosts) }, (_, index) => cast[index % cast.length]);
  expect(await optionsOf(page)).toMatchObject({ rules, collisions, level: Number(level) });
  expect(await onGame(page, ({ game }) => game?.board.name)).toBe(BOARD_NAMES[board]);
  expect((await stateOf(page)).ghosts.map(({ behavior }) => behavior)).toEqual(dealt);
}

test('the page has its links and programs', () => {
  expect([links.length, programs.length]).toEqual([15, 3]);
});

for (const link of links) {
  test(link, async ({ page, site }) => {
    if (link.includes('#workshop')) {
      await page.goto(site.url + link);
      await expect(codeOf(page)).toContainText(
        { goals: 'function chase', handout: 'blinky', bot: 'function pilot' }[link.split('#workshop=')[1]]!,
      );
      await button(page, 'Watch').tap();
      await until(page, ({ phase }) => phase === 'playing');
      await expect(failureOf(page)).toBeEmpty();
    } else {
      await play(page, site.url + link);
      await expectGameOf(page, link);
    }
    await expect(page.getByText('In this link')).toBeHidden();
  });
}

test('each of the lesson’s programs plays 100 games, and they differ', async ({ page, site }) => {
  await page.goto(`${site.url}?time-limit=15#workshop`);
  const rows = new Set<string>();
  for (const program of programs) {
    await write(page, program);
    rows.add((await compare(page))['Chaser by goals'].slice(1).join());
  }
  expect(rows.size).toBe(programs.length);
});

const [watchLink, writeLink] = links.filter((link) => link.endsWith('#workshop=goals'));

test('the lesson’s first game turns from scatter to chase after five seconds, with no lily between', async ({
  page,
  site,
}) => {
  await page.goto(site.url + watchLink);
  await button(page, 'Watch').tap();
  await until(page, ({ phase }) => phase === 'playing');
  await until(page, ({ tick }) => tick > 660);
  const modes = await onGame(page, (element) => {
    element.pause();
    return Array.from({ length: 660 }, (_, tick) => {
      element.seek(tick);
      const { phase, ghosts } = element.game!.state;
      return phase === 'playing' ? [...new Set(ghosts.map(({ mode }) => mode))].join() : [];
    }).flat();
  });
  expect([...new Set(modes)]).toEqual(['scatter', 'chase']);
  expect(modes.indexOf('chase') / 60).toBeCloseTo(5, 1);
});

test('the lesson’s comparison shows what the lesson says', async ({ page, site }) => {
  const names = ['Follower', 'Shortest way', 'Team'];
  await page.goto(site.url + writeLink);
  for (const [at, name] of names.entries()) {
    if (at > 0) {
      await button(page, 'More').tap();
      await button(page, 'Make a copy').tap();
      await expect(page.getByLabel('Name')).toHaveValue(`${names[at - 1]} copy`);
    }
    await write(page, programs[at]);
    await page.getByLabel('Name').fill(name);
  }
  await button(page, 'Compare').tap();
  for (const name of names.slice(0, 2)) {
    await button(page, 'Add programs').tap();
    await page.getByRole('dialog').getByRole('button', { name }).tap();
  }
  await expect(page.getByText('All 400 games have been played.')).toBeVisible({ timeout: 180_000 });
  expect(Object.entries(await summaryOf(page)).map(([name, [rank]]) => `${rank} ${name}`)).toEqual([
    '=1 Team',
    '=1 Follower',
    '=1 The usual four',
    '4 Shortest way',
  ]);

  const games = page.getByRole('table', { name: 'Every game' }).getByRole('button');
  await page.getByLabel('Order').selectOption('Longest survival first');
  for (const [name, count] of [
    ['Team', 17],
    ['Shortest way', 63],
  ] as const) {
    await page.getByRole('table', { name: 'Summary' }).getByRole('button', { name }).tap();
    await expect(games.filter({ hasText: '120 s' })).toHaveCount(count);
    expect(text).toContain(` in ${count}`);
  }

  await games.first().tap();
  await expect(page.getByText('Seed 1').filter({ visible: true })).toBeVisible();
  await until(page, ({ tick }) => tick > 0);
  await page.getByRole('slider').press('End');
  await until(page, ({ phase }) => phase === 'over');
  const lastHalfMinute = await onGame(page, (element) => {
    const end = element.game!.state.tick;
    return Array.from({ length: 30 }, (_, second) => {
      element.seek(end - 60 * (30 - second));
      const {
        players: [{ score, tile }],
        ghosts,
      } = element.game!.state;
      return {
        score,
        ...tile,
        furthest: Math.max(...ghosts.map((ghost) => element.game!.distance(ghost.tile, tile))),
      };
    });
  });
  expect(new Set(lastHalfMinute.map(({ score }) => score)).size).toBe(1);
  expect(Math.max(...lastHalfMinute.map(({ furthest }) => furthest))).toBeLessThan(8);
});

test('Practice sets the simplest game, and copies a link that starts it', async ({ page, site }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(site.url);
  await learn(page, 'Practice');
  await button(page, 'Options').tap();
  await page.getByLabel('Mode').selectOption('classroom');
  await page.getByRole('combobox', { name: 'Board' }).selectOption('big');
  await page.getByRole('spinbutton', { name: 'Chasers' }).fill('2');
  await page.getByLabel('Collisions').selectOption('off');
  const behaviours = page.getByLabel('Behaviours');
  await behaviours.fill('winky');
  await expect(behaviours).toHaveJSProperty('validationMessage', 'There is no behaviour called “winky”.');
  await behaviours.fill('Random');
  await button(page, 'Copy link').tap();
  await expect(page.getByText('Link copied')).toBeVisible();
  await expectAccessible(page);
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const simplest = '?rules=classroom&board=big&ghosts=2&behaviors=random&collisions=off';
  await button(page, 'Start').tap();
  await until(page, ({ ghosts }) => ghosts.length === 2);
  await expectGameOf(page, simplest);
  await button(page, 'Grid').tap();
  await expect.poll(() => onGame(page, ({ showGrid }) => showGrid)).toBe(true);
  await play(page, link);
  await expectGameOf(page, simplest);
});

test('Help describes the chasers of the mode in use, and gives the handouts’ names', async ({
  page,
  site,
}) => {
  const whirl = page.getByRole('listitem').filter({ hasText: 'The beetle' });
  await page.goto(`${site.url}?rules=classroom#help`);
  await expect(whirl).toContainText('four tiles behind you');
  await expect(page.getByText('Whirl is Inky')).toBeVisible();
  await page.goto(`${site.url}?rules=arcade#help`);
  await expect(whirl).toContainText('opposite Snap');
});
