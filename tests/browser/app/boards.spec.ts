import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expectAccessible } from '../support/axe.ts';
import { expect, test } from '../support/test.ts';
import { act, card, file, giveName, LANE, ownCards, pick } from './board-maker.ts';
import { button, onGame, openClassic, scoreAndPause, steerOnce, until } from './player.ts';

async function playedBoard(page: Page) {
  await until(page, ({ tick }) => tick > 0);
  return onGame(page, ({ board }) => board);
}

test.describe('online', () => {
  test.use({ serviceWorkers: 'block', permissions: ['clipboard-read', 'clipboard-write'] });

  test('Endless and the Daily are chosen with a tap, and start', async ({ page, site }) => {
    await page.goto(`${site.url}#boards`);
    await expect(card(page, 'Daily')).toContainText('Not played today');
    await expectAccessible(page);
    await card(page, 'Endless').tap();
    await button(page, 'Play').tap();
    expect(await playedBoard(page)).toBe('endless');

    await page.goto(`${site.url}?again#boards`);
    await card(page, 'Daily').tap();
    await openClassic(page);
    await expect(page.getByRole('button', { name: 'Board: Daily' })).toBeVisible();
    await button(page, 'Play').tap();
    expect(await playedBoard(page)).toMatchObject({ width: 21, height: 27 });
  });

  test('after midnight, another game of the Daily is the new day’s', async ({ page, site }) => {
    const seed = () => onGame(page, ({ game }) => game?.recording().options.seed);
    await page.clock.setFixedTime('2030-03-04T12:00');
    await page.goto(`${site.url}#boards`);
    await card(page, 'Daily').tap();
    await button(page, 'Play').tap();
    const yesterdays = await playedBoard(page);
    expect(await seed()).toBe(20300304);

    await page.clock.setFixedTime('2030-03-05T12:00');
    await steerOnce(page);
    await scoreAndPause(page);
    await button(page, 'Restart').tap();
    await expect.poll(seed).toBe(20300305);
    expect(await playedBoard(page)).not.toEqual(yesterdays);
    await steerOnce(page);
    await scoreAndPause(page);
    await button(page, 'End game').tap();
    await button(page, 'Menu').tap();
    await expect(button(page, 'Daily')).toHaveAccessibleDescription(/2-day streak/);
  });

  test('files bring in every good board, and say what is wrong with the rest', async ({ page, site }) => {
    const configuration = (width: number) => ({
      width,
      height: 1,
      board: [],
      start: { x: 0, y: 0 },
      dots: [{ x: 1, y: 0 }],
    });
    await page.goto(`${site.url}#boards`);
    await pick(
      page,
      file('Notepad.txt', '\ufeff#######\r\n#P..#.#\r\n#######', 'utf16le'),
      file('pair.json', JSON.stringify([configuration(2), configuration(3)])),
      file('broken.txt', '#######\n#P.?..#\n#######'),
    );
    const report = page.getByRole('dialog');
    await expect(report).toContainText('Line 2, column 4');
    await expect(report).toContainText('1 pearl or lily cannot be reached.');
    await expect(ownCards(page)).toHaveCount(3);
    for (const name of ['Notepad', 'pair 1', 'pair 2']) await expect(card(page, name)).toBeVisible();
    await expectAccessible(page);
  });

  test('text, a paste, an address and a drop each bring in a board', async ({ page, site }) => {
    site.routes.set('far%20away.lay', { body: '%%%%%\n%P..%\n%%%%%' });
    await page.goto(`${site.url}#boards`);
    await expect(button(page, 'Import')).toBeVisible();
    await page.evaluate((text) => navigator.clipboard.writeText(text), LANE);
    await page.keyboard.press('ControlOrMeta+v');
    await expect(button(page, 'Play Pasted board')).toBeVisible();

    await button(page, 'Import more').tap();
    await page.getByLabel('Board text').fill(`name: Typed\n${LANE}`);
    await button(page, 'Import text').tap();
    await button(page, 'Import more').tap();
    for (const [name, outcome] of [
      ['missing.txt', 'The server answered 404.'],
      ['far%20away.lay', 'far away'],
    ]) {
      await page.getByLabel('Web address').fill(site.url + name);
      await button(page, 'Fetch').tap();
      await expect(page.getByRole('dialog')).toContainText(outcome);
    }

    const drop = (text: string, copies: number) =>
      page.evaluate(
        ([text, copies]) => {
          const dropped = new File([text.repeat(copies)], 'Dropped.txt');
          if (copies > 1) dropped.arrayBuffer = () => Promise.reject(new Error('It was read.'));
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(dropped);
          document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
        },
        [text, copies] as const,
      );
    await drop('#', 5_000_000);
    await expect(page.getByRole('dialog')).toContainText('over 4 MB');
    await drop(LANE, 1);
    await expect(ownCards(page)).toContainText(['Dropped', 'far away', 'Typed', 'Pasted board']);
  });

  test('a board that cannot be played opens in the editor', async ({ page, site }) => {
    await page.goto(`${site.url}#boards`);
    await pick(page, file('Empty.txt', '#####\n#...#\n#####'));
    await expect(page.getByRole('button', { name: 'The board has no start' })).toBeVisible();
    await button(page, 'Back').tap();
    await expect(page.getByRole('button', { name: /Continue your draft Empty/ })).toBeVisible();
    await expect(ownCards(page)).toHaveCount(0);
  });

  test('an own board is renamed, exported, shared, deleted and brought back', async ({ page, site }) => {
    const name = '<img src=x onerror=alert(1)>';
    await page.goto(`${site.url}#boards`);
    await pick(page, file('Lane.txt', LANE));
    await expect(button(page, 'Play Lane')).toBeVisible();
    await button(page, 'Close').tap();
    await act(page, 'Lane', 'Rename');
    await giveName(page, name);
    await card(page, name).tap();
    await openClassic(page);
    await page.getByRole('button', { name: `Board: ${name}` }).tap();

    const [download] = await Promise.all([page.waitForEvent('download'), act(page, name, 'Export file')]);
    expect(await readFile(await download.path(), 'utf8')).toBe(`frillwater: 1\nname: ${name}\n${LANE}`);
    await act(page, name, 'Share link');
    await expect(page.getByText('Link copied.')).toBeVisible();

    await act(page, name, 'Delete');
    await expect(ownCards(page)).toHaveCount(0);
    await expect(card(page, 'Lily Garden')).toHaveAttribute('aria-current', 'true');
    await button(page, 'Undo').tap();
    await expect(card(page, name)).toHaveAttribute('aria-current', 'true');

    await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
    await expect(page.getByRole('heading', { name })).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Edit').tap();
    await expect(page.getByRole('heading', { name, level: 1 })).toBeVisible();
    expect(site.requests).not.toContain('x');
  });

  test('a bad link says so', async ({ page, site }) => {
    await page.goto(`${site.url}#board=1.cut-short`);
    await expect(page.getByRole('alert')).toContainText('link');
    await button(page, 'Go to the game').tap();
    await expect(button(page, 'Play')).toBeVisible();
  });
});

test('a board is imported and played offline', async ({ page, site }) => {
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.stop();
  await openClassic(page, 'Board:');
  await pick(page, file('Lane.txt', LANE));
  await button(page, 'Close').tap();
  await card(page, 'Lane').tap();
  await expect(page.getByRole('button', { name: 'Board: Lane' })).toBeVisible();
  await page.reload();
  await button(page, 'Play').tap();
  expect(await playedBoard(page)).toMatchObject({ name: 'Lane', width: 7 });
});
