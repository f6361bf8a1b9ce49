import type { Page } from '@playwright/test';
import { expectAccessible } from '../support/axe.ts';
import { expect, test } from '../support/test.ts';
import { act, card, file, giveName, LANE, ownCards, pick, type } from './board-maker.ts';
import {
  backupOf,
  button,
  chooseFile,
  exportedBackup,
  exportedRows,
  fromMenu,
  linkTo,
  stored,
} from './player.ts';

test.use({ serviceWorkers: 'block' });

const drafts = (page: Page) => page.getByRole('button', { name: 'Continue your draft' });

/** Draws a wall so many tiles along the second row. */
const drawAt = (page: Page, column: number) =>
  type(page, '1', ...Array<string>(column - 1).fill('ArrowRight'), 'Space');

async function newBoard(page: Page, url: string, column: number) {
  await page.goto(`${url}#boards`);
  await button(page, 'New board').tap();
  await drawAt(page, column);
}

async function saveAs(page: Page, name: string) {
  await button(page, 'Save').tap();
  await giveName(page, name);
  await expect(button(page, 'Saved')).toBeVisible();
}

async function rowsOf(page: Page, name: string) {
  await act(page, name, 'Edit');
  const rows = await exportedRows(page);
  await button(page, 'Back').tap();
  return rows;
}

const fillStorage = (page: Page) =>
  page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });

test('two editor tabs keep a draft each, over a reload too', async ({ page, context, site }) => {
  const other = await context.newPage();
  await newBoard(page, site.url, 2);
  await newBoard(other, site.url, 5);
  for (const [tab, row] of [
    [page, '# #           #'],
    [other, '#    #        #'],
  ] as const) {
    await expect(tab).toHaveURL(/#editor=(?!blank)./);
    await tab.reload();
    expect((await exportedRows(tab))[1]).toBe(row);
  }
  await button(page, 'Back').tap();
  await expect(drafts(page)).toHaveCount(2);
});

test('two tabs that save one board keep both versions', async ({ page, context, site }) => {
  await newBoard(page, site.url, 2);
  await saveAs(page, 'Pool');
  const other = await context.newPage();
  await other.goto(`${site.url}#boards`);
  await act(other, 'Pool', 'Edit');
  await drawAt(other, 5);
  await button(other, 'Save').tap();
  await expect(button(other, 'Saved')).toBeVisible();
  await type(page, 'ArrowDown', 'Space');
  await button(page, 'Save').tap();
  await expect(page.getByText('That board has been changed elsewhere')).toBeVisible();
  await button(page, 'Back').tap();
  await expect(ownCards(page)).toHaveCount(2);
  expect((await rowsOf(page, 'Pool'))[1]).toBe('# #  #        #');
});

test('with storage full, a new board leaves the stored draft alone, and Save does not claim to have', async ({
  page,
  site,
}) => {
  await newBoard(page, site.url, 2);
  await button(page, 'Back').tap();
  await expect(drafts(page)).toHaveCount(1);
  await fillStorage(page);
  await button(page, 'New board').tap();
  await drawAt(page, 5);
  await button(page, 'Dismiss').tap();
  await button(page, 'Save').tap();
  await giveName(page, 'Too late');
  await expect(page.getByText('It could not be stored')).toBeVisible();
  await expect(page.getByText('Saved to your boards')).toBeHidden();

  await page.goto(`${site.url}?again#boards`);
  await drafts(page).tap();
  expect((await exportedRows(page))[1]).toBe('# #           #');
});

test('Start blank, Generate and Save as a copy each make another board', async ({ page, site }) => {
  await newBoard(page, site.url, 2);
  await saveAs(page, 'First');
  await type(page, 'ArrowRight', 'Space');
  await fromMenu(page, 'Save as a copy');
  await giveName(page, 'Copy');
  await expect(page.getByRole('heading', { name: 'Copy', level: 1 })).toBeVisible();
  for (const item of ['Generate a maze', 'Start blank']) {
    await fromMenu(page, item);
    await saveAs(page, item);
  }
  await button(page, 'Back').tap();
  await expect(ownCards(page)).toContainText(['Start blank', 'Generate a maze', 'Copy', 'First']);
  await expect(drafts(page)).toHaveCount(0);
  expect((await rowsOf(page, 'First'))[1]).toBe('# #           #');
  expect((await rowsOf(page, 'Copy'))[1]).toBe('# ##          #');
});

test('Discard goes back to the saved board, and can itself be undone', async ({ page, site }) => {
  await newBoard(page, site.url, 2);
  await saveAs(page, 'Pool');
  await type(page, 'ArrowRight', 'Space');
  await fromMenu(page, 'Discard changes');
  await expect(page.getByText('Your changes to “Pool” were discarded.')).toBeVisible();
  await expect(button(page, 'Restore Pool')).toBeVisible();
  await expect(drafts(page)).toHaveCount(0);
  expect((await rowsOf(page, 'Pool'))[1]).toBe('# #           #');
  await button(page, 'Restore Pool').tap();
  await drafts(page).tap();
  expect((await exportedRows(page))[1]).toBe('# ##          #');
});

test('two copies of one board are two boards, and a rename anywhere lasts', async ({ page, site }) => {
  await page.goto(`${site.url}#boards`);
  await act(page, 'Puddle', 'Edit a copy');
  await button(page, 'Save').tap();
  await button(page, 'Back').tap();
  await act(page, 'Puddle copy', 'Rename');
  await giveName(page, 'First');
  await act(page, 'Puddle', 'Edit a copy');
  await drawAt(page, 2);
  await button(page, 'Save').tap();
  await fromMenu(page, 'Rename');
  await giveName(page, 'Second');
  await button(page, 'Back').tap();
  await expect(ownCards(page)).toContainText(['Second', 'First']);

  await act(page, 'First', 'Edit');
  await drawAt(page, 3);
  await button(page, 'Back').tap();
  await act(page, 'First', 'Rename');
  await giveName(page, 'Renamed');
  await drafts(page).tap();
  await button(page, 'Save').tap();
  await button(page, 'Back').tap();
  await expect(ownCards(page)).toHaveCount(2);
  await expect(card(page, 'Renamed')).toBeVisible();
});

test('a deleted board can be restored for 30 days of use', async ({ page, site }) => {
  const visitOn = async (date: string) => {
    await page.clock.setFixedTime(date);
    await page.goto(`${site.url}?${date}#boards`);
    await expect(card(page, 'Puddle')).toBeVisible();
  };
  await visitOn('2030-03-01T12:00');
  await pick(page, file('Lane.txt', LANE), file('Other.txt', LANE.replace('o', '.')));
  await button(page, 'Close').tap();
  for (const name of ['Lane', 'Other']) {
    await act(page, name, 'Delete');
    await expect(button(page, `Restore ${name}`)).toBeAttached();
  }

  for (let day = 2; day <= 30; day++) await visitOn(`2030-03-${String(day).padStart(2, '0')}T12:00`);
  await expect(page.getByText('Kept for 1 more day')).toHaveCount(2);
  await expectAccessible(page);
  await button(page, 'Restore Lane').tap();
  await expect(card(page, 'Lane')).toBeVisible();
  await visitOn('2030-03-31T13:00');
  await expect(card(page, 'Lane')).toBeVisible();
  await expect(page.getByText('Recently deleted')).toBeHidden();
});

test('a shared board is kept without playing it, and once', async ({ page, site }) => {
  const link = await linkTo({ board: `name: Gift\n${LANE}` });
  for (const visit of [1, 2]) {
    await page.goto(`${site.url}?${visit}${link}`);
    await button(page, 'Keep').tap();
    await expect(button(page, 'Kept')).toBeVisible();
  }
  await page.goto(`${site.url}#boards`);
  await expect(ownCards(page)).toContainText(['Gift']);
  await expect(ownCards(page)).toHaveCount(1);
});

test('a backup’s earlier version of a board goes under Recently deleted', async ({ page, site }) => {
  await newBoard(page, site.url, 2);
  await saveAs(page, 'Pool');
  await page.goto(`${site.url}?export`);
  const backup = await exportedBackup(page);
  await page.goto(`${site.url}#boards`);
  await act(page, 'Pool', 'Edit');
  await drawAt(page, 5);
  await button(page, 'Save').tap();
  await expect(button(page, 'Saved')).toBeVisible();
  await page.goto(`${site.url}?import#settings`);
  await chooseFile(page, 'Import', backup);
  await expect(page.getByText('now under Recently deleted: 1.')).toBeVisible();
  await page.goto(`${site.url}#boards`);
  await expect(ownCards(page).locator('b')).toHaveText(['Pool']);
  await button(page, 'Restore Pool').tap();
  await expect(ownCards(page)).toHaveCount(2);
});

test('of 500 boards, only those near the view are painted', async ({ page, site }) => {
  const boards = Array.from({ length: 500 }, (_, index) => ({
    id: `own:${index}`,
    name: `Board ${index}`,
    text: `name: Board ${index}\n${LANE}`,

    updatedAt: index,
  }));
  await page.goto(`${site.url}#settings`);
  await chooseFile(page, 'Import', backupOf({ boards }));
  await expect(page.getByText('Added 500 boards')).toBeVisible();
  await page.goto(`${site.url}?list#boards`);
  for (const name of ['Board 499', 'Board 0']) {
    await card(page, name).scrollIntoViewIfNeeded();
    await expect(card(page, name)).toContainText('7×3');
    expect(await ownCards(page).count()).toBeLessThan(30);
    expect(await page.locator('canvas, img').count()).toBeLessThan(40);
  }
});

test('Ctrl+Z undoes on a Russian or Greek keyboard', async ({ page, site }) => {
  await newBoard(page, site.url, 2);
  await type(page, 'ArrowRight', 'Space');
  const devtools = await page.context().newCDPSession(page);
  for (const key of ['я', 'ζ'])
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code: 'KeyZ', modifiers: 2 });
  expect((await exportedRows(page))[1]).toBe('#             #');
});

test('a lone burrow end outlasts a reload, as a draft and once saved', async ({ page, site }) => {
  const expectLoneEnd = async () => {
    await page.reload();
    await expect(page.getByText('This burrow needs its other end.')).toBeVisible();
  };
  await page.goto(`${site.url}#boards`);
  await button(page, 'New board').tap();
  await type(page, 'b', 'Space');
  await expect(page).not.toHaveURL(/blank$/);
  await expect.poll(() => stored(page, 'drafts')).toHaveLength(1);
  await expectLoneEnd();
  await button(page, 'Save').tap();
  await giveName(page, 'Hole');
  await expect(page).toHaveURL(/own/);
  await expectLoneEnd();
  await expect(button(page, 'Saved')).toBeVisible();
  await type(page, 'b', 'ArrowRight', 'Space');
  await expect(page.getByText('This burrow needs its other end.')).toBeHidden();
  await expect(button(page, 'Save')).toBeVisible();
});
