import { readFile } from 'node:fs/promises';
import { chromium, devices, type Page } from '@playwright/test';
import { launchOptions } from '../../../scripts/browser.js';
import type { GameOptions } from '../../../src/engine/index.ts';
import type * as Runs from '../../support/runs.ts';
import { fingers } from '../support/fingers.ts';
import { importSource } from '../support/modules.ts';
import { expect, test } from '../support/test.ts';
import {
  button,
  chooseFile,
  copiedLink,
  linkTo,
  onGame,
  optionsOf,
  play,
  setSpeed,
  stateOf,
  stored,
  until,
} from './player.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function runOf(options: GameOptions, ticks?: number) {
  const { played } = await importSource<typeof Runs>('tests/support/runs.ts');
  return played(options, { ticks }).recording();
}

const rows = (page: Page) => page.getByRole('list', { name: 'Friends' }).getByRole('listitem');
const end = (page: Page) => onGame(page, (element) => element.end());

/** The computer plays it out, at once. */
const flyThrough = (page: Page) =>
  onGame(page, async (element) => {
    element.pause();
    element.seats = ['hard'];
    await element.updateComplete;
    element.step(20_000);
  });

test('two phones, offline: play, share, race by touch, send back, and find both after a restart', async ({
  site,
}) => {
  const phone = async (folder: string) => {
    const context = await chromium.launchPersistentContext(folder, {
      ...launchOptions(),
      ...devices['Pixel 7'],
      locale: 'en-GB',
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    return context.pages()[0];
  };
  const folders = ['ann', 'bo'].map((name) => test.info().outputPath(name));
  let phones = await Promise.all(folders.map(phone));
  try {
    for (const page of phones) {
      await page.goto(site.url);
      await expect(page.getByText('Ready to play offline.')).toBeVisible();
    }
    site.stop();
    const [ann, bo] = phones;

    await play(ann, `${site.url}?time-limit=3&seed=2&ghosts=4`);
    await until(ann, ({ phase }) => phase === 'over');
    const annScored = (await stateOf(ann)).players[0].score;
    await ann.getByLabel('Your name').fill('Ann <i>');
    await button(ann, 'Share').tap();
    const { message, link } = await copiedLink(ann);
    expect(message).toContain(`Ann <i> · ${annScored}`);

    await bo.goto(link);
    await expect(bo.getByRole('heading', { level: 2 })).toHaveText(
      new RegExp(`Ann <i>\\S* scored\\s+${annScored}`),
    );
    await expect(bo.getByText('Dodge the chasers')).toBeVisible();
    await expect(bo.getByText('Your best')).toBeHidden();
    await button(bo, 'Race').tap();
    await until(bo, ({ tick }) => tick > 0);
    await setSpeed(bo, 0.25);
    await (await fingers(bo)).swipe({ x: 150, y: 700 }, { x: 80, y: 0 });
    await setSpeed(bo, 1);
    await expect(bo.locator('[part~=rival]')).toContainText('Ann <i>');
    await until(bo, ({ phase }) => phase === 'over');
    expect(
      await onGame(bo, ({ game, rival }) => [
        game!.recording().inputs.length,
        rival!.recording.options.seed,
        game!.recording().options.seed,
      ]),
    ).toEqual([3, 2, 2]);
    const boScored = (await stateOf(bo)).players[0].score;
    const verdict = boScored > annScored ? /You win/ : boScored < annScored ? /Ann <i>\S* wins/ : /A draw/;
    await expect(bo.getByRole('heading', { name: verdict })).toBeVisible();
    await bo.getByLabel('Your name').fill('Bo');
    await button(bo, 'Send it back').tap();

    await ann.goto((await copiedLink(bo)).link);
    await expect(rows(ann)).toHaveCount(2);
    const lead = boScored > annScored ? /Bo\S* leads/ : boScored < annScored ? /You lead/ : /A draw/;
    for (const shown of [ann.getByText(lead), ann.getByText(`Your best · ${annScored}`)])
      await expect(shown).toBeInViewport({ ratio: 1 });
    await rows(ann).last().getByRole('button').tap({ trial: true });
    expect(await ann.locator('race-screen').evaluate(({ scrollTop }) => scrollTop)).toBe(0);

    for (const page of phones) await page.context().close();
    phones = await Promise.all(folders.map(phone));
    for (const page of phones) {
      await page.goto(site.url);
      await button(page, 'Friends').tap();
      await page.getByRole('button', { name: /^Arcade 3 s/ }).tap();
      await expect(rows(page)).toHaveCount(2);
      for (const [name, score] of [
        ['Ann <i>', annScored],
        ['Bo', boScored],
      ] as const)
        await expect(rows(page).filter({ hasText: name })).toContainText(
          new RegExp(`${score}\\s+1 result · Won . of 1 race`),
        );
    }
  } finally {
    for (const page of phones) await page.context().close();
  }
});

test('a stage is raced in seconds, and one’s own best is raced from the map', async ({ page, site }) => {
  await page.goto(site.url + (await linkTo({ replay: await runOf({ stage: 'first-swim' }), name: 'Sam' })));
  await expect(page.getByRole('heading', { name: /Sam\S* cleared it in [\d.]+ s/ })).toBeVisible();
  await button(page, 'Race').tap();
  await until(page, ({ stage }) => stage);
  await flyThrough(page);
  await expect(page.locator('[part~=rival]')).toContainText(/[\d.]+ s/);
  await expect(button(page, 'Send it back')).toBeVisible();
  await button(page, 'Map').tap();
  await page.getByRole('button', { name: 'First Swim' }).tap();
  await button(page, 'Times and races').tap();
  await expect(rows(page)).toHaveCount(2);
  await button(page, 'Race your best').tap();
  await expect(page.locator('[part~=rival]')).toContainText('Your best');
});

test('a race that is left goes on against the same rival, after a reload too', async ({ page, site }) => {
  await page.goto(site.url + (await linkTo({ replay: await runOf({ rules: 'free' }, 900), name: 'Sam' })));
  await button(page, 'Race').tap();
  await until(page, ({ tick }) => tick > 0);
  await onGame(page, (element) => {
    element.steer('left');
    element.pause();
  });
  await page.reload();
  await button(page, 'Continue').tap();
  await expect(page.locator('[part~=rival]')).toContainText('Sam');
  await end(page);
  await button(page, 'Race again').tap();
  await until(page, ({ phase }) => phase === 'ready');
  expect(await optionsOf(page)).toMatchObject({ rules: 'free', seed: 1 });
  await end(page);
  await button(page, 'Menu').tap();
  await button(page, 'Play').tap();
  await until(page, ({ tick }) => tick > 0);
  expect(await onGame(page, ({ rival }) => rival)).toBeNull();
});

test('every released replay link opens on a card, and is raced under its own rules', async ({
  page,
  site,
}) => {
  for (const version of [1, 2]) {
    const [link] = (await readFile(`tests/storage/frozen/links-${version}.txt`, 'utf8')).split('\n');
    await page.goto('about:blank');
    await page.goto(site.url + link);
    await expect(page.getByRole('heading', { name: /A friend\S* scored/ })).toBeVisible();
    await button(page, 'Watch').tap();
    await until(page, ({ tick }) => tick > 0);
    await button(page, 'Leave').tap();
    await button(page, 'Race').tap();
    await expect(page.locator('[part~=rival]')).toBeVisible();
    const [mine, theirs] = await onGame(page, ({ game, rival }) =>
      [game!.recording(), rival!.recording].map(({ revisions, options }) => ({
        revisions,
        seed: options.seed,
        board: options.board,
      })),
    );
    expect(mine).toEqual(theirs);
  }
});

test('many links pasted at once make a table, without the broken and the altered', async ({ page, site }) => {
  const [weak, strong] = [await runOf({}, 400), await runOf({ seed: 2 }, 800)];
  const forged = { ...weak, result: { ...weak.result, scores: [999_990] } };
  const links = await Promise.all([
    linkTo({ replay: weak, name: '=cmd()' }),
    linkTo({ replay: strong, name: '<img src=x>' }),
    linkTo({ replay: forged, name: 'Cheat' }),
  ]);
  await page.goto(`${site.url}#friends`);
  for (const expected of ['Added: 2 · Not added: 2', 'Already here: 2 · Not added: 2']) {
    await button(page, 'Paste links').tap();
    await page
      .getByRole('dialog')
      .getByRole('textbox')
      .fill([...links, links[0].slice(0, 200)].map((link) => `Look: ${site.url}${link}!`).join('\n'));
    await button(page, 'Add to the tables').tap();
    await expect(page.getByText(expected)).toBeVisible();
  }
  await expect(page.getByText(/Link 3: .*claims 999,990/)).toBeVisible();
  await page.getByRole('button', { name: /^Arcade/ }).tap();
  await expect(rows(page).locator('bdi')).toHaveText(['<img src=x>', '=cmd()']);

  await rows(page).last().getByRole('button').tap();
  await button(page, 'Remove this result').tap();
  await expect(rows(page)).toHaveCount(1);
  await button(page, 'Undo').tap();
  await expect(rows(page)).toHaveCount(2);
});

test('a game too long for a link goes as a file, which opens on its card', async ({ page, site }) => {
  await play(page, `${site.url}?rules=free&collisions=off`);
  await onGame(page, (element) => {
    element.pause();
    for (let tick = 0; tick < 1500; tick++) {
      element.steer({ x: Math.sin(tick * tick), y: Math.cos(tick ** 3) });
      element.step();
    }
    element.end();
  });
  await page.getByLabel('Your name').fill('Kim');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Share').tap()]);
  const friend = await (await page.context().browser()!.newContext(test.info().project.use)).newPage();
  await friend.goto(`${site.url}#friends`);
  await chooseFile(friend, 'Open a replay file', await readFile(await download.path()));
  await expect(friend.getByRole('heading', { name: /Kim\S* scored/ })).toBeVisible();
  await friend.context().close();
});

test('the page has a link preview with a picture', async ({ page, site }) => {
  await page.goto(site.url);
  const size = await page.evaluate(async () => {
    const image = new Image();
    image.src = document.querySelector<HTMLMetaElement>('[property="og:image"]')!.content;
    await image.decode();
    return [image.width, image.height];
  });
  expect(size).toEqual([1200, 630]);
});

test('a game with the computer is shared with every score, and is no race', async ({
  page,
  context,
  site,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`${site.url}#party`);
  await page.getByRole('radio', { name: 'Frenzy' }).tap();
  await page.getByLabel('Name of player 1').fill('Ann');
  await page.getByLabel('Player 2', { exact: true }).selectOption('hard');
  await button(page, 'Play').tap();
  await until(page, ({ players }) => players[1].score > 100);
  await onGame(page, (element) => element.end());
  const [own, computers] = (await stateOf(page)).players.map(({ score }) => score.toLocaleString('en-GB'));
  await button(page, 'Share').tap();
  const { message, link } = await copiedLink(page);
  expect(message).toContain(`Ann · ${own} to ${computers}`);
  await page.goto(link);
  await expect(page.getByRole('heading', { level: 2 })).toContainText(`played ${own} to ${computers}`);
  await expect(button(page, 'Race')).toBeHidden();
  expect(await stored(page, 'races')).toEqual([]);
});
