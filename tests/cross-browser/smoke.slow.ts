import { RULES_IDS } from '../../src/engine/revisions.ts';
import { programFragment } from '../../src/storage/program-sharing.ts';
import { bundle, importSource } from '../browser/support/modules.ts';
import { expect, test } from '../browser/support/test.ts';
import { firefox, webkit, type Driver } from './drivers.ts';
import type * as SeededPlay from './seeded-play.ts';

/** An expression for every element in the page, shadow roots included. */
const ELEMENTS = `(function all(root) {
  return [...root.querySelectorAll('*')].flatMap((node) => [node, ...(node.shadowRoot ? all(node.shadowRoot) : [])]);
})(document)`;
const ELEMENT = `${ELEMENTS}.find((node) => node.localName === 'pacman-game')`;
const GAME = `${ELEMENT}?.game`;

const until = (browser: Driver, condition: string) =>
  expect.poll(() => browser.evaluate(`Boolean(${condition})`), { message: condition }).toBe(true);

/** By key, because Continue may take Play's place at any moment. */
async function pressButton(browser: Driver, name: RegExp) {
  const button = `${ELEMENTS}.find((node) => node.localName === 'button' && ${name}.test(node.getAttribute('aria-label') ?? node.textContent.trim()))`;
  await until(browser, button);
  await browser.evaluate(`${button}.focus()`);
  await browser.press('Enter');
}

async function expectToPlay(browser: Driver, rules: string) {
  await pressButton(browser, /^Play\b/);
  await until(browser, `${GAME}?.rules.id === '${rules}'`);
  await until(browser, `${GAME}.state.phase === 'playing'`);
  await browser.press('ArrowUp');
  await until(browser, `${GAME}.recording().inputs.length > 0`);
  await expectPainted(browser);
}

async function expectPainted(browser: Driver) {
  const canvases = `${ELEMENTS}.filter((node) => node.matches('.playfield canvas'))`;
  await until(
    browser,
    `${canvases}.filter((canvas) => {
      if (!canvas.width) return false;
      // An opaque canvas starts black. This middle row of the maze has many colours.
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      copy.drawImage(canvas, 0, 0);
      return new Set(copy.getImageData(0, canvas.height >> 1, canvas.width, 1).data).size > 8;
    }).length === 1`,
  );
}

for (const start of [firefox, webkit]) {
  test.describe(start.name, () => {
    test.describe.configure({ mode: 'default' });
    let browser: Driver;
    test.beforeAll(async () => void (browser = await start()));
    test.afterAll(() => browser.close());

    test('the app loads and plays, then reloads and plays every rule set offline', async ({ site }) => {
      await browser.open(site.url);
      await until(browser, 'navigator.serviceWorker.controller');
      await expectToPlay(browser, 'arcade');
      site.stop();
      for (const rules of RULES_IDS) {
        await browser.open(`${site.url}?rules=${rules}`);
        await browser.reload();
        await expectToPlay(browser, rules);
      }
    });

    test('a hidden game pauses and comes back, and is continued after a reload', async ({ site }) => {
      await browser.open(`${site.url}?ghosts=0`);
      await expectToPlay(browser, 'arcade');
      await until(browser, `${GAME}.state.players[0].score > 0`);
      // The page tells the server, since a driver can ask only the tab in front.
      await browser.evaluate(
        `document.addEventListener('visibilitychange', () => fetch(document.visibilityState))`,
      );
      await browser.hide(() => expect.poll(() => site.requests).toContain('hidden'));
      await until(browser, `!document.hidden && ${ELEMENT}.paused`);
      await expectPainted(browser);
      const hiddenAt = Number(await browser.evaluate(`${GAME}.state.tick`));
      await pressButton(browser, /^Resume$/);
      await until(browser, `${GAME}.state.tick > ${hiddenAt}`);

      await browser.evaluate(`${ELEMENT}.steer('right')`);
      const where = `JSON.stringify(${GAME}.recording().result)`;
      await pressButton(browser, /^Pause$/);
      await until(browser, `${ELEMENT}.paused`);
      const left = await browser.evaluate(where);
      await pressButton(browser, /^Save and leave$/);
      await until(browser, `!${ELEMENT}`);
      await browser.reload();
      await browser.evaluate(`addEventListener('pacman-resume', () => (window.continued = ${where}))`);
      await pressButton(browser, /^Continue/);
      await expect.poll(() => browser.evaluate('window.continued')).toBe(left);
      await expectPainted(browser);
    });

    test('a shared program runs in the Workshop, apart from storage and the network', async ({ site }) => {
      const text = `const tries = [() => indexedDB.open('a'), () => fetch('${site.url}secret', { mode: 'no-cors' })];
        Promise.allSettled(tries.map(async (attempt) => attempt()))
          .then((all) => console.log(all.map(({ status }) => status).join()));
        function chase(view) { return view.state.tick < 400 ? { x: 2, y: 3 } : nowhere; }`;
      const shows = (words: string) =>
        `${ELEMENTS}.some((node) => node.matches('.output') && node.textContent.includes('${words}'))`;
      await browser.open(site.url + (await programFragment({ name: 'Nosy', text })));
      await until(browser, `${ELEMENTS}.some((node) => node.matches('.shared'))`);
      await pressButton(browser, /^Watch$/);
      await until(browser, shows('Line 4: ReferenceError'));
      await until(browser, shows('rejected,rejected'));
      await browser.evaluate(`${ELEMENT}.seek(150)`);
      expect(await browser.evaluate(`JSON.stringify(${GAME}.state.ghosts[0].target)`)).toBe('{"x":2,"y":3}');
      expect(site.requests).not.toContain('secret');
    });

    test('a typo in the Workshop is shown at its line', async ({ site }) => {
      const typos = [
        ['return { x: 1 y: 2 };', ''],
        ['const near = 2;', ''],
        ["return 'up;", ''],
        ['return near；', 'Type ; in its place'],
      ];
      for (const [index, [line, words]] of typos.entries()) {
        const text = `function chase() {\n  const near = 1;\n  ${line}\n}\n`;
        await browser.open(`${site.url}?${index}${await programFragment({ name: 'Typo', text })}`);
        await until(browser, `${ELEMENTS}.some((node) => node.matches('.shared'))`);
        await pressButton(browser, /^Watch$/);
        await expect
          .poll(() => browser.evaluate(`${ELEMENTS}.find((node) => node.matches('.failure'))?.textContent`))
          .toMatch(new RegExp(`Line 3: .*${words}`));
      }
    });

    test('the script-tag file plays', async ({ site }) => {
      const body =
        '<!doctype html><script src="pacman-game.js"></script><pacman-game rules="lab" show-targets></pacman-game>';
      site.routes.set('host.html', { body });
      await browser.open(`${site.url}host.html`);
      await expectToPlay(browser, 'lab');
    });

    test('the lazy script hands its element over to the game', async ({ site }) => {
      const body =
        '<!doctype html><script src="pacman-game-lazy.js"></script><pacman-game rules="lab"></pacman-game>';
      site.routes.set('lazy.html', { body });
      await browser.open(`${site.url}lazy.html`);
      await until(browser, `${ELEMENT}.shadowRoot.querySelector('.panels button')`);
      await expectToPlay(browser, 'lab');
    });

    test('the same seeded inputs end in the same state as in Node', async ({ site }) => {
      const code = await bundle('tests/cross-browser/seeded-play.ts');
      const { seededPlay } = await importSource<typeof SeededPlay>('tests/cross-browser/seeded-play.ts');
      site.routes.set('play.js', { body: code });
      site.routes.set('blank.html', {
        body: '<script type="module">import * as play from "./play.js"; window.play = play</script>',
      });
      await browser.open(`${site.url}blank.html`);
      await until(browser, 'window.play');
      for (const rules of RULES_IDS) {
        for (const board of ['classic', 'endless']) {
          expect(await browser.evaluate(`play.seededPlay('${rules}', '${board}')`)).toBe(
            seededPlay(rules, board),
          );
        }
      }
    });
  });
}
