// A site owner's pictures, colours and round.
import type { Locator } from '@playwright/test';
import type { OwnSkin, PacmanGame } from '../../../src/index.ts';
import { expectAccessible } from '../support/axe.ts';
import { serve } from '../support/server.ts';
import { button, countPixels, detailsOf, expect, inGame, runFrames, test } from './host.ts';

const svg = (shapes: string) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">${shapes}</svg>`;
const picture = (shapes: string) => `data:image/svg+xml,${encodeURIComponent(svg(shapes))}`;
const square = (fill: string) => picture(`<path fill="${fill}" d="M0 0h10v10H0z"/>`);
const boardOf = (...rows: string[]) => `data:,${encodeURIComponent(rows.join('\n'))}`;

const setSkin = (game: Locator, skin: OwnSkin) =>
  game.evaluate((element: PacmanGame, skin) => void (element.skin = skin), skin);

async function stepTo(game: Locator, ticks: number) {
  await inGame(game, (element) => element.start());
  await expect.poll(() => inGame(game, ({ status }) => status)).toBe('playing');
  await game.evaluate((element: PacmanGame, ticks) => (element.pause(), element.step(ticks)), ticks);
}

/** The middle of the pixels of a pure colour, in a canvas of the element. null if there are none. */
const middleOf = (game: Locator, colour: number[], selector = '.playfield canvas') =>
  game
    .locator(selector)
    .first()
    .evaluate((canvas: HTMLCanvasElement, colour) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')!;
      copy.drawImage(canvas, 0, 0);
      const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
      let [x, y, count] = [0, 0, 0];
      for (let at = 0; at < data.length / 4; at++) {
        if (colour.some((part, n) => Math.abs(data[at * 4 + n] - part) > 20)) continue;
        [x, y, count] = [x + (at % canvas.width), y + Math.floor(at / canvas.width), count + 1];
      }
      return count ? { x: x / count, y: y / count } : null;
    }, colour);

test('each picture is drawn, the lives too, from an address or from a canvas', async ({ host, page }) => {
  const game = await host('<pacman-game players="2" board="wide" collisions="off"></pacman-game>', {
    driven: true,
  });
  const colours = { player: '#f00', player2: '#0f0', dot: '#0ff', power: '#f0f', logo: '#80f' };
  await setSkin(game, {
    ...Object.fromEntries(Object.entries(colours).map(([name, fill]) => [name, square(fill)])),
    ghosts: [square('#00f')],
  });
  await inGame(game, (element) => {
    const canvas = new OffscreenCanvas(4, 4);
    Object.assign(canvas.getContext('2d')!, { fillStyle: '#ff0' }).fillRect(0, 0, 4, 4);
    const skin = element.skin as OwnSkin;
    element.skin = { ...skin, ghosts: [...skin.ghosts!, canvas] };
  });
  await stepTo(game, 1);
  for (const colour of [
    [255, 0, 0],
    [0, 255, 0],
    [0, 255, 255],
    [255, 0, 255],
    [136, 0, 255],
    [0, 0, 255],
    [255, 255, 0],
  ] as const)
    await expect.poll(() => countPixels(game, [...colour]), colour.join()).toBeGreaterThan(10);
  expect(await middleOf(game, [255, 0, 0], '[part=lives] canvas')).not.toBeNull();
  expect(await detailsOf(page, 'pacman-error')).toEqual([]);
});

test('the player faces the way it swims, and is never on its head', async ({ host }) => {
  const src = boardOf('#######', '#.....#', '#.....#', '#..P..#', '#.....#', '#.....#', '#######');
  const game = await host(`<pacman-game src="${src}" rules="lab"></pacman-game>`, { driven: true });
  // A blue body with a red nose on the right and a green hat.
  const shapes =
    '<path fill="#00f" d="M0 2h8v8H0z"/><path fill="#f00" d="M8 4h2v4H8z"/><path fill="#0f0" d="M2 0h4v2H2z"/>';
  await setSkin(game, { player: picture(shapes) });
  await stepTo(game, 121);
  await expect.poll(() => middleOf(game, [255, 0, 0])).not.toBeNull();
  for (const way of ['left', 'up', 'right', 'down'] as const) {
    await game.evaluate(async (element: PacmanGame, way) => {
      element.steer(way);
      element.step(40);
      await element.updateComplete;
    }, way);
    const [nose, hat, body] = await Promise.all(
      [
        [255, 0, 0],
        [0, 255, 0],
        [0, 0, 255],
      ].map((each) => middleOf(game, each)),
    );
    expect([nose!.x < body!.x, hat!.y < body!.y], way).toEqual([way === 'left', true]);
    if (way === 'up' || way === 'down') expect(nose!.y < body!.y, way).toBe(way === 'up');
  }
});

test('an edible chaser loses its picture’s colours, or has a picture of its own', async ({ host }) => {
  const src = boardOf('###########', '#.oP.....G#', '###########');
  const game = await host(`<pacman-game src="${src}" style="--pacman-frightened: #00f"></pacman-game>`, {
    driven: true,
  });
  await setSkin(game, { ghosts: [square('#f00')] });
  await stepTo(game, 1);
  await expect.poll(() => countPixels(game, [255, 0, 0])).toBeGreaterThan(1000);
  await inGame(game, (element) => element.step(128));
  expect(await inGame(game, ({ state }) => state!.ghosts[0].mode)).toBe('frightened');
  await expect.poll(() => countPixels(game, [255, 0, 0])).toBe(0);
  expect(await countPixels(game, [38, 0, 217])).toBeGreaterThan(500);
  await setSkin(game, { ghosts: [square('#f00')], frightened: square('#0f0') });
  await expect.poll(() => countPixels(game, [0, 255, 0])).toBeGreaterThan(1000);
});

test('a picture that fails falls back and is reported once, and another origin’s needs no CORS', async ({
  host,
  page,
}) => {
  const other = await serve();
  other.routes.set('far.svg', { body: svg('<path fill="#f00" d="M0 0h10v10H0z"/>') });
  const game = await host('<pacman-game></pacman-game>', { driven: true });
  for (let renders = 0; renders < 3; renders++)
    await setSkin(game, { player: 'missing.png', dot: 5 as never, ghosts: [`${other.url}far.svg`] });
  await stepTo(game, 1);
  await expect
    .poll(async () => (await detailsOf(page, 'pacman-error')).map(({ message }) => message).sort())
    .toEqual([
      'The picture skin.dot could not be loaded.',
      'The picture skin.player could not be loaded from missing.png.',
    ]);
  // Only a canvas with another origin's picture on it refuses to be read.
  await expect.poll(() => countPixels(game).catch(String)).toContain('tainted');
  await expect(game.getByRole('alert')).toBeHidden();
  await button(game, 'Resume').tap();
  await runFrames(page, 200);
  expect(await inGame(game, ({ status }) => status)).toBe('playing');
  expect(await detailsOf(page, 'pacman-error')).toHaveLength(2);
  other.stop();
});

for (const [name, style] of Object.entries({
  'only a light background': '--pacman-background: #fff6e0',
  'a light background and its own colours':
    '--pacman-background: oklch(97% 0.03 90); --pacman-text: #40280c; --pacman-accent: #ffd21f; --pacman-wall: #f2b632',
  'no background and dark text': '--pacman-background: transparent; --pacman-text: #222',
})) {
  test(`with ${name}, every text can be read and nothing stays teal`, async ({ host, page }) => {
    const game = await host(
      `<html lang="en"><title>Page</title><main><h1>Page</h1><pacman-game players="2" time-limit="5" style="${style}"></pacman-game></main>`,
      { driven: true },
    );
    await expectAccessible(page, 'start');
    await button(game, 'Play').tap();
    const [ink, paper] = await game
      .getByText('Ready!')
      .evaluate((banner) =>
        [getComputedStyle(banner).color, getComputedStyle(banner).backgroundColor].map((each) =>
          each.match(/\d+/g)!.map(Number),
        ),
      );
    const luminance = ([red, green, blue]: number[]) =>
      [red, green, blue].reduce(
        (sum, part, n) => sum + [0.2126, 0.7152, 0.0722][n] * ((part / 255 + 0.055) / 1.055) ** 2.4,
        0.05,
      );
    expect(luminance(paper) / luminance(ink)).toBeGreaterThan(4.5);
    const ripple = await game
      .locator('.frame')
      .evaluate((frame) => getComputedStyle(frame).getPropertyValue('--ripple'));
    expect(ripple).not.toBe('#3fb4d8');
    await runFrames(page, 2);
    // The pond's own shore is mint, thousands of pixels of it. So are a few at the edge of the second player.
    if (style.includes('wall')) expect(await countPixels(game, [0x5c, 0xc0, 0x8f])).toBeLessThan(50);
    await runFrames(page, 500);
    await expect(button(game, 'Play again')).toBeVisible();
    await expectAccessible(page, 'over');
  });
}

test('a round ends on time or by end(), keeps its score, and shows the page’s slot', async ({
  host,
  page,
}) => {
  const game = await host(
    '<pacman-game time-limit="2" seed="1"><p slot="game-over">Yours</p></pacman-game>',
    { driven: true },
  );
  await button(game, 'Play').tap();
  await expect(game.getByRole('timer')).toHaveText('0:02');
  await runFrames(page, 300);
  await expect(page.getByText('Yours')).toBeVisible();
  await inGame(game, (element) => element.start());
  await expect(page.getByText('Yours')).toBeHidden();
  await runFrames(page, 180);
  await inGame(game, (element) => element.end());
  await expect(page.getByText('Yours')).toBeVisible();

  const endings = await detailsOf(page, 'pacman-game-over');
  expect(endings.map(({ outcome }) => outcome)).toEqual(['time', 'ended']);
  for (const { score, recording } of endings)
    expect([score > 0, recording.result.scores]).toEqual([true, [score]]);
  await expect(game.locator('[part=score]')).toHaveText(String(endings[1].score));
});

test('fit="whole" shows all of a board that would scroll', async ({ host }) => {
  const game = await host('<pacman-game board="lake"></pacman-game>');
  const overhang = () =>
    game
      .locator('.playfield canvas')
      .evaluate((canvas: HTMLElement) => canvas.offsetWidth - canvas.parentElement!.offsetWidth);
  await expect.poll(overhang).toBeGreaterThan(0);
  await inGame(game, (element) => element.setAttribute('fit', 'whole'));
  await expect.poll(overhang).toBe(0);
  expect(await countPixels(game)).toBeGreaterThan(10_000);
});

for (const name of ['player', 'ghosts', 'power', 'logo']) {
  test(`an 8×8 sprite as ${name} keeps its colours while image-rendering is pixelated`, async ({ host }) => {
    const island = Array<string>(6).fill('#.######.#');
    const src = boardOf('##########', '#P..o...G#', ...island, '#........#', '##########');
    const game = await host(`<pacman-game src="${src}"></pacman-game>`, {
      driven: true,
    });
    await game.evaluate((element: PacmanGame, name) => {
      const sprite = new OffscreenCanvas(8, 8);
      const ctx = sprite.getContext('2d')!;
      for (let at = 0; at < 64; at++)
        Object.assign(ctx, { fillStyle: (at + (at >> 3)) % 2 ? '#f00' : '#00f' }).fillRect(
          at % 8,
          at >> 3,
          1,
          1,
        );
      element.skin = { base: 'plain', [name]: sprite };
    }, name);
    await stepTo(game, 1);
    /** Of the pixels that are red, blue or a mix of the two, the share that is not mixed. */
    const pureShare = () =>
      game.locator('.playfield canvas').evaluate((canvas: HTMLCanvasElement) => {
        const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
        let [pure, all] = [0, 0];
        for (let at = 0; at < data.length; at += 4) {
          if (data[at + 1] > 0 || Math.abs(data[at] + data[at + 2] - 255) > 3) continue;
          all++;
          if (data[at] === 255 || data[at + 2] === 255) pure++;
        }
        return all > 50 ? pure / all : NaN;
      });
    await expect.poll(pureShare).toBeLessThan(0.5);
    await inGame(game, () => void (document.body.style.imageRendering = 'pixelated'));
    // Its outline may fall between two pixels.
    await expect.poll(pureShare).toBeGreaterThan(0.99);
    await inGame(game, () => void (document.body.style.imageRendering = ''));
    await expect.poll(pureShare).toBeLessThan(0.5);
  });
}
