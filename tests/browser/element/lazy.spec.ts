// The lazy script, and what an element leaves undone while it is far from the screen.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import type { PacmanGame } from '../../../src/index.ts';
import { expectAccessible } from '../support/axe.ts';
import { serve, type Site } from '../support/server.ts';
import { examplesIn } from './examples.ts';
import {
  button,
  detailsOf,
  expect,
  expectPainted,
  expectRunning,
  inGame,
  play,
  renderFrames,
  SCRIPT,
  test,
} from './host.ts';

const LAZY = '<script src="pacman-game-lazy.js"></script>';
const GAME = '<pacman-game></pacman-game>';
const GAP = '<div style="height: 3000px"></div>';
const STRICT = {
  'content-security-policy': "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html",
};

const scriptsOf = (site: Site) => site.requests.filter((name) => name.endsWith('.js'));

/** Keeps the game from arriving until the function that this returns is called. */
async function holdGame(page: Page) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/pacman-game.js', (route) => released.then(() => route.continue()));
  return release;
}

test('only the small script is fetched before scrolling, and nothing moves when the game comes', async ({
  host,
  page,
  site,
}) => {
  const release = await holdGame(page);
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url().replace(site.url, '')));
  const sizes = ['', 'width: 300px', 'height: 320px', 'display: flex', 'width: 100px'];
  const boxes = sizes.map((style) => `<div style="${style}">${GAME}</div><p>Text</p>`);
  const game = await host(GAP + boxes.join(''), { head: LAZY });
  await renderFrames(page);
  expect(asked).toEqual(['host.html', 'pacman-game-lazy.js']);

  await game.scrollIntoViewIfNeeded();
  const places = () =>
    page
      .locator('pacman-game, body > p')
      .evaluateAll((all) => all.map((each) => JSON.stringify(each.getBoundingClientRect())));
  const before = await places();
  release();
  await expectPainted(game);
  expect(await places()).toEqual(before);
  const shifts = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().length;
  });
  expect(shifts).toBe(0);
  expect(scriptsOf(site)).toEqual(['pacman-game-lazy.js', 'pacman-game.js']);
});

test('taps on the poster while the game loads start one game, under a strict policy', async ({
  host,
  page,
}) => {
  const release = await holdGame(page);
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', ({ violatedDirective }) =>
      reportError(new Error(violatedDirective)),
    ),
  );
  const game = await host(GAME, { head: LAZY, headers: STRICT });
  await expect(game).toHaveCSS('aspect-ratio', '3 / 4');
  await game.tap({ position: { x: 30, y: 30 } });
  await button(game, 'Play').tap();
  await expect(button(game, 'Play')).toHaveAttribute('aria-busy', 'true');
  release();
  await expectRunning(game);
  expect(await detailsOf(page, 'pacman-start')).toHaveLength(1);
});

test('a game that arrives after its visitor has moved on waits, and leaves them the keyboard', async ({
  host,
  page,
}) => {
  const release = await holdGame(page);
  const game = await host(`${GAME}<input>`, { head: LAZY });
  await button(game, 'Play').tap();
  await page.locator('input').tap();
  release();
  await expect(button(game, 'Resume').first()).toBeVisible();
  await expect(page.locator('input')).toBeFocused();
});

test('the keyboard starts a game from the poster, and keeps its place if it does not', async ({
  host,
  page,
}) => {
  for (const keys of [['Tab', 'Enter'], ['Tab']]) {
    const release = await holdGame(page);
    const game = await host(`<html lang="de-AT"><title>Seite</title><main><h1>Seite</h1>${GAME}</main>`, {
      head: LAZY,
    });
    for (const key of keys) await page.keyboard.press(key);
    await expectAccessible(page, 'poster');
    release();
    await expectPainted(game);
    await expect(
      keys.includes('Enter') ? game.getByRole('application') : button(game, 'Spielen'),
    ).toBeFocused();
  }
});

test('attributes, properties, listeners and calls count, in their order', async ({ host, page }) => {
  const release = await holdGame(page);
  const early = `<script>Object.assign(document.querySelector('pacman-game'), { seed: 5, ghosts: 2 })</script>`;
  const game = await host(`${GAP}<pacman-game rules="lab" ghosts="3"></pacman-game>${early}${LAZY}`, {
    head: '',
  });
  const before = await inGame(game, (element) => {
    element.addEventListener('pacman-start', ({ detail }) => (document.title = detail.rules));
    element.lives = 2;
    element.setAttribute('lives', '7');
    element.setAttribute('level', '2');
    element.level = 3;
    element.start();
    element.pause();
    element.step(5);
    element.level = 4;
    return [element.status, element.game, element.level];
  });
  expect(before).toEqual(['idle', null, 4]);
  release();
  const after = await inGame(game, async (element) => {
    await element.updateComplete;
    return { ...element.game!.recording().options, tick: element.state!.tick, status: element.status };
  });
  expect(after).toMatchObject({
    rules: 'lab',
    seed: 5,
    ghosts: 2,
    lives: 7,
    level: 3,
    tick: 5,
    status: 'paused',
  });
  await expect(page).toHaveTitle('lab');
});

test('elements made later work, in a closed shadow root too, before the game has come and after', async ({
  host,
  page,
}) => {
  await host('', { head: LAZY });
  const startOne = () =>
    page.evaluate(async () => {
      const root = document.body.appendChild(document.createElement('div')).attachShadow({ mode: 'closed' });
      const element = root.appendChild(document.createElement('pacman-game'));
      element.setAttribute('lives', '6');
      element.start();
      await element.updateComplete;
      const seen = [
        element.state?.players[0].lives,
        element.shadowRoot!.querySelectorAll('.playfield').length,
      ];
      element.remove();
      return [...seen, element.status];
    });
  expect(await startOne()).toEqual([6, 1, 'paused']);
  expect(await startOne()).toEqual([6, 1, 'paused']);
});

test('the placeholder has every attribute and member that the game has', async ({ host, page }) => {
  const namesWith = async (head: string) => {
    await host('', { head });
    return page.evaluate(() => {
      const Class = customElements.get('pacman-game') as typeof PacmanGame;
      const members = [];
      // Lit's own class is the first to have `render` and not to hold the game's members.
      for (
        let each = Class.prototype as object;
        'start' in each || 'seed' in each;
        each = Object.getPrototypeOf(each) as object
      )
        members.push(...Object.getOwnPropertyNames(each));
      const inner = /Callback$|^(createRenderRoot|render|willUpdate|updated|updateComplete)$/;
      return [
        Class.observedAttributes.sort(),
        [...new Set(members)].filter((name) => !inner.test(name)).sort(),
      ];
    });
  };
  expect(await namesWith(LAZY)).toEqual(await namesWith(SCRIPT));
});

for (const [name, head] of Object.entries({
  twice: LAZY + LAZY,
  'before the full script': LAZY + SCRIPT + SCRIPT,
  'after the full script': SCRIPT + LAZY,
  'as a module': LAZY.replace('<script', '<script type="module"'),
})) {
  test(`it may be loaded ${name}`, async ({ host, page, site }) => {
    const game = await host(GAME, { head });
    await expectPainted(game);
    await play(game);
    expect(await detailsOf(page, 'pacman-start')).toHaveLength(1);
    if (!head.includes(SCRIPT))
      expect(scriptsOf(site).filter((each) => each === 'pacman-game.js')).toHaveLength(1);
  });
}

for (const isElsewhere of [false, true]) {
  test(`a tap tries a failed fetch again, from ${isElsewhere ? 'another' : 'the same'} origin`, async ({
    host,
    page,
  }) => {
    const other = await serve();
    await page.route('**/pacman-game.js', (route) => route.abort(), { times: 1 });
    const game = await host(GAME, { head: isElsewhere ? LAZY.replace('src="', `src="${other.url}`) : LAZY });
    await button(game, '↻ Play').tap();
    await expectRunning(game);
    expect(await detailsOf(page, 'pacman-error')).toEqual([{ message: 'The game could not be loaded.' }]);
    expect(scriptsOf(other)).toHaveLength(isElsewhere ? 2 : 0);
    other.stop();
  });
}

test('a page’s own start button works on the poster', async ({ host, page }) => {
  const release = await holdGame(page);
  const game = await host(
    examplesIn('html').find((code) => code.includes('slot="start"'))!,
    { head: LAZY },
  );
  await button(page, 'Dive in').tap();
  release();
  await expectRunning(game);
});

test('the manual’s example works from a file', async ({ page, site }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  for (const name of ['pacman-game.js', 'pacman-game-lazy.js'])
    copyFileSync(join(site.root, name), join(outputDir, name));
  writeFileSync(
    join(outputDir, 'page.html'),
    `<!doctype html>${examplesIn('html').find((code) => code.includes(LAZY))}`,
  );
  await page.goto(pathToFileURL(join(outputDir, 'page.html')).href);
  await expectPainted(page.locator('pacman-game'));
});

for (const [name, head] of Object.entries({ full: SCRIPT, lazy: LAZY })) {
  test(`with the ${name} script, a far element paints and fetches nothing until Tab reaches it`, async ({
    host,
    page,
    site,
  }) => {
    await page.addInitScript(() => {
      for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas])
        Reflect.set(
          prototype,
          'getContext',
          new Proxy(Reflect.get(prototype, 'getContext'), {
            apply(target, self, values) {
              document.title = 'painted';
              return Reflect.apply(target, self, values) as unknown;
            },
          }),
        );
    });
    const game = await host(`${GAP}<pacman-game demo src="boards/puddle.txt"></pacman-game>`, { head });
    await inGame(game, (element) => void (element.skin = { player: 'icons/192.png' }));
    await renderFrames(page);
    await expect(page).toHaveTitle('');
    expect(await inGame(game, ({ game }) => game)).toBeNull();
    expect(site.requests.filter((each) => /^(boards|icons)/.test(each))).toEqual([]);

    await page.keyboard.press('Tab');
    await expectPainted(game);
    await expect(page).toHaveTitle('painted');
    await expect(button(game, 'Play')).toBeFocused();
    expect(site.requests).toEqual(expect.arrayContaining(['boards/puddle.txt', 'icons/192.png']));
  });
}
