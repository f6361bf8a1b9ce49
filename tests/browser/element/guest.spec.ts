// Pages and devices that differ from the usual in one way each.
import type { Locator, Page } from '@playwright/test';
import type { PacmanGame } from '../../../src/index.ts';
import { fingers } from '../support/fingers.ts';
import {
  button,
  expect,
  expectPainted,
  expectRunning,
  inGame,
  isPaused,
  play,
  renderFrames,
  runFrames,
  SCRIPT,
  test,
} from './host.ts';

const GAME = '<pacman-game ghosts="0" muted></pacman-game>';

const statusOf = (game: Locator) => inGame(game, ({ status }) => status);
const waitingTurn = (game: Locator) => inGame(game, ({ state }) => state?.players[0].waiting);

async function centreOf(locator: Locator) {
  const { x, y, width, height } = (await locator.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

test('the game’s keys do not reach the page, and a shortcut that takes the focus pauses', async ({
  host,
  page,
}) => {
  const game = await host(`<input id="search">${GAME}<script>
    heard = [];
    for (const type of ['keydown', 'keyup']) addEventListener(type, ({ key }) => heard.push(key));
    addEventListener('keydown', ({ key }) => 's/'.includes(key) && search.focus());
    addEventListener('keydown', ({ key }) => key === 'd' && search.focus(), true);
  </script>`);
  await play(game);
  for (const key of ['s', 'ArrowUp', 'Space', 'Escape', 'Escape', 'x']) await page.keyboard.press(key);
  expect([await page.evaluate('heard'), await statusOf(game)]).toEqual([['x', 'x'], 'playing']);

  for (const key of ['/', 'd']) {
    await page.keyboard.press(key);
    await expect(page.locator('input')).toBeFocused();
    expect(await isPaused(game), key).toBe(true);
    await button(game, 'Resume').click();
  }

  await test.step('a touch on the game brings the keys back', async () => {
    await page.locator('input').click();
    await page.touchscreen.tap(200, 300);
    await expect(game.getByRole('application')).toBeFocused();
  });
});

test('members set before the script arrives do not hide the element’s own', async ({ host }) => {
  const early = 'Object.assign(document.querySelector("pacman-game"), { paused: false, status: "early" })';
  const game = await host(`${GAME}<script>${early}</script>${SCRIPT}`, { head: '' });
  await play(game);
  await button(game, 'Pause').click();
  expect([await isPaused(game), await statusOf(game)]).toEqual([true, 'paused']);
});

test('text keeps its size under a small root font, and names the keys that steer', async ({ host, page }) => {
  const game = await host(GAME);
  const sizes = () =>
    game.locator('*').evaluateAll((parts) => parts.map((part) => getComputedStyle(part).fontSize));
  await expectPainted(game);
  const before = await sizes();
  await page.addStyleTag({ content: 'html { font-size: 62.5% }' });
  expect(await sizes()).toEqual(before);

  await expect(game.getByText('Swipe, or use the arrow keys.')).toBeVisible();
  await inGame(game, (element) => {
    const first = { up: 'Numpad8', left: 'Numpad4', down: 'Numpad2', right: 'Numpad6' };
    element.preferences = { keys: [first, { up: 'KeyI', left: 'KeyJ', down: 'KeyK', right: 'KeyL' }] };
  });
  await expect(game.getByText('Swipe, or use IJKL.')).toBeVisible();
  await expect(game.getByRole('application')).toHaveAccessibleName(/Steer with IJKL;/);
  await inGame(game, (element) => void (element.players = 2));
  await expect(game.getByText('or Num 8, Num 4, Num 2, Num 6 against IJKL.')).toBeVisible();
});

test('works when moved into a same-origin iframe, or put there from the start', async ({ host, page }) => {
  const outer = await host(`${GAME}<iframe width="380" height="500"></iframe>`);
  const game = page.frameLocator('iframe').locator('pacman-game');
  await expectPainted(outer);
  for (const isNew of [false, true]) {
    await page.evaluate((isNew) => {
      const element = isNew ? document.createElement('pacman-game') : document.querySelector('pacman-game')!;
      document.querySelector('iframe')!.contentDocument!.body.replaceChildren(element);
    }, isNew);
    await expect(button(game, 'Play')).toHaveCSS('background-color', 'rgb(255, 159, 174)');
    await expectPainted(game);
    await play(game);
    await page.keyboard.press('ArrowUp');
    expect(await inGame(game, ({ game }) => game?.recording().inputs.length)).toBe(3);
    await page.mouse.click(405, 800);
    await expect.poll(() => isPaused(game)).toBe(true);
  }
});

test('under a CSS rotation, the D-pad and swipes steer as the board lies', async ({ host, page }) => {
  const game = await host(
    '<div style="width: 390px; height: 440px; rotate: 90deg; scale: 0.8"><pacman-game controls="dpad"></pacman-game></div>',
  );
  const hand = await fingers(page);
  await inGame(game, (element) => Object.assign(element, { speed: 0.05 }).start());
  for (const arm of ['up', 'down']) {
    await hand.tap(await centreOf(game.locator(`.dpad .${arm}`)));
    expect(await waitingTurn(game)).toBe(arm);
  }
  await hand.swipe(await centreOf(game), { x: 40, y: 0 });
  expect(await waitingTurn(game)).toBe('up');
});

for (const transform of ['rotate(90deg)', 'rotate(180deg) scale(0.8)', 'rotate(-35deg) scale(-0.7, 0.6)']) {
  test(`under ${transform}, a tap explains the ghost under the finger`, async ({ host, page }) => {
    const game = await host(
      `<div style="margin-top: 150px; width: 390px; height: 390px; transform: ${transform}">
        <pacman-game show-targets seed="1" collisions="off"></pacman-game>
      </div>`,
    );
    await inGame(game, (element) => {
      element.start();
      element.pause();
      element.step(1500);
    });
    await expectPainted(game);
    for (const [index, name] of ['Snap', 'Dart', 'Whirl', 'Mope'].entries()) {
      // The browser itself says where on the screen the ghost's place lands.
      const { x, y } = await game.evaluate(({ shadowRoot, game }: PacmanGame, index) => {
        const { x, y } = game!.state.ghosts[index];
        const { width, height } = game!.board;
        const pin = document.createElement('i');
        pin.style.cssText = `position: absolute; left: ${(100 * (x + 0.5)) / width}%; top: ${(100 * (y + 0.5)) / height}%`;
        shadowRoot!.querySelector('.playfield canvas')!.after(pin);
        const box = pin.getBoundingClientRect();
        pin.remove();
        return { x: box.x, y: box.y };
      }, index);
      await page.touchscreen.tap(x, y);
      await expect(game.locator('.why')).toHaveText(new RegExp(`^\\s*${name} `));
    }
  });
}

test('a tap explains a ghost even while touches steer, and a swipe does not', async ({ host, page }) => {
  const game = await host('<pacman-game show-targets></pacman-game>');
  const hand = await fingers(page);
  await inGame(game, (element) => {
    element.steersWhilePaused = true;
    element.start();
    element.pause();
  });
  await expectPainted(game);
  const box = (await game.locator('.playfield canvas').first().boundingBox())!;
  const depth = await inGame(game, ({ game }) => game!.state.ghosts[1].y / game!.board.height);
  const pen = { x: box.x + box.width / 2, y: box.y + box.height * depth };
  await hand.swipe({ x: pen.x, y: pen.y + 40 }, { x: 0, y: -40 });
  await expect(game.locator('.why')).toHaveText(/^Tap a chaser/);
  await hand.tap(pen);
  await expect(game.locator('.why')).toHaveText(/has had no choice/);
});

async function pressPad(page: Page, index: number) {
  for (const pressed of [false, true, false]) {
    await page.evaluate(
      ([index, pressed]) => Object.assign(navigator.getGamepads()[0]!.buttons[index], { pressed }),
      [index, pressed] as const,
    );
    await runFrames(page, 2);
  }
}

test('a gamepad alone starts, pauses, resumes and plays again', async ({ host, page }) => {
  const [A, B, START] = [0, 1, 9];
  const game = await host(GAME, { driven: true });
  await page.evaluate(() => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    const pad = { index: 0, connected: true, mapping: 'standard', axes: [0, 0], buttons };
    navigator.getGamepads = () => [pad as unknown as Gamepad];
    dispatchEvent(new Event('gamepadconnected'));
  });
  const statuses = async (...presses: number[]) => {
    const seen = [];
    for (const index of presses) seen.push(await pressPad(page, index).then(() => statusOf(game)));
    return seen.join(' ');
  };
  expect(await statuses(A, START, A, START, START, B, A)).toBe(
    'idle playing playing paused playing paused playing',
  );
  await inGame(game, (element) => element.end());
  expect(await statuses(B, A)).toBe('over playing');

  await page.evaluate(() => Object.assign(navigator.getGamepads()[0]!, { mapping: '' }));
  expect(await statuses(START, 2, 2)).toBe('playing paused playing');
});

test.describe('on an iPad', () => {
  test.use({ userAgent: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.0 Safari/605.1.15' });

  test('full screen is offered only with the D-pad, and leaving it pauses', async ({ host, page }) => {
    const game = await host(GAME);
    await play(game);
    await expect(button(game, 'Full screen')).toHaveCount(0);
    await game.evaluate((element: PacmanGame) => (element.controls = 'dpad'));
    await button(game, 'Full screen').tap();
    await page.waitForFunction(() => document.fullscreenElement);
    await renderFrames(page);
    await expectRunning(game);
    await page.evaluate(() => document.exitFullscreen());
    await expect.poll(() => isPaused(game)).toBe(true);
  });
});
