import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import type * as Links from '../../../src/storage/links.ts';
import { expectAccessible } from '../support/axe.ts';
import { findClipped } from '../support/clipped.ts';
import { importSource } from '../support/modules.ts';
import { expect, test } from '../support/test.ts';
import { button, copiedLink, fromMenu, linkTo, onGame, optionsOf, stored, until } from './player.ts';

test.use({ viewport: { width: 320, height: 568 }, permissions: ['clipboard-read', 'clipboard-write'] });

const LANE = 'name: <b>Lane\n#########\n#P......#\n#.#####.#\n#......G#\n#########\n';
const LAP = ['right', 'down', 'left', 'up'] as const;

/** Round the lane, after waiting for that many ticks. */
async function win(page: Page, wait: number) {
  await until(page, ({ ownStage }) => ownStage);
  await onGame(
    page,
    (element, [wait, lap]) => {
      element.pause();
      element.step(wait);
      for (let leg = 0; element.status === 'paused' && leg < 20; leg++) {
        element.steer(lap[leg % 4]);
        element.step(100);
      }
    },
    [wait, LAP] as const,
  );
  await expect(page.getByRole('region', { name: 'Result' })).toBeVisible();
}

test('a stage is made in the editor, kept, shared, and raced from its link', async ({
  page,
  browser,
  site,
}) => {
  await page.goto(site.url + (await linkTo({ board: LANE })));
  await button(page, 'Edit').tap();
  await fromMenu(page, 'Make it a stage');
  await button(page, 'Snap').tap();
  await page.getByLabel('Pace, in percent').fill('999');
  await page.getByLabel('Star 3', { exact: true }).selectOption('fruit');
  await page.getByLabel('Target of star 2').fill('30');
  await page.getByLabel('A hint for the player').fill('Round “once” <i>');
  await expectAccessible(page);
  expect(await page.evaluate(findClipped)).toEqual([]);
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export for a page').tap()]);
  const stage = {
    name: '<b>Lane',
    hint: 'Round “once” <i>',
    chasers: [],
    pace: 150,
    goals: { seconds: 30, fruit: 2 },
  };
  expect(JSON.parse(await readFile(await file.path(), 'utf8'))).toMatchObject(stage);
  await button(page, 'Save').tap();
  await expect(button(page, 'Saved')).toBeVisible();
  await page.reload();
  await fromMenu(page, 'Share link');
  const { link: stageLink } = await copiedLink(page);
  await button(page, 'Try').tap();
  await until(page, ({ ownStage }) => ownStage);
  await page.keyboard.press('ArrowRight');
  await button(page, 'Pause').tap();
  await button(page, 'Leave').tap();
  await expect(page.getByRole('application', { name: 'Board' })).toBeVisible();
  expect(await stored(page, 'saves')).toEqual([]);
  await button(page, 'Try').tap();
  await expect(page.getByRole('status').getByText(stage.hint)).toBeVisible();
  await win(page, 400);
  await button(page, 'Share').tap();
  await expect(page.getByText('Result copied.')).toBeVisible();
  const { link: runLink } = await copiedLink(page);
  await button(page, 'Back').tap();
  await expect(page.getByRole('application', { name: 'Board' })).toBeVisible();
  expect(await stored(page, 'journey')).toEqual([]);

  const friend = await browser.newPage();
  await friend.goto(runLink);
  await expect(friend.getByRole('heading', { name: /cleared it in/ })).toBeVisible();
  await expect(friend.getByText(stage.hint)).toBeVisible();
  await button(friend, 'Race').tap();
  await win(friend, 0);
  await expect(friend.getByRole('heading', { name: 'You win!' })).toBeVisible();

  await friend.goto(stageLink);
  await expect(friend.getByText('Clear it in 30 s')).toBeVisible();
  await button(friend, 'Play').tap();
  await win(friend, 200);
  expect(await optionsOf(friend)).toMatchObject({ stage });
  await button(friend, 'Times and races').tap();
  await expect(friend.getByRole('list', { name: 'Friends' }).getByRole('listitem')).toHaveCount(2);
  await friend.goto(`${site.url}?again#boards`);
  await expect(friend.getByRole('button', { name: /^<b>Lane/ })).toContainText(
    /Stage · Eat every pearl\s+★★/,
  );
  await friend.close();
});

test('a stage’s picture and the editor show its own chaser', async ({ page, site }) => {
  const { stageFragment } = await importSource<typeof Links>('src/storage/links.ts');
  const pictures = [];
  for (const chaser of ['snap', 'mope'] as const) {
    const board = LANE.split('\n').slice(1, -1);
    const stage = {
      name: 'Lane',
      board,
      chasers: [chaser],
      pace: 80,
      chaserPace: 50,
      goals: { seconds: 30, catches: 0 },
    };
    await page.goto(`${site.url}?${chaser}${await stageFragment(stage)}`);
    await expect(page.locator('.thumbnail')).toHaveAttribute('width', '720');
    const link = await page.locator('.thumbnail').screenshot();
    await button(page, 'Edit').tap();
    pictures.push({ link, editor: await page.getByRole('application', { name: 'Board' }).screenshot() });
  }
  const [snap, mope] = pictures;
  expect([snap.link.equals(mope.link), snap.editor.equals(mope.editor)]).toEqual([false, false]);
});

test.describe('sideways, in German', () => {
  test.use({ viewport: { width: 568, height: 320 }, locale: 'de' });

  test('a stage’s link shows all three buttons, each on one line', async ({ page, site }) => {
    const links = await readFile('tests/storage/frozen/links-3.txt', 'utf8');
    await page.goto(site.url + links.split('\n').find((link) => link.startsWith('#stage=')));
    for (const name of ['Spielen', 'Behalten', 'Ändern']) {
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });
      expect((await button(page, name).boundingBox())!.height).toBeLessThan(64);
    }
  });
});
