import type { Locator } from '@playwright/test';
import { expectAccessible } from '../support/axe.ts';
import { findClipped } from '../support/clipped.ts';
import { expect, test } from '../support/test.ts';
import { button, scoreAndPause, until } from './player.ts';
import { tour, TOUR_LINK } from './tour.ts';

test.use({ serviceWorkers: 'block' });

test('no screen has an axe violation', async ({ page, site }) => {
  await page.goto(site.url + TOUR_LINK);
  await tour(page, (screen) => test.step(screen, () => expectAccessible(page)));
});

test('text at 200% is not cut off on the smallest phone, and nothing scrolls sideways', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(site.url + TOUR_LINK);
  await page.addStyleTag({ content: 'html { font-size: 200% }' });
  await tour(page, async (screen) => expect.soft(await page.evaluate(findClipped), screen).toEqual([]));
});

test('the keyboard alone reaches the menus, a game and its score', async ({ page, site }) => {
  async function tabTo(control: Locator) {
    await expect(control).toBeVisible();
    const isFocused = () => control.evaluate((element) => element.matches(':focus'));
    for (let tabs = 0; tabs < 40 && !(await isFocused()); tabs++) await page.keyboard.press('Tab');
    await expect(control).toBeFocused();
    await expect(control).toHaveCSS('outline-style', 'solid');
  }
  async function choose(name: string) {
    await tabTo(button(page, name));
    await page.keyboard.press('Enter');
  }
  const expectHeading = (name: string) => expect(page.getByRole('heading', { name })).toBeFocused();

  await page.goto(site.url);
  await page.waitForFunction(() => customElements.get('install-steps'));
  await choose('Learn');
  await choose('How to play');
  await expectHeading('How to play');
  await page.keyboard.press('Escape');
  await expectHeading('Learn');
  await page.keyboard.press('Escape');
  await expectHeading('Frillwater');

  await choose('Settings');
  await expectHeading('Settings');
  await choose('Fewer lives');
  await choose('Player 1 up: W');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Player 1 up: Enter')).toHaveAttribute('aria-pressed', 'false');
  await page.keyboard.press('Escape');

  await choose('Classic');
  await expectHeading('Classic');
  await choose('Play');
  await until(page, ({ players }) => players[0].lives === 2);
  await scoreAndPause(page);
  await expect(button(page, 'Resume')).toBeFocused();
  await choose('End game');
  await expect(button(page, 'Play again')).toBeFocused();
  await choose('Menu');
  await choose('High scores');
  await choose('Watch number 1');
  await choose('Leave');
  await expectHeading('High scores');
});
