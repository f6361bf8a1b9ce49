import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundle } from '../support/modules.ts';
import { button, expect, expectPainted, inGame, play, runFrames, SCRIPT, test } from './host.ts';

const GAME = '<pacman-game></pacman-game>';

test('loading the script again, even as a module beside an AMD loader, is harmless', async ({ host }) => {
  const amd =
    '<script>define = Object.assign(() => { throw new Error("define was called") }, { amd: {} })</script>';
  const game = await host(`${GAME}${SCRIPT}<script type="module" src="pacman-game.js"></script>`, {
    head: amd + SCRIPT,
  });
  await play(game);
});

test('properties set before the script arrives are kept', async ({ host }) => {
  const early =
    '<script>Object.assign(document.querySelector("pacman-game"), { lives: 7, rules: "lab" })</script>';
  const game = await host(GAME + early + SCRIPT, { head: '' });
  await play(game);
  expect(await inGame(game, ({ game }) => game?.recording().options)).toMatchObject({
    lives: 7,
    rules: 'lab',
  });
});

test('works under a strict CSP with Trusted Types', async ({ host, page }) => {
  const complaints: string[] = [];
  page.on('console', (message) => complaints.push(message.text()));
  const policy = "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";
  const game = await host(
    '<pacman-game src="boards/puddle.txt" controls="dpad" show-targets></pacman-game>',
    {
      head: `<link rel="icon" href="icons/icon.svg">${SCRIPT}`,
      headers: { 'content-security-policy': policy },
    },
  );
  await play(game);
  await button(game, 'Pause').click();
  await expect(button(game, 'Resume')).toHaveCSS('background-color', 'rgb(255, 159, 174)');
  expect(complaints).toEqual([]);
  await expectPainted(game);
});

test('works in a sandboxed iframe, and says that the best score is not kept', async ({
  host,
  page,
  site,
}) => {
  site.routes.set('inner.html', {
    body: `<!doctype html>${SCRIPT}<pacman-game persist="mine" board="puddle" lives="1" seed="1" speed="16"></pacman-game>`,
  });
  await host('<iframe sandbox="allow-scripts" src="inner.html" width="380" height="560"></iframe>', {
    head: '',
  });
  const game = page.frameLocator('iframe').locator('pacman-game');
  await button(game, 'Play').click();
  await expect(game.getByText('not keeping your best score')).toBeVisible();
  await expect(button(game, 'Full screen')).toHaveCount(0);
});

test('works from file://', async ({ page, site }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  copyFileSync(join(site.root, 'pacman-game.js'), join(outputDir, 'pacman-game.js'));
  writeFileSync(
    join(outputDir, 'page.html'),
    `<!doctype html>${SCRIPT}<pacman-game board="tiny" ghosts="0"></pacman-game>`,
  );
  await page.goto(pathToFileURL(join(outputDir, 'page.html')).href);
  await play(page.locator('pacman-game'));
  // The page named no encoding, so the script must not depend on one.
  await inGame(page.locator('pacman-game'), (element) => Object.assign(element, { lives: 9 }).start());
  await expect(page.locator('[part=lives]')).toHaveText('×9');
});

test('works inside another shadow root, and its events get out', async ({ host, page }) => {
  const game = await host(`<div><template shadowrootmode="open">${GAME}</template></div>`);
  await play(game);
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Escape');
  expect(await inGame(game, ({ state }) => state?.players[0].waiting)).toBe('up');
  expect(await page.evaluate(() => watch.events.map(({ type }) => type))).toEqual([
    'pacman-start',
    'pacman-pause',
  ]);
  await expect(button(game, 'Resume')).toBeFocused();
});

for (const framework of ['react', 'vue']) {
  test(`works inside ${framework}: properties in, events out, through renders and unmounting`, async ({
    host,
    page,
    site,
  }) => {
    site.routes.set('app.js', { body: await bundle(`tests/browser/element/${framework}-page.ts`) });
    const game = await host('<div id="app"></div><script type="module" src="app.js"></script>', {
      driven: true,
    });
    await button(game, 'Play').click();
    await runFrames(page, 200);
    const { score, lives, tick } = await inGame(game, ({ state }) => ({
      ...state!.players[0],
      tick: state!.tick,
    }));
    expect(lives).toBe(5);
    expect(score).toBeGreaterThan(0);
    await expect(page.locator('output')).toHaveText(String(score));
    expect(await inGame(game, ({ muted, preferences }) => [muted, preferences])).toEqual([
      false,
      { hand: 'left' },
    ]);

    await runFrames(page, 10);
    expect(await inGame(game, ({ state }) => state?.tick)).toBeGreaterThan(tick);
    await button(page, 'Close').click();
    await expect(game).toHaveCount(0);
  });
}
