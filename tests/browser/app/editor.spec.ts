import type { Page } from '@playwright/test';
import { expectAccessible } from '../support/axe.ts';
import { fingers } from '../support/fingers.ts';
import { expect, test } from '../support/test.ts';
import { canvas } from './board-maker.ts';
import { button, exportedRows, fromMenu, onGame, until } from './player.ts';

test.use({
  serviceWorkers: 'block',
  permissions: ['clipboard-read', 'clipboard-write'],
  viewport: { width: 320, height: 568 },
});

/** Opens the blank board, of 15 tiles a side, and tells where its tiles are. */
async function openEditor(page: Page, url: string) {
  await page.goto(`${url}#editor`);
  await expect(canvas(page)).toBeVisible();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const { x: left, y: top, width, height } = (await canvas(page).boundingBox())!;
  const side = Math.min(width, height) / 15.8;
  return {
    tile: (x: number, y: number) => ({
      x: left + width / 2 + (x - 7) * side,
      y: top + height / 2 + (y - 7) * side,
    }),
    by: (x: number, y: number) => ({ x: x * side, y: y * side }),
  };
}

test('a board drawn by touch is shared, and played in a fresh profile', async ({ page, site, browser }) => {
  const { tile, by } = await openEditor(page, site.url);
  const hand = await fingers(page);
  await page.getByLabel('Mirror').tap();
  await hand.swipe(tile(2, 2), by(3, 0), by(0, 2));
  await page.getByLabel('Pearl').tap();
  await hand.swipe(tile(1, 11), by(6, 0));
  await page.getByLabel('Chaser').tap();
  await hand.tap(tile(7, 2));
  await expect(page.getByText('Ready to play')).toBeVisible();
  const rows = await exportedRows(page);
  expect([rows[2], rows[4], rows[11]]).toEqual(['# #### G #### #', '#    #   #    #', '#......P......#']);

  await button(page, 'Save').tap();
  await page.getByRole('textbox', { name: 'Name' }).fill('Two Hooks');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Saved')).toBeVisible();
  await fromMenu(page, 'Share link');
  await expect(page.getByText('Link copied.')).toBeVisible();

  const fresh = await browser.newContext();
  const friend = await fresh.newPage();
  await friend.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(friend.getByRole('heading', { name: 'Two Hooks' })).toBeVisible();
  await button(friend, 'Play').tap();
  await until(friend, ({ tick }) => tick > 0);
  await friend.keyboard.press('ArrowLeft');
  await until(friend, ({ players }) => players[0].score > 0);
  expect(await onGame(friend, ({ board }) => board)).toMatchObject({
    name: 'Two Hooks',
    ghostStarts: [{ x: 7, y: 2 }],
  });
  await fresh.close();
});

test('two fingers zoom and pan, and neither they nor a cancelled touch leave paint', async ({
  page,
  site,
}) => {
  const { tile, by } = await openEditor(page, site.url);
  const hand = await fingers(page);
  await hand.down(tile(3, 3));
  await hand.move(by(2, 0));
  await hand.cancel();

  await hand.down(tile(4, 7));
  await hand.move(by(1, 0));
  await hand.down(tile(9, 7), 1);
  await hand.moveTogether({ 0: by(-2, 0), 1: by(2, 0) });
  await hand.moveTogether({ 0: by(0, 4), 1: by(0, 4) });
  await hand.up(1);
  // Hammer measures afresh from the first move after a lift, and a busy browser merges several into that one.
  await hand.move({ x: 0, y: 2 }, 0, 1);
  await hand.move(by(0, 2));
  await hand.up();
  await expect(button(page, 'Zoom out')).toBeEnabled();
  await expect(button(page, 'Undo')).toBeDisabled();

  // At twice the size, six tiles of the screen are three of the board.
  await hand.tap(tile(7, 7));
  expect((await exportedRows(page))[4]).toBe('#      #      #');
});

test('a third finger coming and going does not jolt the view', async ({ page, site }) => {
  const { tile, by } = await openEditor(page, site.url);
  const hand = await fingers(page);
  await hand.down(tile(6, 7));
  await hand.down(tile(8, 7), 1);
  await hand.down(tile(13, 12), 2);
  await hand.up(0);
  await hand.moveTogether({ 1: by(0, -1), 2: by(0, -1) });
  await hand.up(1);
  await hand.up(2);
  await hand.tap(tile(3, 2));
  expect((await exportedRows(page))[2]).toBe('#  #          #');
});

test('a mouse draws with its main button, and pans with another', async ({ page, site }) => {
  const { tile } = await openEditor(page, site.url);
  const drag = async (button: 'left' | 'right', from: { x: number; y: number }, to = from) => {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down({ button });
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up({ button });
  };
  await drag('left', tile(2, 2), tile(4, 2));
  await page.mouse.move(tile(7, 7).x, tile(7, 7).y);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -200);
  await page.keyboard.up('Control');
  await expect(button(page, 'Zoom out')).toBeEnabled();
  await drag('right', tile(7, 7), tile(7, 11));
  await drag('left', tile(7, 7));
  const rows = await exportedRows(page);
  expect([rows[2], rows[5]]).toEqual(['# ###         #', '#      #      #']);
});

test('the draft outlasts a try, a reload and the opening of another board', async ({ page, site }) => {
  await openEditor(page, site.url);
  await button(page, 'Try').tap();
  await expect(page.getByRole('dialog')).toContainText('no pearls');
  await button(page, 'Close').tap();
  await fromMenu(page, 'Generate a maze');
  await expect(page.getByText('Ready to play · 27×33')).toBeVisible();
  const rows = await exportedRows(page);

  await button(page, 'Try').tap();
  await until(page, ({ tick }) => tick > 0);
  await page.keyboard.press('Escape');
  await page
    .getByRole('button', { name: /^(Back|Quit|Leave)/ })
    .first()
    .tap();
  await expect(button(page, 'Undo')).toBeEnabled();
  await page.reload();
  expect(await exportedRows(page)).toEqual(rows);

  await page.goto(`${site.url}#boards`);
  await button(page, 'Options for Puddle').tap();
  await button(page, 'Edit a copy').tap();
  await expect(page.getByRole('heading', { name: 'Puddle copy' })).toBeVisible();
  await button(page, 'Back').tap();
  await page.getByRole('button', { name: 'Continue your draft My board' }).tap();
  expect(await exportedRows(page)).toEqual(rows);
});

test('the keyboard edits, and what it does is announced', async ({ page, site }) => {
  await openEditor(page, site.url);
  await expectAccessible(page);
  await canvas(page).focus();
  for (const key of ['4', 'Shift+ArrowRight', 'Shift+ArrowRight', 'ArrowDown', '9', 'Space']) {
    await page.keyboard.press(key);
  }
  await expect(page.locator('[aria-live]', { hasText: 'Column 4, row 3: chaser' })).toBeAttached();
  await page.keyboard.press('Control+z');
  await button(page, 'More').click();
  await button(page, 'Resize').click();
  await page.getByLabel('Height', { exact: true }).fill('14');
  await button(page, 'More width').click();
  await expectAccessible(page);
  await button(page, 'Resize').click();
  const rows = await exportedRows(page);
  expect([rows.length, rows[1], rows[2]]).toEqual([14, '#...           #', '#              #']);
});

test('controls are large enough, and stay within the screen at twice the text size', async ({
  page,
  site,
}) => {
  await openEditor(page, site.url);
  for (const [size, lowest] of [
    ['100%', 568],
    ['200%', Infinity],
  ] as const) {
    await page.addStyleTag({ content: `html { font-size: ${size} }` });
    const boxes = await page
      .locator('button, input')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect()));
    expect(boxes.length).toBeGreaterThan(15);
    expect(
      boxes.filter(
        ({ width, height, right, bottom }) => Math.min(width, height) < 44 || right > 320 || bottom > lowest,
      ),
    ).toEqual([]);
  }
});

test('currents, burrows, gates and the other extras are drawn by touch, and played', async ({
  page,
  site,
}) => {
  const { tile, by } = await openEditor(page, site.url);
  const hand = await fingers(page);
  const choose = (name: string) => page.getByRole('radio', { name, exact: true }).tap();
  await button(page, 'Extras').tap();
  await hand.swipe(tile(2, 2), by(3, 0), by(0, 2));
  await choose('Burrow');
  await hand.tap(tile(1, 7));
  await expect(page.getByText('This burrow needs its other end')).toBeVisible();
  await hand.tap(tile(13, 7));
  for (const [index, name] of ['Sleeper', 'Gate', 'Open gate', 'Drifter', 'Slow', 'No up'].entries()) {
    await choose(name);
    await hand.tap(tile(2 + 2 * index, 9));
  }
  await button(page, 'Fill pearls').tap();
  await expect(page.getByText('No switch can be reached')).toBeVisible();
  await choose('Switch');
  await hand.tap(tile(7, 7));
  await expect(page.getByText('Ready to play')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Basics').tap();
  await expect(page.getByRole('radio', { name: 'Wall', exact: true })).toBeChecked();
  await page.keyboard.press('b');
  await expect(page.getByRole('radio', { name: 'Burrow' })).toBeChecked();
  const rows = (await exportedRows(page)).slice(-15);
  expect([2, 4, 7, 9].map((y) => rows[y])).toEqual([
    '#.>>>V........#',
    '#....V........#',
    '#1.....S.....1#',
    '#.Z.H.=.D.~...#',
  ]);
  await button(page, 'Try').tap();
  await until(page, ({ tick }) => tick > 0);
  expect(await onGame(page, ({ game }) => game?.ways({ x: 2, y: 7 }))).toContainEqual({
    direction: 'left',
    tile: { x: 13, y: 7 },
  });
});
