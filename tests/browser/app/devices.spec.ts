import { expect, test } from '../support/test.ts';
import { button, stateOf, until } from './player.ts';

for (const [locale, first] of [
  ['en-GB', 'Monday'],
  ['en-US', 'Sunday'],
  ['ar-EG', 'Saturday'],
  // The app speaks English to this one, but not as in the US.
  ['nl', 'Monday'],
]) {
  test.describe(() => {
    test.use({ locale });

    test(`on a device in ${locale}, the calendar starts on ${first}`, async ({ page, site }) => {
      await page.goto(`${site.url}#daily`);
      await expect(page.locator('th').first()).toHaveAttribute('abbr', first);
    });
  });
}

test('a D-pad on axes 6 and 7 moves through menus, and steers', async ({ page, site }) => {
  await page.addInitScript(() => {
    const pad = { index: 0, connected: true, mapping: '', axes: [0, 0, -1, 0, 0, -1, 0, 0], buttons: [] };
    navigator.getGamepads = () => [pad as unknown as Gamepad];
  });
  const press = (x: number, y: number) =>
    page.evaluate(
      async (held) => {
        for (const pair of [[0, 0], held, [0, 0]]) {
          (navigator.getGamepads()[0]!.axes as number[]).splice(6, 2, ...pair);
          for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
        }
      },
      [x, y],
    );
  await page.goto(`${site.url}?seed=1`);
  await button(page, 'Play').focus();
  await expect(async () => {
    await press(0, 1);
    await expect(button(page, 'Play')).not.toBeFocused({ timeout: 100 });
  }).toPass();
  await button(page, 'Play').tap();
  await until(page, ({ phase }) => phase === 'playing');
  await press(1, 0);
  await expect.poll(async () => (await stateOf(page)).players[0].direction).toBe('right');
});
