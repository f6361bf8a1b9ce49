// Safari wipes every canvas and bitmap when it ends its GPU process in the background, and fires no event.
import type { Page } from '@playwright/test';
import { expect, test } from '../support/test.ts';

/** Keeps every bitmap, so that they can be spoilt with the canvases. */
function keepBitmaps() {
  const bitmaps: ImageBitmap[] = [];
  const { prototype } = OffscreenCanvas;
  const transfer = Reflect.get(prototype, 'transferToImageBitmap');
  prototype.transferToImageBitmap = function () {
    const bitmap = transfer.call(this);
    bitmaps.push(bitmap);
    return bitmap;
  };
  Object.assign(window, { bitmaps });
}

const pictures = (page: Page) =>
  page
    .locator('canvas')
    .evaluateAll((canvases: HTMLCanvasElement[]) => canvases.map((canvas) => canvas.toDataURL()));

const wipe = (page: Page) =>
  page.locator('canvas').evaluateAll((canvases: HTMLCanvasElement[]) => {
    // Drawing a closed bitmap throws, which fails the test.
    for (const bitmap of Reflect.get(window, 'bitmaps') as ImageBitmap[]) bitmap.close();
    for (const canvas of canvases) {
      const ctx = canvas.getContext('2d');
      if (ctx) ctx.reset();
      else canvas.getContext('bitmaprenderer')!.transferFromImageBitmap(null);
    }
  });

const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((hidden) => {
    Object.defineProperties(document, {
      hidden: { value: hidden, configurable: true },
      visibilityState: { value: hidden ? 'hidden' : 'visible', configurable: true },
    });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

/** Waits until two looks in a row show the same pictures, at least so many of them. */
async function settled(page: Page, least: number) {
  let before: string[] = [];
  await expect
    .poll(async () => {
      const last = before;
      await page.evaluate(async () => {
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      });
      before = await pictures(page);
      return before.length >= least && before.join() === last.join();
    })
    .toBe(true);
  return before;
}

/** Wipes the canvases while the page is hidden, or else before `signal`. */
async function expectRepainted(page: Page, least: number, signal?: () => Promise<void>) {
  const before = await settled(page, least);
  if (!signal) await setHidden(page, true);
  await wipe(page);
  const countKept = async () =>
    (await pictures(page)).filter((picture, index) => picture === before[index]).length;
  expect(await countKept()).toBe(0);
  await (signal ? signal() : setHidden(page, false));
  await expect.poll(countKept).toBe(before.length);
}

test.use({ deviceScaleFactor: 1 });

test.beforeEach(({ page }) => page.addInitScript(keepBitmaps));

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).first().click();

test('the modes, the maze and the lives are painted again after any kind of return', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#classic`);
  await expectRepainted(page, 3);
  await press(page, 'Play');
  await press(page, 'Pause');
  await expectRepainted(page, 4);

  await expectRepainted(page, 4, () =>
    page.evaluate(() => void dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))),
  );
  await expectRepainted(page, 4, () =>
    page.locator('.playfield canvas').dispatchEvent('contextrestored', { bubbles: false, composed: false }),
  );
});

test('the editor and its tools are painted again', async ({ page, site }) => {
  await page.goto(`${site.url}#editor`);
  await expect(page.getByRole('application', { name: 'Board' })).toBeVisible();
  await expectRepainted(page, 10);
});
