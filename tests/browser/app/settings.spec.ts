import type { Page } from '@playwright/test';
import { expect, test } from '../support/test.ts';
import { button, onGame, openClassic, optionsOf, play, scoreAndPause, stateOf, until } from './player.ts';

test.use({ serviceWorkers: 'block' });

const slider = (page: Page, name: string) => page.getByRole('slider', { name });
const radio = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });
const key = (page: Page, binding: string) => page.getByRole('button', { name: `${binding}:` });

/** The list of high scores is read after every write that came before it. */
async function playAfterReload(page: Page, url: string) {
  await button(page, 'Back').tap();
  await button(page, 'High scores').tap();
  await expect(page.getByText('No scores yet')).toBeVisible();
  await play(page, url);
}

async function importFile(page: Page, file: string | Buffer) {
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Import').tap();
  const files = typeof file === 'string' ? file : { name: 'a.json', mimeType: 'text/plain', buffer: file };
  await (await choosing).setFiles(files);
}

test('settings survive a reload and reach the game', async ({ page, site }) => {
  await page.goto(`${site.url}#settings`);
  await slider(page, 'Speed').fill('1.5');
  await button(page, 'Fewer lives').tap();
  await button(page, 'More chasers').tap();
  await page.getByRole('switch', { name: 'Hunters' }).check();
  await expect(page.getByText('Games count as assisted')).toBeHidden();

  await slider(page, 'Starting level').fill('7');
  await page.getByRole('switch', { name: 'Harmless chasers' }).check();
  await expect(page.getByText('assisted (harmless chasers and a later start)')).toBeVisible();
  for (const name of ['D-pad', 'Left hand', 'High contrast', 'Reduced']) await radio(page, name).check();
  await slider(page, 'Swipe sensitivity').fill('2');
  await slider(page, 'Tunes').fill('0');
  await slider(page, 'Effects').fill('0.25');
  await page.getByRole('switch', { name: 'Vibration' }).uncheck();
  await page.getByRole('switch', { name: 'Mute' }).check();
  await playAfterReload(page, site.url);

  const options = { lives: 2, ghosts: 5, level: 7, collisions: 'harmless', behaviors: ['hunter'] };
  expect(await optionsOf(page)).toMatchObject(options);
  expect(
    await onGame(page, ({ speed, muted, preferences }) => ({ speed, muted, ...preferences })),
  ).toMatchObject({
    speed: 1.5,
    muted: true,
    volumes: { music: 0, effects: 0.25 },
    sensitivity: 2,
    haptics: false,
    theme: 'high-contrast',
    motion: 'reduced',
  });
  const pad = (await page.locator('[part=dpad]').boundingBox())!;
  expect(pad.x + pad.width / 2).toBeLessThan(page.viewportSize()!.width / 2);
});

test('one tap makes the game easy, and another makes it normal again', async ({ page, site }) => {
  const preset = (name: string) => page.getByRole('button', { name });
  await page.goto(`${site.url}#settings`);
  await preset('Easy').tap();
  await expect(page.getByText('assisted (slower, extra lives and fewer chasers)')).toBeVisible();
  await playAfterReload(page, site.url);
  expect(await optionsOf(page)).toMatchObject({ lives: 6, ghosts: 2 });
  expect(await onGame(page, ({ speed }) => speed)).toBe(0.7);

  await page.goto(`${site.url}?again#settings`);
  await expect(preset('Easy')).toHaveAttribute('aria-pressed', 'true');
  await preset('Normal').tap();
  await expect(page.getByText('Games count as assisted')).toBeHidden();
  await expect(slider(page, 'Speed')).toHaveValue('1');
});

test('keys can be remapped: Escape cancels, a clash swaps, and the game follows', async ({ page, site }) => {
  const remap = async (binding: string, ...presses: string[]) => {
    await key(page, binding).tap();
    for (const press of presses) await page.keyboard.press(press);
  };
  await page.goto(`${site.url}#settings`);
  await remap('Player 2 left', 'Space');
  await expect(key(page, 'Player 2 left')).toHaveText('Space');
  await button(page, 'Reset keys').tap();
  await expect(key(page, 'Player 2 left')).toHaveText('←');

  await remap('Player 1 left', 'Escape');
  await expect(key(page, 'Player 1 left')).toHaveText('A');
  await remap('Player 1 up', 'Control', 'KeyI');
  await remap('Player 2 down', 'KeyD');
  await expect(page.getByText('Player 1 right had it, and is now ↓.')).toBeVisible();
  await playAfterReload(page, `${site.url}?players=2`);

  await onGame(page, (element) => Object.assign(element, { speed: 0.05 }).start());
  await expect(page.getByRole('application')).toBeFocused();
  for (const press of ['KeyI', 'KeyD', 'KeyW']) await page.keyboard.press(press);
  expect((await stateOf(page)).players.map(({ waiting }) => waiting)).toEqual(['up', 'down']);
});

test('an export brings everything to a fresh profile, once', async ({ page, site, browser }) => {
  await page.goto(`${site.url}#settings`);
  await page.getByLabel('Name of player 1').fill('Zoë 海');
  await button(page, 'Back').tap();
  await openClassic(page, 'Play');
  await until(page, ({ tick }) => tick > 0);
  await scoreAndPause(page);
  await button(page, 'End game').tap();
  await button(page, 'Menu').tap();
  await button(page, 'Settings').tap();
  const downloading = page.waitForEvent('download');
  await button(page, 'Export').tap();
  const file = await (await downloading).path();

  const fresh = await browser.newPage();
  await fresh.goto(`${site.url}#settings`);
  await importFile(fresh, file);
  await expect(fresh.getByText(/^Added 1 score and 1 replay\. The file differs from yours/)).toBeVisible();
  await expect(fresh.getByLabel('Name of player 1')).toHaveValue('');
  await button(fresh, 'Use the file’s settings').click();
  await expect(fresh.getByLabel('Name of player 1')).toHaveValue('Zoë 海');
  await importFile(fresh, file);
  await expect(fresh.getByText('There is nothing new in that file.')).toBeVisible();
  await fresh.goto(`${site.url}#scores`);
  await expect(fresh.getByRole('listitem')).toContainText(['Zoë 海']);
  await fresh.close();
});

test('a bad file is refused, with what is wrong', async ({ page, site }) => {
  await page.goto(`${site.url}#settings`);
  await importFile(page, Buffer.from('a shopping list'));
  await expect(page.getByText('Nothing was imported. This file is not a Frillwater backup.')).toBeVisible();
  await importFile(page, Buffer.from('{"format":"frillwater-backup","version":1,"scor'));
  await expect(page.getByText('This file is cut off')).toBeVisible();
});
