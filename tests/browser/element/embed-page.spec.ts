import type { Page } from '@playwright/test';
import type { AxeResults } from 'axe-core';
import { button, countPixels, expect, inGame, play, runFrames, test } from './host.ts';

const attributesIn = (page: Page) =>
  inGame(page.locator('pacman-game'), ({ attributes }) =>
    Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
  );

test('the controls drive the preview, and the copied snippet makes the same game', async ({
  page,
  site,
  host,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`${site.url}embed.html`);
  const game = page.locator('pacman-game');
  const awkward = '"><b>&amp;</b>';
  await page.getByLabel('Rules').selectOption('lab');
  await page.getByLabel('Lives', { exact: true }).fill('7');
  await page.getByLabel('Keep the best score').fill(awkward);
  await page.getByLabel('Start muted').check();
  await page.getByLabel('Islands').fill('#0000ff');
  await expect.poll(() => countPixels(game, [0, 0, 255])).toBeGreaterThan(0);
  const chosen = { rules: 'lab', lives: '7', persist: awkward, muted: '', style: '--pacman-wall: #0000ff;' };
  expect(await attributesIn(page)).toEqual(chosen);

  await button(page, 'Copy').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  const snippet = await page.evaluate(() => navigator.clipboard.readText());
  expect(await page.locator('pre').first().textContent()).toBe(snippet);
  await play(game);
  await button(page, 'Reset everything').click();
  expect(await attributesIn(page)).toEqual({});

  await play(await host(snippet, { head: '' }));
  expect(await attributesIn(page)).toEqual(chosen);
});

test('copies only a snippet that will work elsewhere, and keeps Play in view', async ({
  page,
  site,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`${site.url}embed.html`);
  const [address, lives] = [page.getByLabel('board’s address'), page.getByLabel('Lives', { exact: true })];
  const copy = async (outcome: RegExp) => {
    await button(page, 'Copy').click();
    await expect(page.locator('.actions [role=status]')).toHaveText(outcome);
    return page.evaluate(() => navigator.clipboard.readText());
  };

  await address.fill('boards/puddle.txt');
  await expect(button(page, 'Play')).toBeVisible();
  const snippet = await copy(/^Copied/);
  expect(snippet).toContain(`src="${site.url}boards/puddle.txt"`);
  await lives.fill('0');
  expect(await copy(/^Not copied: lives/)).toBe(snippet);
  await lives.fill('');
  await address.fill('missing.txt');
  expect(await copy(/^Not copied: .*404/)).toBe(snippet);
});

test('has a control for every attribute, fits a phone and a desktop, and passes axe', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}embed.html`);
  const attributes = await page.evaluate(
    () => Reflect.get(customElements.get('pacman-game')!, 'observedAttributes') as string[],
  );
  for (const name of attributes) await expect(page.locator(`form [name="${name}"]`)).toHaveCount(1);

  await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
  for (const viewport of [
    { width: 320, height: 568 },
    { width: 1280, height: 800 },
  ]) {
    await page.setViewportSize(viewport);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
    expect((await page.evaluate<AxeResults>('axe.run()')).violations).toEqual([]);
  }
});

test('the snippet alone brings an owner’s art, words, round and server', async ({ page, site, host }) => {
  const awkward = '</script><b>"Gewonnen"';
  site.routes.set('red.svg', {
    body: '<svg xmlns="http://www.w3.org/2000/svg"><rect width="999" height="999" fill="red"/></svg>',
  });
  site.routes.set('seed', { body: '77' });
  await page.goto(`${site.url}embed.html`);
  await page.getByLabel('Language').selectOption('de');
  for (const [label, value] of Object.entries({
    'Player, facing right': 'red.svg',
    'In place of “Frillwater”': 'Honigjagd',
    'Time limit': '2',
    'Show this message': awkward,
    'Get each seed': 'seed',
    'Send each game': 'scores',
    'For a score above': '10',
  }))
    await page.getByLabel(label).fill(value);
  const game = page.locator('pacman-game');
  await expect.poll(() => countPixels(game, [255, 0, 0])).toBeGreaterThan(50);
  await expect(page.locator('.server')).toContainText(
    'verify(recording, { timeLimit: 2, seed: issuedSeed })',
  );

  await host((await page.locator('pre').first().textContent())!, { head: '', driven: true });
  await expect(game.getByRole('heading')).toHaveText('Honigjagd');
  await expect.poll(() => countPixels(game, [255, 0, 0])).toBeGreaterThan(50);
  await expect.poll(() => inGame(game, ({ seed }) => seed)).toBe(77);
  await button(game, 'Spielen').click();
  const sent = page.waitForRequest('**/scores');
  await runFrames(page, 300);
  await expect(page.locator('output')).toHaveText(awkward);
  expect((await sent).postDataJSON()).toMatchObject({
    options: { seed: 77, timeLimit: 2 },
    result: { over: true },
  });
});

test('its snippet plays each seed once, and tries a failed request again', async ({ page, site, host }) => {
  await page.goto(`${site.url}embed.html`);
  await page.getByLabel('Get each seed').fill('seed');
  await page.getByLabel('Send each game').fill('scores');
  const snippet = (await page.locator('pre').first().textContent())!;
  let [seeds, scores] = [0, 0];
  await page.route('**/seed', (route) => (++seeds % 2 ? route.abort() : route.fulfill({ json: seeds })));
  await page.route('**/scores', (route) => route.fulfill({ status: scores++ ? 200 : 503, body: 'Prize' }));
  const game = await host(snippet, { head: '' });
  const seedInPlay = () =>
    inGame(game, ({ game, status }) => status === 'playing' && game!.recording().options.seed);
  for (const seed of [2, 4]) {
    await inGame(game, (element) => element.start());
    await expect.poll(seedInPlay).toBe(seed);
  }
  await inGame(game, (element) => element.end());
  await expect(page.locator('output')).toHaveText('Prize');
});

test('shows the start panel while its words are edited, and keeps every choice over a reload', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}embed.html`);
  const game = page.locator('pacman-game');
  const [title, muted] = [page.getByLabel('In place of “Frillwater”'), page.getByLabel('Start muted')];
  await page.getByLabel('Objective').selectOption('frenzy');
  await muted.check();
  await expect(game.getByRole('heading')).toBeHidden();
  await title.fill('Bees & honey = 100%');
  await expect(game.getByRole('heading')).toHaveText('Bees & honey = 100%');
  const snippet = await page.locator('pre').first().innerText();

  await page.reload();
  await expect(page.locator('pre').first()).toHaveText(snippet);
  await expect(title).toHaveValue('Bees & honey = 100%');
  await expect(muted).toBeChecked();
  await expect(game.getByRole('heading')).toHaveText('Bees & honey = 100%');
  // A Frenzy's pearls keep coming back.
  await expect(game.getByText('Score all you can.')).toBeVisible();

  await button(page, 'Reset everything').click();
  await page.reload();
  await expect(title).toHaveValue('');
  expect(await attributesIn(page)).toEqual({});
});

test('does not copy while a picture does not load, and says so by the field and the button', async ({
  page,
  site,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const picture = { body: '<svg xmlns="http://www.w3.org/2000/svg"/>' };
  site.routes.set('a.svg', picture);
  await page.goto(`${site.url}embed.html`);
  await page.getByLabel('Chasers, in turn').fill('a.svg,big ghost.svg');
  await page.keyboard.press('Enter');
  const warning = `The picture ${site.url}big%20ghost.svg does not load.`;
  await expect(page.locator('form .warning')).toHaveText(warning);
  await expect(page.locator('form .warning')).toBeInViewport();

  const outcome = page.locator('.actions [role=status]');
  await button(page, 'Copy').click();
  await expect(outcome).toHaveText(`Not copied: ${warning}`);
  await expect(outcome).toBeInViewport();
  expect(await page.evaluate(() => navigator.clipboard.readText())).not.toContain('ghost.svg');

  site.routes.set('big%20ghost.svg', picture);
  await button(page, 'Copy').click();
  await expect(outcome).toHaveText('Copied.');
  await expect(page.locator('form .warning')).toHaveCount(0);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    JSON.stringify([`${site.url}a.svg`, `${site.url}big%20ghost.svg`]),
  );
});

test('a lazy snippet with accents and pixel art works on a page with no charset', async ({ page, site }) => {
  const words = 'Été à Köln 🐝';
  await page.goto(`${site.url}embed.html`);
  for (const label of ['In place of “Frillwater”', 'Keep the best score'])
    await page.getByLabel(label).fill(words);
  for (const label of ['only when it nears', 'pixel art']) await page.getByLabel(label).check();
  const snippet = (await page.locator('pre').first().textContent())!;
  expect(snippet).toMatch(/^[\n -~]+$/);
  expect(snippet).toContain(`${site.url}pacman-game-lazy.js`);
  for (const name of ['pacman-game-lazy.js', 'pacman-game.js']) {
    const link = page.getByRole('link', { name: `Download ${name}` });
    const [file] = await Promise.all([page.waitForEvent('download'), link.click()]);
    expect(file.suggestedFilename()).toBe(name);
  }

  site.routes.set('old.html', { body: snippet, headers: { 'content-type': 'text/html' } });
  await page.goto(`${site.url}old.html`);
  const game = page.locator('pacman-game');
  await expect(game.getByRole('heading')).toHaveText(words);
  await expect(game).toHaveAttribute('persist', words);
  await expect(game).toHaveCSS('image-rendering', 'pixelated');
});

test('the preview’s best score is not carried into another kind of game', async ({ page, site }) => {
  await page.goto(`${site.url}embed.html`);
  const game = page.locator('pacman-game');
  const best = game.locator('[part~=best] b');
  await play(game);
  await expect(best).not.toHaveText('0');
  await inGame(game, (element) => element.end());
  await page.getByLabel('Rules').selectOption('lab');
  await expect(best).toHaveText('0');
});
