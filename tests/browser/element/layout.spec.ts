import type { Locator } from '@playwright/test';
import type { PacmanGame } from '../../../src/index.ts';
import {
  button,
  countPixels,
  expect,
  expectPainted,
  inGame,
  play,
  renderFrames,
  runFrames,
  test,
} from './host.ts';

const boxOf = async (locator: Locator) => (await locator.boundingBox())!;

test.describe('on a desktop', () => {
  test.use({ viewport: { width: 1280, height: 800 }, isMobile: false, hasTouch: false });

  test('fills its container from 240 px up, with the board and Play inside it', async ({ host, page }) => {
    const game = await host('<div id="box"><pacman-game></pacman-game></div>');
    for (const [width, height] of [
      [240, 240],
      [240, 400],
      [700, 300],
      [1200, 760],
    ]) {
      await page
        .locator('#box')
        .evaluate((box, style) => box.setAttribute('style', style), `width: ${width}px; height: ${height}px`);
      await renderFrames(page);
      const box = await boxOf(game);
      expect(box).toMatchObject({ width, height });
      for (const inner of [
        await boxOf(button(game, 'Play')),
        await boxOf(game.locator('.playfield canvas').first()),
      ]) {
        expect(Math.min(inner.x - box.x, box.x + width - inner.x - inner.width)).toBeGreaterThan(-1);
        expect(Math.min(inner.y - box.y, box.y + height - inner.y - inner.height)).toBeGreaterThan(-1);
      }
      await expectPainted(game);
    }
  });

  test('in the smallest box, a D-pad leaves the board its room', async ({ host }) => {
    const game = await host(
      '<pacman-game controls="dpad" style="width: 240px; height: 240px"></pacman-game>',
    );
    await expectPainted(game);
    expect((await boxOf(game.locator('.playfield canvas').first())).height).toBeGreaterThan(140);
    await expect(game.locator('.dpad')).toBeInViewport({ ratio: 0.99 });
  });

  test('with no height given it is three by four, and never taller than the window', async ({
    host,
    page,
  }) => {
    const game = await host(
      '<div style="width: 300px"><pacman-game></pacman-game></div><pacman-game></pacman-game>',
    );
    expect(await boxOf(game)).toMatchObject({ width: 300, height: 400 });
    expect((await boxOf(page.locator('pacman-game').last())).height).toBe(800);
  });

  test('goes to full screen and back', async ({ host, page }) => {
    const game = await host('<pacman-game style="width: 300px"></pacman-game>');
    await play(game);
    await button(game, 'Full screen').click();
    await expect.poll(() => boxOf(game)).toMatchObject({ width: 1280, height: 800 });
    expect(await page.evaluate(() => document.fullscreenElement?.localName)).toBe('pacman-game');
    await button(game, 'Full screen').click();
    await expect.poll(() => boxOf(game)).toMatchObject({ width: 300, height: 400 });
  });
});

test('never moves the page, whatever it shows', async ({ host, page, site }) => {
  let deliver = () => {};
  site.routes.set('late.txt', { body: 'no board', after: new Promise<void>((done) => (deliver = done)) });
  const game = await host(
    `<pacman-game src="late.txt" lives="1" seed="1"></pacman-game><p id="below">Below</p>
    <script>below.dataset.top = below.offsetTop</script>`,
    { driven: true },
  );
  const expectUnmoved = async () =>
    expect(
      await page.locator('#below').evaluate((p: HTMLElement) => p.offsetTop - Number(p.dataset.top)),
    ).toBe(0);

  await expect(game.getByText('Loading the board')).toBeVisible();
  await expectUnmoved();
  deliver();
  await expect(game.getByRole('alert')).toBeVisible();
  await expectUnmoved();
  await inGame(game, (element) =>
    Object.assign(element, { src: '', board: 'wide', controls: 'dpad', speed: 16 }).start(),
  );
  await expectUnmoved();
  await runFrames(page, 400);
  await expect(button(game, 'Play again')).toBeVisible();
  await expectUnmoved();
});

test('takes its colours from the page, at once', async ({ host, page }) => {
  const game = await host('<pacman-game></pacman-game>');
  const setColour = (name: string, value: string) =>
    page.evaluate(
      ([name, value]) => document.body.style.setProperty(`--pacman-${name}`, value),
      [name, value],
    );
  const BLUE: [number, number, number] = [0, 0, 255];
  await expectPainted(game);
  await inGame(game, (element) => void (element.players = 4));
  for (const name of [
    'background',
    'wall',
    'dot',
    'power',
    'player',
    'player-2',
    'player-3',
    'player-4',
    'snap',
    'dart',
    'whirl',
    'mope',
  ]) {
    await expect.poll(() => countPixels(game, BLUE), { intervals: [30] }).toBe(0);
    await setColour(name, 'hsl(240 100% 50%)');
    await expect.poll(() => countPixels(game, BLUE), { message: name, intervals: [30] }).toBeGreaterThan(0);
    await setColour(name, '');
  }
  await setColour('accent', 'blue');
  await setColour('text', 'red');
  await expect(button(game, 'Play')).toHaveCSS('background-color', 'rgb(0, 0, 255)');
  await expect(game.getByRole('heading')).toHaveCSS('color', 'rgb(255, 0, 0)');
});

test('every documented part can be styled', async ({ host }) => {
  const parts = 'frame hud score lives best level fruit button fullscreen dpad panel'.split(' ');
  const rules = parts.map((part) => `pacman-game::part(${part}) { --seen-${part}: yes }`);
  const game = await host(`<style>${rules.join('')}</style><pacman-game controls="dpad"></pacman-game>`);
  for (const part of parts)
    await expect(game.locator(`[part~=${part}]`).first()).toHaveCSS(`--seen-${part}`, 'yes');
});

test('slots replace the start, pause and game-over panels, each in its turn', async ({ host, page }) => {
  const game = await host(
    `<pacman-game lives="1" seed="1" speed="16">
      <button slot="start" onclick="this.parentNode.start()">Dive in</button>
      <button slot="pause" onclick="this.parentNode.resume()">Swim on</button>
      <button slot="game-over">Too bad</button>
      <button slot="controls" onclick="this.parentNode.pause()">Rest</button>
    </pacman-game>`,
    { driven: true },
  );
  const expectOnly = (names: string[]) =>
    expect(game.getByRole('button').filter({ hasText: /\w/ })).toHaveText([...names, 'Rest']);

  await expectOnly(['Dive in']);
  await button(game, 'Dive in').tap();
  await expectOnly([]);
  await button(game, 'Rest').tap();
  await expectOnly(['Swim on']);
  await button(game, 'Swim on').tap();
  await runFrames(page, 400);
  await expectOnly(['Too bad']);
});

test('seven digits fit the HUD and the summary at every size, in a wide font', async ({ host, page }) => {
  const game = await host(
    `<style>
      body { margin: 0; height: 100vh }
      pacman-game { aspect-ratio: auto; font-family: Verdana, 'DejaVu Sans', sans-serif }
    </style><pacman-game board="wide"></pacman-game>`,
  );
  for (const players of [1, 2, 3, 4] as const) {
    await game.evaluate((element: PacmanGame, players) => {
      Object.assign(element, { players }).start();
      for (const player of element.state!.players) Object.assign(player, { score: 8_888_888 });
      element.end();
    }, players);
    for (const [width, height] of [
      [240, 240],
      [320, 568],
      [568, 320],
      [412, 915],
      [915, 412],
    ]) {
      await page.setViewportSize({ width, height });
      await renderFrames(page, 1);
      const scores = await game.locator('b:visible').evaluateAll((all) =>
        all.map((score) => {
          const text = score.firstElementChild ?? score;
          const range = new Range();
          range.selectNodeContents(text);
          const { left, right, height } = range.getBoundingClientRect();
          const room = (score.closest('.card') ?? score).getBoundingClientRect();
          const size = parseFloat(getComputedStyle(text).fontSize);
          return {
            isWhole: left >= room.left && right <= room.right && height < 2 * size,
            isLegible: size >= 9,
          };
        }),
      );
      const fitting = Array.from({ length: players === 1 ? 3 : players * 2 }, () => ({
        isWhole: true,
        isLegible: true,
      }));
      expect(scores, `${players} at ${width}×${height}`).toEqual(fitting);
    }
  }
});
