import type { Page } from '@playwright/test';
import { expect, test } from '../support/test.ts';
import { button, lose, onGame, openClassic, stateOf, until } from './player.ts';

test.use({ serviceWorkers: 'block' });

/** Indexes in the standard mapping. */
const BUTTONS = { confirm: 0, back: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };

async function open(page: Page, url: string) {
  await page.goto(url);
  await page.waitForFunction(() => customElements.get('install-steps'));
}

async function plugIn(page: Page) {
  await page.evaluate(async () => {
    const pads = [0, 1].map((index) => {
      const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
      return { index, connected: true, axes: [0, 0], buttons } as unknown as Gamepad;
    });
    navigator.getGamepads = () => pads;
    dispatchEvent(new Event('gamepadconnected'));
    await new Promise(requestAnimationFrame);
  });
}

/** Holds a button for one frame, so that a slow machine cannot make it repeat. */
async function press(page: Page, name: keyof typeof BUTTONS, { pad = 0, hold = false } = {}) {
  await page.evaluate(
    async ([pad, index, hold]) => {
      for (const pressed of [false, true, hold]) {
        Object.assign(navigator.getGamepads()[pad]!.buttons[index], { pressed });
        await new Promise(requestAnimationFrame);
      }
    },
    [pad, BUTTONS[name], hold] as const,
  );
}

test('either gamepad works the menus, with the focus in view', async ({ page, site }) => {
  await open(page, site.url);
  await openClassic(page);
  // After a touch, a browser draws no focus ring of its own.
  await page.getByRole('radio', { name: 'Arcade' }).tap();
  await plugIn(page);
  await press(page, 'right', { pad: 1 });
  await press(page, 'confirm', { pad: 1 });
  await expect(page.getByRole('radio', { name: 'Free' })).toBeChecked();

  await press(page, 'back');
  await button(page, 'High scores').focus();
  await press(page, 'right');
  await expect(button(page, 'Settings')).toHaveCSS('outline-style', 'solid');
  await press(page, 'confirm');
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeFocused();
  for (let step = 0; step < 4; step++) await press(page, 'down');
  const speed = page.getByRole('slider', { name: 'Speed' });
  await press(page, 'left');
  await expect(speed).toHaveAttribute('aria-valuetext', '95%');
  await press(page, 'right', { hold: true });
  await expect(speed).toHaveAttribute('aria-valuetext', /1[1-5]\d%/);
  await press(page, 'right');

  const last = page.getByRole('link');
  await expect(async () => {
    await press(page, 'down');
    await expect(last).toBeFocused({ timeout: 1 });
  }).toPass({ intervals: [0], timeout: 30_000 });
  await expect(last).toBeInViewport();
  await press(page, 'back');
  await expect(button(page, 'Play')).toBeVisible();
});

test('a gamepad scrolls a screen that is only text', async ({ page, site }) => {
  await open(page, `${site.url}#help`);
  await plugIn(page);
  await press(page, 'down', { hold: true });
  await expect(page.getByRole('heading', { name: 'Two players' })).toBeInViewport();
});

test('two gamepads start, steer, pause and resume a game, and leave its result', async ({ page, site }) => {
  await open(page, `${site.url}?players=2`);
  await plugIn(page);
  await press(page, 'confirm');
  await expect(button(page, 'Play')).toBeFocused();
  await press(page, 'confirm');
  await until(page, ({ tick }) => tick > 0);
  await onGame(page, (element) => Object.assign(element, { speed: 0.05, lives: 1 }).start());

  await press(page, 'up');
  await press(page, 'down', { pad: 1 });
  await press(page, 'confirm');
  expect((await stateOf(page)).players.map(({ waiting }) => waiting)).toEqual(['up', 'down']);
  await expect(page.getByRole('application')).toBeFocused();

  for (const name of ['start', 'back'] as const) {
    await press(page, name, { pad: 1 });
    await expect(button(page, 'Resume')).toBeFocused();
    await press(page, 'down');
    await expect(button(page, 'Restart')).toBeFocused();
    await press(page, name);
    await expect(button(page, 'Resume')).toBeHidden();
  }

  await lose(page);
  await expect(button(page, 'Play again')).toBeFocused();
  await press(page, 'down');
  await expect(button(page, 'Menu')).toBeFocused();
  await press(page, 'confirm');
  await expect(button(page, 'Settings')).toBeVisible();
});

test('a menu asks for frames only while a gamepad is connected', async ({ page, site }) => {
  const asksForFrames = () =>
    page.evaluate(async () => {
      const original = requestAnimationFrame.bind(window);
      let asked = false;
      await new Promise(original);
      window.requestAnimationFrame = (callback) => {
        asked = true;
        return original(callback);
      };
      for (let frame = 0; frame < 3; frame++) await new Promise(original);
      window.requestAnimationFrame = original;
      return asked;
    });
  await open(page, site.url);
  expect(await asksForFrames()).toBe(false);
  await plugIn(page);
  expect(await asksForFrames()).toBe(true);
  await page.evaluate(() => void (navigator.getGamepads = () => []));
  expect(await asksForFrames()).toBe(false);
});
