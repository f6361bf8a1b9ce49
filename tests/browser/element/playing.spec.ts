import type { Page } from '@playwright/test';
import type * as Engine from '../../../src/engine/index.ts';
import type { PacmanGame } from '../../../src/index.ts';
import { bundle } from '../support/modules.ts';
import type { Site } from '../support/server.ts';
import {
  button,
  countPixels,
  detailsOf,
  eventTypes,
  expect,
  inGame,
  isPaused,
  renderFrames,
  runFrames,
  setAttributes,
  test,
  tickOf,
} from './host.ts';

/** A second copy of the engine, as a page has when it imports one beside the script tag. */
async function engineIn(page: Page, site: Site) {
  site.routes.set('engine.js', { body: await bundle('src/engine/index.ts') });
  return page.evaluateHandle<typeof Engine>('import("./engine.js")');
}

test('two lines are a whole game: play, pause, lose and play again @quick', async ({ host, page }) => {
  const game = await host('<pacman-game seed="1"></pacman-game>', { driven: true });
  await button(game, 'Play').tap();
  await runFrames(page, 200);
  await expect(game.locator('[part=score]')).not.toHaveText('0');
  await expect(game.getByRole('img', { name: '3 lives' })).toBeVisible();
  await button(game, 'Pause').tap();
  const tick = await tickOf(game);
  await runFrames(page, 10);
  expect(await tickOf(game)).toBe(tick);
  await button(game, 'Resume').tap();
  await setAttributes(game, { speed: '16' });
  await runFrames(page, 600);

  const { score, ticks } = await inGame(game, ({ state }) => ({
    score: state!.players[0].score,
    ticks: state!.tick,
  }));
  expect(await detailsOf(page, 'pacman-start')).toEqual([{ rules: 'arcade', seed: 1, players: 1 }]);
  expect(await detailsOf(page, 'pacman-pause')).toEqual([{ tick }]);
  expect(await detailsOf(page, 'pacman-resume')).toEqual([{ tick }]);
  expect((await detailsOf(page, 'pacman-score')).reduce((sum, { points }) => sum + points, 0)).toBe(score);
  expect(await detailsOf(page, 'pacman-life-lost')).toEqual([2, 1, 0].map((lives) => ({ player: 0, lives })));
  const recording = await inGame(game, ({ game }) => game!.recording());
  expect(await detailsOf(page, 'pacman-game-over')).toEqual([
    { score, scores: [score], level: 1, ticks, winner: null, outcome: 'lost', recording },
  ]);

  await button(game, 'Play again').tap();
  expect(await tickOf(game)).toBe(0);
});

test('methods start, steer, pause, resume and stop, and a cleared board tells its level @quick', async ({
  host,
  page,
  site,
}) => {
  const game = await host('<pacman-game ghosts="0" speed="4"></pacman-game>', { driven: true });
  await game.evaluate(
    (element: PacmanGame, { autopilot, createGame }) => {
      element.board = createGame({ board: 'tiny' }).board;
      element.start();
      for (let frame = 0; frame < 2000 && element.state!.level === 1; frame++) {
        element.steer(autopilot(element.game!));
        watch.runFrames(1, 240);
      }
      element.pause();
      element.resume();
      element.paused = true;
      element.stop();
    },
    await engineIn(page, site),
  );
  expect(await detailsOf(page, 'pacman-level')).toEqual([{ level: 2 }]);
  expect((await eventTypes(page)).slice(-3)).toEqual(['pacman-pause', 'pacman-resume', 'pacman-pause']);
  await expect(button(game, 'Play')).toBeVisible();
});

test('the game goes at the same speed at 30, 60, 120 and 240 Hz', async ({ host }) => {
  const game = await host('<pacman-game collisions="off" muted></pacman-game>', { driven: true });
  const ticks = await inGame(game, (element) =>
    [30, 60, 120, 240].map((hertz) => {
      element.start();
      watch.runFrames(1 + 4 * hertz, hertz);
      return element.state!.tick;
    }),
  );
  for (const count of ticks) expect(Math.abs(count - 240)).toBeLessThanOrEqual(1);
});

test('load shows a game of any rule set paused, with its targets, and plays on as the engine would', async ({
  host,
  page,
  site,
}) => {
  const game = await host('<pacman-game show-targets speed="8"></pacman-game>', {
    driven: true,
  });
  const engine = await engineIn(page, site);
  for (const rules of ['arcade', 'lab', 'classroom', 'free'] as const) {
    await game.evaluate(
      (element: PacmanGame, [{ createGame }, rules]) => {
        const made = createGame({ rules, seed: 3, collisions: 'off' });
        for (let tick = 0; tick < 700; tick++) made.step();
        element.load(made);
      },
      [engine, rules] as const,
    );
    await renderFrames(page);
    expect([await tickOf(game), await isPaused(game)]).toEqual([700, true]);
    await button(game, 'Resume').click();
    await runFrames(page, 80);
    const [shown, expected] = await game.evaluate((element: PacmanGame, { replay }) => {
      const playback = replay(element.game!.recording());
      playback.seek(playback.length);
      return [element.state!, playback.game.state];
    }, engine);
    expect(shown.tick).toBeGreaterThan(700);
    expect(shown).toEqual(expected);
  }
  expect(await detailsOf(page, 'pacman-error')).toEqual([]);
});

test('a game made by the script-tag file can be restored by the engine entry', async ({
  host,
  page,
  site,
}) => {
  const game = await host('<pacman-game speed="16" board="endless"></pacman-game>', { driven: true });
  const pairs = await game.evaluate(
    (element: PacmanGame, { restoreGame }) =>
      (['arcade', 'lab', 'classroom', 'free'] as const).map((rules) => {
        Object.assign(element, { rules }).start();
        watch.runFrames(30);
        const copy = restoreGame(element.game!.snapshot());
        watch.runFrames(30);
        while (copy.state.tick < element.state!.tick) copy.step();
        return [element.game!.snapshot(), copy.snapshot()];
      }),
    await engineIn(page, site),
  );
  for (const [original, copy] of pairs) expect(copy).toEqual(original);
});

test('load shows a playback, which ignores steering and stops at its end', async ({ host, page, site }) => {
  const game = await host('<pacman-game speed="8"></pacman-game>', { driven: true });
  const { score, ticks } = await game.evaluate(
    (element: PacmanGame, { autopilot, createGame, replay }) => {
      const played = createGame({ seed: 5 });
      while (played.state.tick < 500) {
        played.steer(autopilot(played));
        played.step();
      }
      element.load(replay(played.recording()));
      return { score: played.state.players[0].score, ticks: played.state.tick };
    },
    await engineIn(page, site),
  );
  expect([await tickOf(game), await isPaused(game)]).toEqual([0, true]);
  await button(game, 'Resume').click();
  await runFrames(page, 20);
  await inGame(game, (element) => element.steer('down'));
  await page.keyboard.press('ArrowUp');
  await runFrames(page, 80);
  expect([await tickOf(game), await isPaused(game)]).toEqual([ticks, true]);
  await expect(game.locator('[part=score]')).toHaveText(String(score));
});

test('show-targets draws at once, and a tap on a paused chaser explains its turn', async ({ host, page }) => {
  const game = await host('<pacman-game seed="1" collisions="off" speed="8"></pacman-game>', {
    driven: true,
  });
  await button(game, 'Play').tap();
  await runFrames(page, 40);
  await button(game, 'Pause').tap();
  const snap: [number, number, number] = [255, 101, 68];
  const plain = await countPixels(game, snap);
  await setAttributes(game, { 'show-targets': '' });
  await expect(game.getByText('Tap a chaser')).toBeVisible();
  expect(await countPixels(game, snap)).toBeGreaterThan(plain);

  const spot = await inGame(game, (element) => {
    const { left, top, width } = element
      .shadowRoot!.querySelector('.playfield canvas')!
      .getBoundingClientRect();
    const tile = width / element.game!.board.width;
    const { x, y } = element.state!.ghosts[0];
    return { x: left + (x + 0.5) * tile, y: top + (y + 0.5) * tile };
  });
  await page.touchscreen.tap(spot.x, spot.y);
  await expect(game.getByRole('button', { name: /^Snap chose (up|left|down|right)/ })).toBeVisible();
});

test('the page’s own behaviours steer the ghosts, and one that throws is reported', async ({
  host,
  page,
}) => {
  const game = await host('<pacman-game ghosts="2" collisions="off" speed="8"></pacman-game>', {
    driven: true,
  });
  const ghosts = await inGame(game, (element) => {
    const goal = () => ({ x: 2, y: 3 });
    element.behaviors = [
      { name: 'homebody', scatter: goal, chase: goal },
      { name: 'first', choose: (_, ways) => ways[0] },
    ];
    element.start();
    watch.runFrames(60);
    return element.state!.ghosts;
  });
  expect(ghosts).toMatchObject([{ behavior: 'homebody', target: { x: 2, y: 3 } }, { behavior: 'first' }]);

  await inGame(game, async (element) => {
    element.behaviors = [
      {
        name: 'clumsy',
        choose: () => {
          throw new Error('Lost my way');
        },
      },
    ];
    element.start();
    await element.updateComplete;
    watch.runFrames(60);
  });
  await expect(game.getByRole('alert')).toContainText(/clumsy.*Lost my way/);
  expect(await detailsOf(page, 'pacman-error')).toHaveLength(1);
  await expect(button(game, 'Play')).toBeVisible();
});

test('a page follows the status and the sound, steps, seeks and ends', async ({ host, page }) => {
  const game = await host('<pacman-game seed="1" muted></pacman-game>', { driven: true });
  const heard = await page.evaluateHandle(() => {
    const heard: unknown[] = [];
    document.addEventListener('pacman-status', ({ detail }) => heard.push(detail.status));
    document.addEventListener('pacman-mute', ({ detail }) => heard.push(detail.muted));
    return heard;
  });
  await button(game, 'Unmute').tap();
  await button(game, 'Play').tap();
  await button(game, 'Pause').tap();
  const score = game.locator('[part=score]');
  await inGame(game, (element) => element.step(200));
  await expect(score).not.toHaveText('0');
  const won = (await score.textContent())!;
  await inGame(game, (element) => element.seek(0));
  await expect(score).toHaveText('0');
  await inGame(game, (element) => element.seek(200));
  await inGame(game, (element) => element.end());
  await expect(button(game, 'Play again')).toBeVisible();
  await expect(score).toHaveText(won);
  expect(await heard.jsonValue()).toEqual([false, 'playing', 'paused', 'over']);
  expect(await inGame(game, ({ status, state }) => [status, state!.outcome])).toEqual(['over', 'ended']);
});

test('the board behind the start panel outlasts a change of settings, and is the one played', async ({
  host,
}) => {
  const game = await host('<pacman-game board="endless"></pacman-game>', { driven: true });
  const ground = () =>
    game
      .locator('.playfield canvas')
      .first()
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await renderFrames(game.page());
  const before = await ground();
  await setAttributes(game, { speed: '2' });
  await inGame(game, (element) => Object.assign(element, { preferences: { hand: 'left' } }).updateComplete);
  expect(await ground()).toBe(before);
  await button(game, 'Play').tap();
  await button(game, 'Pause').tap();
  expect(await ground()).toBe(before);
});
