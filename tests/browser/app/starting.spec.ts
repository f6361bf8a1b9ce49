// What is on the screen between a tap on Play and the game.
import type { AppShell } from '../../../src/app/app-shell.ts';
import { expect, test } from '../support/test.ts';
import { button, linkTo, until } from './player.ts';

test.use({ serviceWorkers: 'block' });

test('no other board is painted while storage says which stage is next', async ({ page, site }) => {
  await page.goto(site.url);
  const storage = await page.locator('frillwater-app').evaluateHandle(async ({ app }: AppShell) => {
    await app.ready;
    let release = () => {};
    const held = new Promise<void>((resolve) => (release = resolve));
    const transact = app.store.transact.bind(app.store);
    app.store.transact = (...given) => held.then(() => transact(...given));
    return { release };
  });
  await button(page, 'Play').tap();
  const canvas = page.locator('play-screen pacman-game .playfield canvas');
  const widthSoon = () =>
    canvas.evaluate(async (canvas: HTMLCanvasElement) => {
      for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
      return canvas.width;
    });
  expect(await widthSoon()).toBe(0);
  await storage.evaluate(({ release }) => release());
  await until(page, ({ stage }) => stage);
  expect(await widthSoon()).toBeGreaterThan(300);
  await expect(page.locator('play-screen pacman-game')).toBeFocused();
});

test('a passing notice does not follow the player onto the board', async ({ page, site }) => {
  await page.goto(site.url + (await linkTo({ board: '#####\n#P..#\n#####\n' })));
  await button(page, 'Keep').tap();
  const notice = page.getByText('Added to your boards.');
  await expect(notice).toBeVisible();
  await button(page, 'Play').tap();
  await until(page, ({ tick }) => tick > 0);
  expect(await notice.count()).toBe(0);
});
