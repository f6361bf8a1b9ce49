// The app keeps what was earned, and says only what happened.
import type { Page } from '@playwright/test';
import { STAGES } from '../../../src/engine/journey/catalog.ts';
import { DATABASE_NAME, MIGRATIONS } from '../../../src/storage/schema.ts';
import { finished, TABLE } from '../../storage/samples.ts';
import { expect, test } from '../support/test.ts';
import {
  backupOf,
  button,
  chooseFile,
  copiedLink,
  learn,
  linkTo,
  lose,
  onGame,
  optionsOf,
  play,
  recorded,
  scoreAndPause,
  stateOf,
  steerOnce,
  swimToPoints,
  stored,
  until,
} from './player.ts';

test.use({ serviceWorkers: 'block', permissions: ['clipboard-read', 'clipboard-write'] });

const notices = (page: Page) => page.locator('.notice');
const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

/** As a later release does when it starts in another tab. Returns what puts the database back, as an update would find it. */
async function upgradeElsewhere(page: Page) {
  const run = (version: number) =>
    page.evaluate(
      ([name, version]) =>
        new Promise((resolve) => {
          const request = version ? indexedDB.open(name, version) : indexedDB.deleteDatabase(name);
          request.onsuccess = () => resolve((request.result as IDBDatabase | undefined)?.close());
        }),
      [DATABASE_NAME, version] as const,
    );
  await run(MIGRATIONS.length + 1);
  return () => run(0);
}

const fillDisk = (page: Page) =>
  page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No space', 'QuotaExceededError');
    };
  });

test.describe('what only memory holds', () => {
  test('is there in any tab once the update that was asked for has come', async ({ page, context, site }) => {
    await play(page, `${site.url}?rules=lab`);
    const updateComes = await upgradeElsewhere(page);
    const [{ score }] = (await lose(page)).players;
    await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain('replays');
    // It cannot see the table.
    await expect(page.getByText(/No\. 1|New best/).filter({ visible: true })).toHaveCount(0);
    await expect(notices(page)).toHaveText([/A newer version of the game is in use/]);
    await updateComes();
    await page.close();
    const next = await context.newPage();
    await next.goto(`${site.url}#scores`);
    await expect(next.getByRole('listitem')).toContainText(score.toLocaleString('en'));
    expect(await stored(next, 'scores')).toMatchObject([{ score }]);
    expect(await next.evaluate(() => Object.keys(localStorage).join())).not.toContain('held');
  });

  test('survives a reload on a full disk, under one notice', async ({ page, site }) => {
    await play(page, `${site.url}?rules=lab`);
    await fillDisk(page);
    await steerOnce(page);
    const [{ score }] = (await lose(page)).players;
    await page.getByLabel('Your name').fill('Ada');
    await expect.poll(() => page.evaluate(() => JSON.stringify(sessionStorage).split('Ada').length)).toBe(3);
    await expect(notices(page)).toHaveText([/Scores, games, boards and settings .* storage is full/]);
    await page.reload();
    await expect.poll(() => stored(page, 'scores')).toMatchObject([{ score, names: ['Ada'] }]);
  });

  test('is not reloaded away unasked where nothing can keep it', async ({ page, site }) => {
    await play(page, `${site.url}?rules=lab`);
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('No space', 'QuotaExceededError');
      };
    });
    await upgradeElsewhere(page);
    await scoreAndPause(page);
    await button(page, 'Update').tap();
    await expect(notices(page)).toHaveText([/Reloading loses what could not be saved/]);
    await expect(button(page, 'Resume')).toBeVisible();
  });
});

test('an import that does not fit says so once, and adds nothing', async ({ page, site }) => {
  await page.goto(`${site.url}#settings`);
  await expect(button(page, 'Import')).toBeVisible();
  await fillDisk(page);
  const boards = [{ id: 'own:1', name: 'Pool', text: 'P.', updatedAt: 1 }];
  await chooseFile(page, 'Import', backupOf({ boards }));
  await expect(page.getByText('Nothing was imported. Storage is full.')).toBeVisible();
  await expect(notices(page)).toHaveCount(0);
});

test('while imported replays are checked it shows how far, and Export works', async ({ page, site }) => {
  const recording = await recorded(10, { collisions: 'off' });
  recording.result.ticks = 864_000;
  const { meta } = finished('', 0);
  const scores = Array.from({ length: 300 }, (_, n) => ({
    recording,
    entry: {
      ...{ ...TABLE, id: `${n}`, gameId: `${n}`, assisted: true, boardId: meta.boardId, boardName: '' },
      ...{ names: ['Ada'], scores: [70], score: 70, level: 1, date: 1, speed: 1, day: null },
    },
  }));
  recording.result.scores = [70];
  await page.goto(`${site.url}#settings`);
  await chooseFile(page, 'Import', backupOf({ scores }));
  await expect(page.getByText(/Checking imported replays: \d+ of 300/)).toBeVisible();
  await Promise.all([page.waitForEvent('download'), button(page, 'Export').tap()]);
  await expect(page.getByText(/Checking imported replays/)).toBeVisible();
});

test('a file is offered to the share sheet too, and imports as that sent it', async ({ page, site }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async (data) => {
      const [file] = data!.files!;
      Object.assign(window, { sent: [file.name, file.type, await file.text()] });
    };
  });
  await page.goto(`${site.url}#settings`);
  await button(page, 'Export').tap();
  await expect(notices(page)).toContainText('in your downloads, or share it.');
  await button(page, 'Share').tap();
  await expect.poll(() => page.evaluate('window.sent')).toBeDefined();
  const [name, type, text] = await page.evaluate<string[]>('window.sent');
  expect([name.endsWith('.json.txt'), type]).toEqual([true, 'text/plain']);
  await chooseFile(page, 'Import', text);
  await expect(page.getByText('There is nothing new in that file.')).toBeVisible();
});

test('a second tap on Share leaves the clipboard alone', async ({ page, site }) => {
  await page.addInitScript(() => {
    let isOpen = false;
    navigator.share = () =>
      new Promise((_, reject) => {
        if (isOpen) reject(new DOMException('', 'InvalidStateError'));
        Object.assign(window, { isOpen: (isOpen = true) });
      });
  });
  await page.goto(site.url + (await linkTo({ replay: await recorded(300) })));
  await page.evaluate(() => navigator.clipboard.writeText('mine'));
  await button(page, 'Share').tap();
  await expect.poll(() => page.evaluate('window.isOpen')).toBe(true);
  await button(page, 'Share').tap();
  await button(page, 'Watch').tap();
  await until(page, ({ tick }) => tick >= 300);
  expect(await clipboard(page)).toBe('mine');
});

test('a half-speed game’s shared replay says that it was assisted', async ({ page, site }) => {
  await page.goto(site.url);
  await expect(button(page, 'Play')).toHaveAccessibleDescription(/Stage 1/);
  await stored(page, 'settings', ['speed', 0.5]);
  await play(page, `${site.url}?rules=lab`);
  await lose(page);
  await button(page, 'Share').tap();
  await page.goto((await copiedLink(page)).link);
  await expect(page.getByText('Assisted: slower.')).toBeVisible();
});

test('a replay that is slow to check shows how far it is, and can be left', async ({ page, site }) => {
  const recording = await recorded(10, {
    board: 'big',
    ghosts: 32,
    behaviors: ['hunter'],
    collisions: 'off',
  });
  recording.result.ticks = 864_000;
  await page.goto(site.url + (await linkTo({ replay: recording })));
  const progress = page.getByRole('progressbar', { name: 'Checking the replay…' });
  await expect(progress).toHaveAttribute('value', /^[1-9]/);
  await button(page, 'Back').tap();
  await expect(button(page, 'Play')).toBeVisible();
  expect(await stored(page, 'races')).toEqual([]);
});

test('a Daily that earns nothing is no new best, and Share sends the Daily from the moment it ends', async ({
  page,
  site,
}) => {
  await page.clock.setFixedTime('2030-03-04T12:00');
  await play(page, `${site.url}?board=daily`);
  await onGame(page, (element) => (element.pause(), element.step(11_000)));
  await expect(page.getByText('This one earns nothing.')).toBeVisible();
  await expect(page.getByText('New best!')).toBeHidden();

  await button(page, 'Play again').tap();
  await until(page, ({ phase }) => phase !== 'over');
  await swimToPoints(page);
  await onGame(page, async (element) => {
    element.pause();
    element.step(11_000);
    // The panel is drawn in a microtask, long before storage can answer.
    for (let turn = 0; turn < 20; turn++) await Promise.resolve();
    [...element.querySelectorAll('button')].find(({ textContent }) => textContent === 'Share')!.click();
  });
  await expect(page.getByText('Result copied.')).toBeVisible();
  const [{ score }] = (await stateOf(page)).players;
  expect(await clipboard(page)).toMatch(
    new RegExp(`${score.toLocaleString('en')} · Try 1.*#daily=2030-03-04$`, 's'),
  );
});

test('the map shows no count of stars until storage has answered', async ({ page, site }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (name, version) => Object.assign(open(name, version), { addEventListener() {} });
  });
  await page.goto(`${site.url}#journey`);
  await expect(page.getByRole('heading', { name: 'Journey' })).toBeVisible();
  expect(await page.getByText(`/${3 * STAGES.length}`).count()).toBe(0);
});

test('a link is one game for everyone: only speed stays the reader’s', async ({ page, site }) => {
  await page.goto(site.url);
  await expect(button(page, 'Play')).toHaveAccessibleDescription(/Stage 1/);
  const own = {
    ghosts: 2,
    lives: 9,
    collisions: 'harmless',
    level: 3,
    hunter: true,
    players: 2,
    speed: 0.75,
  };
  for (const setting of Object.entries({ ...own, rules: 'free', board: 'puddle', boardChosen: true }))
    await stored(page, 'settings', setting);
  await play(page, `${site.url}?seed=7`);
  expect(await optionsOf(page)).toEqual((await recorded(0, { seed: 7 })).options);
  expect(await onGame(page, ({ speed }) => speed)).toBe(0.75);
  await play(page, site.url);
  expect(await optionsOf(page)).toMatchObject({ collisions: 'harmless', lives: 9, players: 2 });
});

test('a link’s options end with its game, and leave the reader’s own as they were', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await expect(button(page, 'Play')).toHaveAccessibleDescription(/Stage 1/);
  for (const setting of Object.entries({ players: 2, lives: 6, board: 'big', boardChosen: true }))
    await stored(page, 'settings', setting);
  const link = `${site.url}?rules=classroom&objective=frenzy&behaviors=random&seed=1`;
  await page.goto(link);
  await button(page, 'Frenzy').tap();
  await expect(page.getByRole('radio', { name: 'Two players' })).toBeChecked();
  await button(page, 'Back').tap();
  await expect(button(page, 'Play')).toHaveAccessibleDescription('Frenzy · Reed Beds');

  await learn(page, 'Lab');
  await button(page, 'Play').tap();
  await until(page, ({ tick }) => tick > 0);
  const own = await recorded(0, { rules: 'lab', board: 'big', players: 2, lives: 6 });
  expect(await optionsOf(page)).toEqual({ ...own.options, seed: expect.any(Number) });
});
