import { readdir, readFile } from 'node:fs/promises';
import type { Site } from '../support/server.ts';
import { expect, test } from '../support/test.ts';
import { button } from './player.ts';

const NEEDS = /needs a newer browser: Safari 16.4 .* Chrome 111 or Firefox 121/;

test.use({ serviceWorkers: 'block' });
test.beforeEach(({ site }) => {
  site.headers = { 'content-security-policy': "default-src 'self'; worker-src 'self' data:" };
});

async function filesOf({ root }: Site, ending: string) {
  return (await readdir(root, { recursive: true })).filter((file) => file.endsWith(ending));
}

/** Misspells a feature, so that this browser lacks it too. */
async function takeAway(site: Site, feature: string) {
  for (const file of await filesOf(site, '.css')) {
    const css = await readFile(`${site.root}/${file}`, 'utf8');
    site.routes.set(file, { body: css.replaceAll(feature, feature.replace(/[a-z]/, 'x$&')) });
  }
}

for (const address of ['', 'embed.html']) {
  test(`/${address} says what it needs in a browser that cannot run its scripts`, async ({ page, site }) => {
    await page.route('**/*.js', (route) => route.abort());
    for (const feature of ['1lh', 'color-mix', ':has']) {
      await takeAway(site, feature);
      await page.goto(site.url + address);
      await expect(page.getByText(NEEDS), feature).toBeInViewport({ ratio: 1 });
    }
  });

  test(`/${address} says nothing in a good browser, whatever has yet to arrive`, async ({ page, site }) => {
    for (const missing of ['**/*.js', '**/*.css']) {
      await page.route(missing, (route) => route.abort());
      await page.goto(site.url + address);
      await expect(page.getByText(NEEDS)).toBeAttached();
      await expect(page.getByText(NEEDS)).toBeHidden();
    }
  });

  test.describe(() => {
    test.use({ javaScriptEnabled: false });

    test(`/${address} asks for JavaScript`, async ({ page, site }) => {
      await page.goto(site.url + address);
      await expect(page.locator('noscript p')).toBeVisible();
      await expect(page.getByText(NEEDS)).toBeHidden();
    });
  });
}

test('an old browser that can run the app has it below the notice', async ({ page, site }) => {
  await takeAway(site, ':has');
  await page.goto(site.url);
  await button(page, 'Settings').tap();
  await expect(button(page, 'Export')).toBeVisible();
  const notice = (await page.getByText(NEEDS).boundingBox())!;
  const app = (await page.getByRole('main').boundingBox())!;
  expect(app.y).toBeCloseTo(notice.height);
  expect(app.y + app.height).toBeCloseTo(page.viewportSize()!.height);
});
