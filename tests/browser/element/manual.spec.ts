import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { bundle } from '../support/modules.ts';
import { examplesIn } from './examples.ts';
import { button, countPixels, detailsOf, expect, inGame, play, runFrames, SCRIPT, test } from './host.ts';

const pages = examplesIn('html');
// The last, with the lazy script, is run by lazy.spec.ts.
const [twoLines, options, seats, events, styling, slots, pictures, wording] = pages;

test('the manual: two lines, options and styling', async ({ host, page }) => {
  expect(pages).toHaveLength(9);
  await play(await host(twoLines, { head: '' }));

  const game = await host(options);
  await play(game);
  expect(await inGame(game, ({ game }) => [game?.rules.id, game?.board.name])).toEqual(['lab', 'Puddle']);
  expect(await detailsOf(page, 'pacman-error')).toEqual([]);

  await play(await host(seats));
  expect(await inGame(game, ({ state }) => state?.tag && state.players.length)).toBe(3);

  await host(styling);
  await expect.poll(() => countPixels(game, [0x6b, 0x5b, 0x95])).toBeGreaterThan(1000);
  await expect(game.locator('[part=fruit]')).toHaveCSS('display', 'none');
});

test('the manual: events and slots', async ({ host, page }) => {
  const game = await host(events + slots, { head: SCRIPT, driven: true });
  await button(game, 'Play').click();
  await inGame(game, (element) => void (element.speed = 16));
  await runFrames(page, 1000);
  await expect(page.locator('output')).toHaveText(/^You scored \d+\.$/);

  await button(page, 'Dive in').click();
  expect(await detailsOf(page, 'pacman-start')).toHaveLength(2);
});

test('the manual: pictures and wording of your own', async ({ host, page }) => {
  const game = await host(pictures);
  await play(game);
  expect(await inGame(game, ({ skin }) => skin)).toMatchObject({ base: 'plain' });
  expect(await detailsOf(page, 'pacman-error')).toEqual([]);

  await host(wording);
  await expect(button(game, 'Spelen')).toBeVisible();
  expect(await detailsOf(page, 'pacman-error')).toEqual([]);
});

test('the manual: the package, with a behaviour of its own', async ({ host, page, site }, testInfo) => {
  const code = examplesIn('ts')[0]
    .replaceAll("'pacman-game/engine'", JSON.stringify(resolve('src/engine/index.ts')))
    .replace("import 'pacman-game'", `import ${JSON.stringify(resolve('src/index.ts'))}`);
  mkdirSync(testInfo.outputDir, { recursive: true });
  writeFileSync(testInfo.outputPath('main.ts'), code);
  site.routes.set('main.js', { body: await bundle(testInfo.outputPath('main.ts')) });
  const game = await host('<script type="module" src="main.js"></script>', { head: '', driven: true });
  await button(game, 'Play').click();
  await runFrames(page, 200);
  expect(await inGame(game, ({ state }) => state?.ghosts[0].behavior)).toBe('shadow');
  expect(await detailsOf(page, 'pacman-error')).toEqual([]);
});

test('the manual: a campaign of three stages', async ({ host, page }) => {
  const [campaign] = examplesIn('html', 'docs/boards.md');
  expect(campaign.split('\n').length).toBeLessThanOrEqual(20);
  const game = await host(campaign, { head: SCRIPT });
  await inGame(game, async (element) => {
    const { autopilot } = (await import(new URL('engine.js', location.href).href)) as { autopilot: unknown };
    Object.assign(element, { speed: 16, seed: 1, pilot: autopilot });
  });
  await play(game);
  await expect
    .poll(() => inGame(game, ({ state }) => state?.ownStage?.name), { timeout: 60_000 })
    .toBe('The Siege');
  expect(await detailsOf(page, 'pacman-error')).toEqual([]);
});
