// One tap is one action, and every tap counts.
import type { Locator, Page } from '@playwright/test';
import { fingers } from '../support/fingers.ts';
import { expect, test } from '../support/test.ts';
import { file, LANE, pick, type } from './board-maker.ts';
import {
  button,
  exportedRows,
  keepDatabaseBusy,
  learn,
  lose,
  onGame,
  play,
  scoreAndPause,
  stateOf,
  steerOn,
  stored,
  until,
} from './player.ts';

test.use({ serviceWorkers: 'block' });

async function centreOf(target: Locator) {
  await target.tap({ trial: true });
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Taps twice, the second time once `shown` is there, and returns what took a click the second time. The taps
 * are stamped 150 ms apart, however slow the machine.
 */
async function doubleTap(page: Page, target: Locator, shown: Locator) {
  const touchPoints = [await centreOf(target)];
  const devtools = await page.context().newCDPSession(page);
  const tap = async (time: number) => {
    const timestamp = time / 1000;
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  };
  const time = Date.now();
  await tap(time);
  await expect(shown).toBeVisible();
  const pressed = await page.evaluateHandle(() => {
    const texts: string[] = [];
    document.addEventListener('click', (event) => {
      const control = event.composedPath().find((each) => (each as Element).matches?.('button, label'));
      if (control) texts.push((control as Element).textContent);
    });
    return texts;
  });
  await tap(time + 150);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  return pressed.jsonValue();
}

for (const viewport of [
  { width: 412, height: 915 },
  { width: 320, height: 568 },
]) {
  test(`a double tap presses nothing that its first half brought up, at ${viewport.width} px`, async ({
    page,
    site,
  }) => {
    const once = async (name: string, shown: Locator) =>
      expect(await doubleTap(page, button(page, name).last(), shown), name).toEqual([]);
    await page.setViewportSize(viewport);
    await play(page, site.url);
    await scoreAndPause(page);
    await once('Save and leave', button(page, 'Continue'));
    await button(page, 'Continue').tap();
    await scoreAndPause(page);
    await once('End game', page.getByLabel('Your name'));
    await once('Menu', page.getByText(/Best \d/));

    await page.goto(`${site.url}?again#boards`);
    await pick(page, file('Lane.txt', LANE));
    await button(page, 'Close').tap();
    await button(page, 'Options for Lane').tap();
    await once('Delete', button(page, 'Undo'));

    await page.goto(`${site.url}?editor#editor`);
    await type(page, '1', 'Space');
    const rows = await exportedRows(page);
    await button(page, 'Save').tap();
    await expect(page.getByRole('dialog')).toBeVisible();
    await once('Save', button(page, 'Saved'));
    expect(await exportedRows(page)).toEqual(rows);
  });
}

test('two quick taps on one button both count', async ({ page, site }) => {
  await page.goto(`${site.url}#settings`);
  await doubleTap(page, button(page, 'More lives'), page.getByText('extra lives'));
  await expect.poll(() => stored(page, 'settings')).toContainEqual(5);
});

test('a tap on a notice dismisses it, and does not go through', async ({ page, site }) => {
  await page.goto(`${site.url}?rules=chess#boards`);
  const notice = page.getByText('In this link');
  await (await fingers(page)).tap(await centreOf(notice));
  await expect(page.getByRole('heading', { name: 'Boards', exact: true })).toBeVisible();
  expect(await stored(page, 'settings')).toEqual([]);
});

test('a scroll that starts on a slider leaves it alone, and a drag along it does not', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#settings`);
  const speed = page.getByRole('slider', { name: 'Speed' });
  const hand = await fingers(page);
  const { x, y } = await centreOf(speed);
  await hand.swipe({ x: x + 90, y }, { x: 3, y: -120 });
  await expect
    .poll(() => page.locator('settings-screen').evaluate((all) => all.scrollTop))
    .toBeGreaterThan(0);
  await expect(speed).toHaveValue('1');
  expect(await stored(page, 'settings')).toEqual([]);

  await page.reload();
  await hand.swipe(await centreOf(speed), { x: 200, y: 2 });
  await expect(speed).toHaveValue('1.5');
  await expect.poll(() => stored(page, 'settings')).toEqual([1.5]);
});

test('after a reload in mid-game, the next Back leaves the app', async ({ page, site }) => {
  await play(page, site.url);
  await steerOn(page);
  await page.reload();
  await expect(button(page, 'Continue')).toBeVisible();
  await expect(page).toHaveURL(site.url);
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});

test('Practice takes the D-pad between steps, and its tools under a resting thumb', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#settings`);
  await page.getByRole('radio', { name: 'D-pad' }).check();
  await button(page, 'Back').tap();
  await learn(page, 'Practice');
  await until(page, ({ phase }) => phase === 'playing');
  const hand = await fingers(page);
  const step = await centreOf(button(page, 'Step'));
  await hand.down({ x: 200, y: 300 }, 1);
  await hand.tap(step);
  await hand.up(1);
  await expect.poll(() => onGame(page, ({ paused }) => paused)).toBe(true);

  const before = (await stateOf(page)).players[0].x;
  const pad = await centreOf(page.locator('[part=dpad]'));
  await hand.tap({ x: pad.x + 45, y: pad.y });
  await button(page, 'Step').tap();
  expect((await stateOf(page)).players[0].x).toBeGreaterThan(before);
});

test('the first screen and the result take taps under a resting thumb', async ({ page, site }) => {
  await page.goto(`${site.url}?rules=arcade`);
  const hand = await fingers(page);
  const tapBesideThumb = async (name: string) => {
    const spot = await centreOf(button(page, name));
    await hand.down({ x: 6, y: 200 }, 1);
    await hand.tap(spot);
    await hand.up(1);
  };
  await tapBesideThumb('Play');
  await until(page, ({ phase }) => phase === 'playing');
  await lose(page);
  await tapBesideThumb('Play again');
  await until(page, ({ phase }) => phase !== 'over');
});

test('back on the first screen, no button moves while storage is read', async ({ page, site }) => {
  const placeOfSettings = () => button(page, 'Settings').evaluate((each: HTMLElement) => each.offsetTop);
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(site.url);
  await page.addStyleTag({ content: 'html { font-size: 200% }' });
  await page.waitForFunction(() => customElements.get('install-steps'));
  await page.evaluate(() => document.fonts.ready);
  await expect(page.getByText('45 stages')).toBeVisible();
  await expect(page.locator('#next')).not.toBeEmpty();
  await button(page, 'Feats').tap();
  await expect(page.getByText('Beat the Heron').first()).toBeVisible();
  const release = await keepDatabaseBusy(page);
  await page.goBack();
  const early = await placeOfSettings();
  await release();
  await expect(page.getByText('45 stages')).toBeVisible();
  expect(await placeOfSettings()).toBe(early);
});
