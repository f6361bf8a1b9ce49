// A Frenzy's gauges, briefing and result.
import type { Locator, Page } from '@playwright/test';
import type { PacmanGame } from '../../../src/index.ts';
import { bundle } from '../support/modules.ts';
import type * as Rig from './frenzy-rig.ts';
import { button, expect, inGame, renderFrames, runFrames, setAttributes, test as base } from './host.ts';

// One worker compiles the page's module once.
base.describe.configure({ mode: 'default' });

declare global {
  const frenzyRig: typeof Rig;
}

const test = base.extend<{ game: Locator }>({
  game: async ({ host, page, site }, use) => {
    site.routes.set('rig.js', { body: await bundle('tests/browser/element/frenzy-rig.ts') });
    const game = await host('<pacman-game muted style="position: fixed; inset: 0"></pacman-game>', {
      driven: true,
    });
    await page.evaluate('import("./rig.js").then((rig) => void (window.frenzyRig = rig))');
    await use(game);
  },
});

const part = (game: Locator, name: string) => game.locator(`[part~=${name}]`);

async function resume(page: Page, game: Locator) {
  await renderFrames(page);
  await inGame(game, (element) => element.resume());
  // The second of "Ready!".
  await runFrames(page, 61);
}

test('the gauge tells the multiplier, the shoal and its worth, and then the gulp', async ({ game, page }) => {
  const { worth, shoal, multiplier } = await inGame(game, (element) => {
    frenzyRig.loadMoment(
      element,
      {},
      ({ frenzy, frightLeft }) => frightLeft > 0 && frenzy!.runs[0].shoal > 9,
      1,
    );
    return { ...element.state!.frenzy!.runs[0], ...element.state!.players[0] };
  });
  await expect(part(game, 'multiplier')).toContainText(`×${multiplier}`);
  await expect(part(game, 'shoal')).toHaveText(`${shoal}`);
  await expect(part(game, 'worth')).toHaveText(worth.toLocaleString('en-GB'));

  await resume(page, game);
  const gulp = await inGame(game, ({ state }) => {
    do watch.runFrames(1);
    while (state!.frightLeft > 0);
    return state!.frenzy!.runs[0].bestGulp;
  });
  await expect(part(game, 'worth')).toHaveText(`+${gulp.toLocaleString('en-GB')}`);
  await runFrames(page, 100);
  await expect(part(game, 'worth')).not.toContainText('+');
});

test('the bar keeps within a tick of the run, without a render in each frame', async ({ game, page }) => {
  await inGame(game, (element) =>
    frenzyRig.loadMoment(element, {}, ({ frenzy }) => frenzy!.runs[0].ticksLeft === 120, 100),
  );
  await resume(page, game);
  const { errors, renders } = await inGame(game, async (element) => {
    const [track, bar] = element.shadowRoot!.querySelectorAll('[part~=run], [part~=run] *');
    await element.updateComplete;
    let renders = 0;
    element.addController({ hostUpdated: () => renders++ });
    const errors: number[] = [];
    const { runs, runTicks } = element.state!.frenzy!;
    while (runs[0].ticksLeft > 120) {
      watch.runFrames(1);
      await element.updateComplete;
      const { left, width } = track.getBoundingClientRect();
      const share = (bar.getBoundingClientRect().right - left) / width;
      errors.push(Math.abs(share * runTicks - runs[0].ticksLeft));
    }
    return { errors, renders };
  });
  expect(errors.length).toBeGreaterThan(90);
  expect(Math.max(...errors)).toBeLessThan(1.1);
  expect(renders).toBeLessThan(errors.length / 10);
});

for (const [players, controls] of [
  [1, 'swipe'],
  [1, 'dpad'],
  [2, 'swipe'],
  [2, 'dpad'],
  [4, 'swipe'],
] as const) {
  test(`${players} with ${controls}: at each size the gauges are whole, and clear of the rest`, async ({
    game,
    page,
  }) => {
    await setAttributes(game, { controls, lang: 'de' });
    await game.evaluate(
      (element: PacmanGame, players) =>
        frenzyRig.loadMoment(
          element,
          { players, twist: 'full-moon' },
          ({ frenzy }) => frenzy!.runs[0].shoal > 9,
        ),
      players,
    );
    await expect(part(game, 'countdown')).toHaveAccessibleName('Bis der Mond aufgeht');
    await expect(part(game, 'gauge')).toHaveCount(players);
    const embeds = controls === 'dpad' ? [] : [[300, 400]];
    for (const [width, height] of [
      [412, 915],
      [412, 780],
      [320, 568],
      [915, 412],
      [568, 320],
      [1366, 768],
      ...embeds,
    ]) {
      await page.setViewportSize({ width, height });
      await renderFrames(page);
      const faults = await inGame(game, ({ shadowRoot }) => {
        const named = '.playfield, .readings, .dpad, .clock, .countdown, .buttons button, [part~=score]';
        const boxes = [...shadowRoot!.querySelectorAll(named)].map((each) => ({
          name: each.className || each.part.value,
          box: each.getBoundingClientRect(),
        }));
        const meet = (a: DOMRect, b: DOMRect) =>
          Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
        return boxes.flatMap(({ name, box }, index) => [
          ...(box.height < 10 ? [`${name} is too small`] : []),
          ...(Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) < -1
            ? [`${name} is cut off`]
            : []),
          ...boxes
            .slice(0, index)
            .flatMap((other) => (meet(box, other.box) ? `${name} is on ${other.name}` : [])),
        ]);
      });
      expect.soft(faults, `${width}×${height}`).toEqual([]);
    }
  });
}

test('a twist is told at Ready, and its limit stays in the gauge', async ({ game, page }) => {
  await setAttributes(game, { objective: 'frenzy', board: 'shoals', twist: 'twenty-one' });
  await button(game, 'Play').tap();
  const rule = game.getByText('A shoal of more than 21 scatters.');
  await expect(rule).toBeVisible();
  await runFrames(page, 370);
  await expect(rule).toBeHidden();
  await expect(part(game, 'shoal')).toContainText('/21');
});

test('a long shoal and its limit fit the gauge at each size', async ({ game, page }) => {
  await inGame(game, (element) =>
    frenzyRig.loadMoment(element, { twist: 'twenty-one' }, ({ frenzy }) => frenzy!.runs[0].shoal > 9),
  );
  await expect(part(game, 'shoal')).toHaveText(/\d\d\/21/);
  for (const [width, height] of [
    [412, 915],
    [360, 640],
    [320, 568],
    [915, 412],
    [1366, 768],
  ]) {
    await page.setViewportSize({ width, height });
    await renderFrames(page);
    const [count, gauge] = await Promise.all(
      [game.locator('.count'), part(game, 'gauge')].map(async (each) => (await each.boundingBox())!),
    );
    expect.soft(count.x + count.width, `${width}×${height}`).toBeLessThanOrEqual(gauge.x + gauge.width);
  }
});

test('the result has the longest shoal, the best gulp and the times caught', async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const { longestShoal, bestGulp } = await inGame(game, (element) => {
    const isCaught = (count: number) => count === 0;
    frenzyRig.loadMoment(
      element,
      { timeLimit: 60 },
      ({ phase, frenzy }) => phase === 'over' && frenzy!.runs[0].story.filter(isCaught).length === 1,
    );
    return element.state!.frenzy!.runs[0];
  });
  await expect(game.locator('dt')).toHaveText(['Longest shoal', 'Best gulp', 'Times caught']);
  await expect(game.locator('dd')).toHaveText([`${longestShoal}`, bestGulp.toLocaleString('en-GB'), '1']);
  await expect(button(game, 'Play again')).toBeInViewport({ ratio: 1 });
});

test('a game of the first revision has its multiplier under the score', async ({ game, page }) => {
  await inGame(game, (element) => frenzyRig.loadFirstRevision(element));
  await resume(page, game);
  await expect(part(game, 'multiplier')).toContainText('×1');
  await expect(part(game, 'time')).toHaveText('3:00');
  await expect(part(game, 'gauge')).toHaveCount(0);
});

test('four who face each other on a small phone each have their score in their own corner', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await setAttributes(game, { objective: 'frenzy', board: 'shoals', players: '4', seating: 'facing' });
  // As in the app. A third button leaves too little of that corner.
  await page.addStyleTag({ content: 'pacman-game::part(fullscreen) { display: none }' });
  await button(game, 'Play').tap();
  await renderFrames(page);
  const halves = await part(game, 'score').evaluateAll((scores) =>
    scores.map((score) => {
      const { left, right } = score.getBoundingClientRect();
      const [middle, slack] = [innerWidth / 2, 8];
      return right <= middle + slack ? 'left' : left >= middle - slack ? 'right' : 'both';
    }),
  );
  expect(halves).toEqual(['left', 'right', 'left', 'right']);
});

test('Play again is in view under four players’ results in a small box', async ({ game, page }) => {
  await page.setViewportSize({ width: 300, height: 280 });
  await setAttributes(game, { objective: 'frenzy', board: 'shoals', players: '4' });
  await button(game, 'Play').tap();
  await runFrames(page, 300);
  await inGame(game, (element) => element.end());
  await expect(game.locator('.feats')).toBeAttached();
  await game.locator('.panel').evaluate((panel) => panel.scrollTo(0, 0));
  await expect(button(game, 'Play again')).toBeInViewport({ ratio: 1 });
});
