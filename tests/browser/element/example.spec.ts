// The worked example in examples/not-found, with its own server.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Page, Route } from '@playwright/test';
import type { GameOptions, PacmanGame, Recording } from '../../../src/index.ts';
import type * as Engine from '../../../src/engine/index.ts';
import { importSource } from '../support/modules.ts';
import { button, countPixels, expect, inGame, test as base } from './host.ts';

const test = base.extend<{ shop: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern
  shop: async ({}, use) => {
    const server = spawn(process.execPath, ['examples/not-found/server.js'], { env: { PORT: '0' } });
    const [address] = (await once(server.stdout, 'data')) as [Buffer];
    await use(String(address).trim());
    server.kill();
  },
});

const post = async (page: Page, shop: string, path: string, data?: unknown) =>
  (await (await page.request.post(new URL(path, shop).href, { data })).json()) as {
    seed: number;
    coupon?: string;
    refused?: string;
  };

/** The autopilot's round on the page's board, with the seed of the page's game. It is ended at `lastTick`. */
async function playedOutside(page: Page, options: GameOptions = {}, lastTick = Infinity) {
  const { autopilot, createGame } = await importSource<typeof Engine>('src/engine/index.ts');
  const { board, seed } = await inGame(page.locator('pacman-game'), ({ game }) => ({
    board: game!.board,
    seed: game!.recording().options.seed,
  }));
  const game = createGame({ board, seed, timeLimit: 60, ...options });
  while (game.state.phase !== 'over') {
    game.steer(autopilot(game));
    game.step();
    if (game.state.tick === lastTick) game.end();
  }
  return game.recording();
}

async function begin(page: Page, shop: string) {
  expect((await page.goto(shop))?.status()).toBe(404);
  const game = page.locator('pacman-game');
  await expect.poll(() => inGame(game, ({ seed }) => seed)).toEqual(expect.any(Number));
  await game.evaluate((element: PacmanGame) =>
    element.addEventListener('pacman-start', () => element.pause(), { once: true }),
  );
  await button(game, 'Spielen').tap();
  await expect.poll(() => inGame(game, ({ status }) => status)).toBe('paused');
  return game;
}

/** Has the page's own game follow the autopilot to the end, or to that many ticks before it. */
async function playWell(page: Page, ticksShort = 0) {
  const { inputs, result } = await playedOutside(page);
  await page.locator('pacman-game').evaluate(
    (element: PacmanGame, { inputs, ticks }) => {
      const ways = ['up', 'left', 'down', 'right'] as const;
      const moves = new Map(inputs.flatMap((tick, at) => (at % 3 ? [] : [[tick, inputs[at + 2]] as const])));
      element.pilot = ({ state }) =>
        moves.has(state.tick) ? (ways[moves.get(state.tick)!] ?? null) : undefined;
      element.step(ticks);
    },
    { inputs, ticks: result.ticks - ticksShort },
  );
  expect(result.scores[0]).toBeGreaterThan(2000);
  return result;
}

const COUPON = /^Dein Gutschein:\sSUMM-\w{8}$/;

test('an honest score earns one coupon, and its seed no other', async ({ page, shop }) => {
  const game = await begin(page, shop);
  await expect(game.getByRole('timer')).toHaveText('1:00');
  await expect.poll(() => countPixels(game, [0xff, 0xd2, 0x1f])).toBeGreaterThan(20);

  const sent = page.waitForRequest('**/coupon');
  const result = await playWell(page);
  await expect(page.locator('output')).toHaveText(COUPON);
  await expect(game.locator('.totals')).toHaveText(result.scores[0].toLocaleString('de'));

  const recording = (await sent).postDataJSON() as Recording;
  await expect(page.locator('output')).toContainText((await post(page, shop, '/coupon', recording)).coupon!);
  const another = await playedOutside(page, {}, 500);
  expect((await post(page, shop, '/coupon', another)).refused).toContain('has been used');
});

test('a coupon comes though the request fails, a proxy answers, and then the answer is lost', async ({
  page,
  shop,
}) => {
  await begin(page, shop);
  let lost = '';
  const faults = [
    (route: Route) => route.abort(),
    (route: Route) => route.fulfill({ status: 503, json: {} }),
    async (route: Route) => {
      ({ coupon: lost } = (await (await route.fetch()).json()) as { coupon: string });
      await route.abort();
    },
  ];
  await page.route('**/coupon', (route) => faults.shift()?.(route) ?? route.continue());
  await playWell(page);
  await expect(page.locator('output')).toContainText('wird nachgereicht');
  await expect(page.locator('output')).toHaveText(COUPON, { timeout: 45_000 });
  await expect(page.locator('output')).toHaveText(`Dein Gutschein: ${lost}`);
});

test('an unsent game, and then its coupon, outlast a reload', async ({ page, shop }) => {
  await begin(page, shop);
  await page.route('**/coupon', (route) => route.abort());
  await playWell(page);
  await expect(page.locator('output')).toContainText('wird nachgereicht');
  await page.goto('about:blank');
  await page.unroute('**/coupon');
  await page.goto(shop);
  await expect(page.locator('output')).toHaveText(COUPON);
  const shown = await page.locator('output').innerText();
  await page.reload();
  await expect(page.locator('output')).toHaveText(shown);
});

test('while no new seed comes, the coupon does, and no game is played on the spent one', async ({
  page,
  shop,
}) => {
  let rounds = 0;
  await page.route('**/round', (route) => (rounds++ === 0 ? route.continue() : route.abort()));
  const game = await begin(page, shop);
  const seedInPlay = () => inGame(game, ({ game }) => game!.recording().options.seed);
  const spent = await seedInPlay();
  await playWell(page);
  await expect(page.locator('output')).toHaveText(COUPON);

  await game.locator('.card .primary').tap();
  await expect(page.locator('output')).toHaveText(/SUMM-.*noch einmal/s);
  expect(await inGame(game, ({ status }) => status)).toBe('idle');

  await page.unroute('**/round');
  const issued = page.waitForResponse('**/round');
  await button(game, 'Spielen').tap();
  const { seed } = (await (await issued).json()) as { seed: number };
  await expect.poll(seedInPlay).toBe(seed);
  expect([seed === spent, await inGame(game, ({ status }) => status)]).toEqual([false, 'playing']);
});

test('a winning game that is ended from Pause earns its coupon', async ({ page, shop }) => {
  const game = await begin(page, shop);
  await playWell(page, 1);
  expect(await inGame(game, ({ status }) => status)).toBe('paused');
  await button(page, 'Spiel beenden').tap();
  await expect(page.locator('output')).toHaveText(COUPON);
});

test('an altered score, other options and a seed of one’s own are each refused', async ({ page, shop }) => {
  await begin(page, shop);
  const fresh = async (options?: GameOptions) =>
    playedOutside(page, { seed: (await post(page, shop, '/round')).seed, ...options });
  const refusal = async (recording: unknown) => (await post(page, shop, '/coupon', recording)).refused;

  const raised = await fresh();
  raised.result.scores[0] += 10;
  expect(await refusal(raised)).toContain('result.scores');
  expect(await refusal(await fresh({ lives: 99, collisions: 'harmless' }))).toContain('option lives');
  expect(await refusal(await fresh({ timeLimit: 120 }))).toContain('option timeLimit');
  expect(await refusal(await fresh({ seed: 1 }))).toContain('not issued');
  expect(await refusal('no recording')).toEqual(expect.any(String));
});
