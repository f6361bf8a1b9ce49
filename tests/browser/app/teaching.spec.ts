// Runs the links and the lesson of docs/teaching.md.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { HANDOUT_NAMES } from '../../../src/engine/ghosts/behavior-names.ts';
import { expectAccessible } from '../support/axe.ts';
import { expect, test } from '../support/test.ts';
import { button, learn, onGame, optionsOf, play, stateOf, until } from './player.ts';
import { codeOf, compare, failureOf, write } from './programmer.ts';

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
  expect([links.length, programs.length]).toEqual([14, 3]);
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
