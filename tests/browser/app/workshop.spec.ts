import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expectAccessible } from '../support/axe.ts';
import type { Site } from '../support/server.ts';
import { expect, test } from '../support/test.ts';
import {
  button,
  chooseFile,
  exportedBackup,
  fromMenu,
  learn,
  onGame,
  stateOf,
  stored,
  until,
} from './player.ts';
import { codeOf, compare, consoleOf, failureOf, fromPrograms, summaryOf, write } from './programmer.ts';

// A Chromebook.
test.use({ viewport: { width: 1366, height: 768 }, isMobile: false });
// A hundred games take a busy machine a while.
test.describe.configure({ timeout: 240_000 });

/** Short games, which keep a comparison quick. */
const SHORT = '?time-limit=12';

const CORNER = `function chase(view) {
  console.log('aiming from', view.tile);
  return { x: 14, y: 13 };
}`;

const MOAT = 'frillwater: 1\n#########\n#...G...#\n#.#####.#\n#...P...#\n#########\n';

/** Caches the app, stops the server, and only then opens the Workshop. */
async function openOffline(page: Page, site: Site, query = SHORT) {
  await page.goto(site.url + query);
  await expect(page.getByText('Ready to play offline.')).toBeVisible();
  site.stop();
  await learn(page, 'Workshop');
  await expect(codeOf(page)).toContainText('function chase');
}

async function download(page: Page, start: () => Promise<unknown>) {
  const [file] = await Promise.all([page.waitForEvent('download'), start()]);
  return readFile(await file.path(), 'utf8');
}

test(
  'offline: write a chaser, watch it, compare it, reload and find it',
  { tag: '@quick' },
  async ({ page, site }) => {
    await openOffline(page, site);
    await write(page, CORNER);
    await page.getByLabel('Name').fill('=Corner');
    await button(page, 'Watch').click();
    await until(page, ({ ghosts }) => ghosts.every(({ target }) => target?.x === 14 && target.y === 13));
    await expect(consoleOf(page)).toContainText(/aiming from \{ x: \d+, y: \d+ \}/);
    await expectAccessible(page);

    const table = await compare(page);
    expect(Object.keys(table).sort()).toEqual(['=Corner', 'The usual four']);

    await expectAccessible(page);
    const csv = (await download(page, () => button(page, 'Export CSV').click())).trim().split('\r\n');
    expect(csv).toHaveLength(201);
    expect(csv).toContainEqual(expect.stringMatching(/^"'=Corner",classroom,"Reed Beds",1,\d+,/));

    await page.reload();
    await expect(page.getByLabel('Name')).toHaveValue('=Corner');
    await expect(codeOf(page)).toContainText('return { x: 14, y: 13 };');
    expect(await compare(page)).toEqual(table);
  },
);

test('its code is fetched only when it is opened', async ({ page, site }) => {
  const fetched = () =>
    page.evaluate(() =>
      performance.getEntriesByType('resource').some(({ name }) => name.includes('workshop')),
    );
  await page.goto(site.url);
  await page.waitForFunction(() => customElements.get('editor-screen') && customElements.get('help-screen'));
  expect(await fetched()).toBe(false);
  await learn(page, 'Workshop');
  await expect(codeOf(page)).toBeVisible();
  expect(await fetched()).toBe(true);
});

test('the handout’s four, written out, play exactly as the built-in four do', async ({ page, site }) => {
  await page.goto(`${site.url}?time-limit=30#workshop=handout`);
  const [written, builtIn] = Object.values(await compare(page));
  expect(written).toEqual(builtIn);
});

for (const starter of ['choices', 'bot']) {
  test(`a compared game of the ${starter} starter replays to its score`, async ({ page, site }) => {
    await page.goto(`${site.url}${SHORT}#workshop=${starter}`);
    expect(await compare(page)).toHaveProperty(starter === 'bot' ? 'Autopilot' : 'The usual four');
    const game = page
      .getByRole('table', { name: 'Every game' })
      .getByRole('row')
      .nth(7)
      .getByRole('button')
      .first();
    const score = parseInt((await game.innerText()).replace(',', ''));
    await game.click();
    await until(page, ({ tick }) => tick > 0);
    await page.getByRole('slider').press('End');
    await until(page, ({ phase }) => phase === 'over');
    expect((await stateOf(page)).players[0].score).toBe(score);

    await (starter === 'bot' ? page.goBack() : button(page, 'Back').click());
    await expect(game).toBeVisible();
    await button(page, 'Back').click();
    await expect(button(page, 'Learn')).toBeVisible();
  });
}

test('a link with no ghosts still runs a chaser, and another device’s program is not opened in silence', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}?rules=classroom&ghosts=0#workshop=0c1f6a52-elsewhere`);
  await expect(page.getByText('That program is not on this device.')).toBeVisible();
  await button(page, 'Watch').click();
  await until(page, ({ tick, ghosts }) => tick > 0 && ghosts.length > 0);
});

test('a copy is changed apart from its program', async ({ page, site }) => {
  await page.goto(`${site.url}#workshop=goals`);
  await write(page, CORNER);
  await page.getByLabel('Name').fill('Corner');
  await fromMenu(page, 'Make a copy');
  await expect(page.getByLabel('Name')).toHaveValue('Corner copy');
  await write(page, '// Changed');
  await fromPrograms(page, /^Corner (?!copy)/);
  await expect(codeOf(page)).toContainText('aiming from');
  await fromPrograms(page, /^Corner copy/);
  await expect(codeOf(page)).toHaveText('// Changed');
});

test('Set-up takes any rule set and board, and a watched game steps and rewinds', async ({ page, site }) => {
  await page.goto(`${site.url}#workshop=choices`);
  await button(page, 'Watch').click();
  for (const rules of ['arcade', 'lab', 'free', 'classroom']) {
    await button(page, 'Set-up').click();
    await page.getByLabel('Mode').selectOption(rules);
    await page.getByRole('combobox', { name: 'Board' }).selectOption('puddle');
    await page.getByLabel('Collisions').selectOption('off');
    await page.getByRole('dialog').getByRole('button', { name: 'Watch' }).click();
    const playing = () => onGame(page, ({ game }) => [game?.rules.id, game?.board.name, game?.state.phase]);
    await expect.poll(playing).toEqual([rules, 'Puddle', 'playing']);
  }
  await button(page, 'Hold').click();
  const held = await stateOf(page);
  await button(page, 'Step').click();
  await until(page, ({ tick }) => tick > held.tick);
  const stepped = await stateOf(page);
  await button(page, 'Rewind').press('Enter');
  await until(page, ({ tick }) => tick < held.tick);
  await onGame(page, (element, tick) => element.seek(tick), stepped.tick);
  expect(await stateOf(page)).toEqual(stepped);
  await expect(failureOf(page)).toBeEmpty();
});

test('a person plays against their own chaser', async ({ page, site }) => {
  await page.goto(`${site.url}?collisions=off#workshop`);
  await write(page, CORNER);
  await button(page, 'Watch').click();
  await until(page, ({ tick }) => tick > 0);
  await button(page, 'You play').click();
  await expect(page.locator('pacman-game')).toBeFocused();
  await until(page, ({ phase }) => phase === 'playing');
  await page.keyboard.press('ArrowRight');
  await until(page, ({ players }) => players[0].direction === 'right');
  // One input is three numbers, so the autopilot has given none.
  expect(await onGame(page, ({ game }) => game?.recording().inputs)).toHaveLength(3);
  await until(page, ({ ghosts }) => ghosts[0].target?.x === 14);
});

test('offline: errors show at their line, and an endless loop is stopped', async ({ page, site }) => {
  await openOffline(page, site);
  const faults: [program: string, message: RegExp, marked: string][] = [
    ['function chase() {\n  return { x: 1 y: 2 };\n}', /^\s*Line 2: SyntaxError/, 'return { x: 1 y: 2 };'],
    ['function chase() {\n  return ‘up’;\n}', /Line 2: .* ‘ here\. Type ' in its place/, '‘'],
    ['function chase() {\n\n  return nowhere;\n}', /Line 3: ReferenceError: nowhere/, 'return nowhere;'],
    ['\nfunction choose() { return 7; }', /Line 2: choose returned 7\./, 'function choose() { return 7; }'],
  ];
  for (const [program, message, marked] of faults) {
    await write(page, program);
    await button(page, 'Watch').click();
    await expect(failureOf(page)).toContainText(message);
    expect((await page.locator('.cm-lintRange-error').allTextContents()).join('')).toBe(marked);
  }
  for (const trial of ['Watch', 'Compare']) {
    await write(page, `function chase() {\n  console.log('${trial} began');\n  while (true) {}\n}`);
    await button(page, trial).click();
    await expect(consoleOf(page)).toHaveText(`${trial} began`);
    await expect(failureOf(page)).toContainText('Look for a loop that never ends.');
  }
  await write(page, CORNER);
  await button(page, 'Watch').click();
  await until(page, ({ phase }) => phase === 'playing');
  await expect(failureOf(page)).toBeEmpty();
});

test('a game that has failed can be rewound, and plays on only as far as the fault', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#workshop`);
  await write(page, 'function pilot({ state }) { return state.tick > 200 ? nowhere : "left"; }');
  await button(page, 'Watch').click();
  await expect(failureOf(page)).toContainText('nowhere');
  const { tick: last } = await stateOf(page);
  await button(page, 'Rewind').press('Enter');
  await until(page, ({ tick }) => tick < last);
  await button(page, 'Resume').click();
  await expect
    .poll(() => onGame(page, ({ status, state }) => [status, state?.tick]))
    .toEqual(['paused', last]);
});

test('chasers without names are numbered, and a lone one takes the cast’s', async ({ page, site }) => {
  const names = () => onGame(page, ({ state }) => state?.ghosts.map(({ behavior }) => behavior));
  await page.goto(`${site.url}#workshop`);
  await button(page, 'Watch').click();
  await expect.poll(names).toEqual(['snap', 'dart', 'whirl', 'mope']);
  await write(page, 'const behaviors = [{ chase: (v) => v.tile }, { chase: (v) => v.leader }, "inky"];');
  await button(page, 'Watch').click();
  await expect.poll(names).toEqual(['#1', '#2', 'whirl', '#1']);
});

test('what is typed in two tabs is all kept', async ({ page, site }) => {
  const texts = async () =>
    ((await stored(page, 'programs')) as { text: string }[]).map(({ text }) => text).sort();
  await page.goto(`${site.url}#workshop`);
  await write(page, '// one');
  await expect(page).toHaveURL(/#workshop=[\w-]{20}/);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(codeOf(other)).toHaveText('// one');
  await write(other, '// two');
  await expect.poll(texts).toEqual(['// two']);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(codeOf(page)).toHaveText('// two');

  // Side by side, neither tab hears of the other.
  await write(other, '// left');
  await expect.poll(texts).toEqual(['// left']);
  await write(page, '// right');
  await expect(page.getByText('Another tab has changed this program')).toBeVisible();
  expect(await texts()).toEqual(['// left', '// right']);
});

test('a comparison can be cancelled, set up afresh and given another rival', async ({ page, site }) => {
  await page.goto(`${site.url}?time-limit=3600&collisions=off#workshop`);
  await button(page, 'Compare').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByText(/Stopped after \d+ of [12]00 games\./)).toBeVisible();

  await page.getByRole('button', { name: 'Classroom · Reed Beds' }).click();
  await page.getByLabel('Seconds a game').fill('3');
  await page.getByRole('dialog').getByRole('button', { name: 'Compare' }).click();
  await summaryOf(page);
  await button(page, 'Hunter').click();
  await page.getByRole('rowheader', { name: 'Hunter' }).waitFor();
  expect(Object.keys(await summaryOf(page)).sort()).toEqual(['Chaser by goals', 'Hunter', 'The usual four']);
});

const NOSY = (url: string) => `const tries = {
  indexedDB: () => indexedDB.open('frillwater-app'),
  caches: () => caches.keys(),
  parent: () => parent.document.title,
  fetch: () => fetch('${url}secret.txt', { mode: 'no-cors' }),
  cached: () => fetch('${url}index.html', { mode: 'no-cors' }),
  import: () => import('${url}secret.js'),
  importScripts: () => importScripts('${url}secret.js'),
};
for (const [name, attempt] of Object.entries(tries)) {
  self[name + 'Tried'] ??= (async () => attempt())().then(
    () => console.log(name, 'worked'),
    () => console.log(name, 'refused'),
  );
}
function chase(view) { return view.player.tile; }`;

test('a program gets nothing from storage, the page or the network', async ({ page, site }) => {
  site.routes.set('secret.txt', { body: 'secret' });
  site.routes.set('secret.js', { body: '' });
  await page.goto(site.url);
  await expect(page.getByText('Ready to play offline.')).toBeVisible();
  await learn(page, 'Workshop');
  await write(page, NOSY(site.url));
  await button(page, 'Watch').click();
  for (const name of ['indexedDB', 'caches', 'parent', 'fetch', 'cached', 'import', 'importScripts'])
    await expect(consoleOf(page)).toContainText(`${name} refused`);
  expect(site.requests.filter((path) => path.includes('secret'))).toEqual([]);
});

test('under default-src self it names the one addition that it needs, and then runs', async ({
  page,
  site,
}) => {
  const addition = "worker-src 'self' data:";
  expect(await readFile('docs/hosting.md', 'utf8')).toContain(addition);
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'serviceWorker'));
  site.headers['content-security-policy'] = "default-src 'self'";
  await page.goto(`${site.url}#workshop`);
  await expect(page.locator('.cm-scroller')).toHaveCSS('display', 'flex');
  await button(page, 'Watch').click();
  await expect(failureOf(page)).toContainText(addition);

  site.headers['content-security-policy'] += `; ${addition}`;
  await page.reload();
  await button(page, 'Watch').click();
  await until(page, ({ phase }) => phase === 'playing');
});

test('under the documented policy with Trusted Types, a program runs and its error is marked', async ({
  page,
  site,
}) => {
  const names = 'trusted-types lit-html frillwater';
  expect(await readFile('docs/hosting.md', 'utf8')).toContain(names);
  const policy = "default-src 'self'; worker-src 'self' data:; require-trusted-types-for 'script'";
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'serviceWorker'));
  site.headers['content-security-policy'] = `${policy}; trusted-types lit-html`;
  await page.goto(`${site.url}#workshop`);
  await button(page, 'Watch').click();
  await expect(failureOf(page)).toContainText(names);

  site.headers['content-security-policy'] = `${policy}; ${names}`;
  await page.reload();
  await button(page, 'Watch').click();
  await until(page, ({ phase }) => phase === 'playing');
  await write(page, 'let a = 1\u2060;');
  await button(page, 'Watch').click();
  await expect(failureOf(page)).toContainText('Line 1: There is an invisible character here, U+2060.');
  await expect(page.locator('.cm-specialChar')).toBeVisible();
  await expect(page.locator('.cm-lint-marker-error')).toHaveCSS('content', 'normal');
  await expect(page.locator('.cm-lint-marker-error')).toHaveCSS('background-color', 'rgb(255, 95, 122)');
  await write(page, 'let a = 1；');
  await button(page, 'Watch').click();
  await expect(page.locator('.cm-lintRange-error')).toHaveCSS('background-image', 'none');
});

test('a set-up and its own board stay with a program, and reach the reader of its link', async ({
  page,
  site,
  browser,
}) => {
  const game = (tab: Page) =>
    onGame(tab, ({ game }) => [
      game?.rules.id,
      game?.board.name,
      game?.recording().options.seed,
      game?.state.ghosts.length,
    ]);
  const expected = ['lab', 'Ring', 7, 2];
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`${site.url}#workshop`);
  await expect(codeOf(page)).toContainText('function chase');
  await stored(page, 'boards', ['own:moat', { id: 'own:moat', name: 'Moat', text: MOAT, updatedAt: 1 }]);
  await page.reload();
  await button(page, 'Watch').click();
  await button(page, 'Set-up').click();
  await page.getByLabel('Mode').selectOption('lab');
  await page.getByRole('combobox', { name: 'Board' }).selectOption('Moat');
  await page.getByRole('spinbutton', { name: 'Chasers' }).fill('2');
  await page.getByLabel('Seed').fill('7');
  await page.getByRole('dialog').getByRole('button', { name: 'Watch' }).click();
  await expect.poll(() => game(page)).toEqual(['lab', 'Moat', 7, 2]);
  await stored(page, 'boards', ['own:moat', { id: 'own:moat', name: 'Ring', text: MOAT, updatedAt: 2 }]);
  await page.reload();
  await button(page, 'Watch').click();
  await expect.poll(() => game(page)).toEqual(expected);
  await fromMenu(page, 'Share link');
  await expect(page.getByText('Link copied.')).toBeVisible();

  const reader = await browser.newPage();
  await reader.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await button(reader, 'Watch').click();
  await expect.poll(() => game(reader)).toEqual(expected);
  await button(reader, 'Set-up').click();
  await reader.getByLabel('Seed').fill('8');
  await reader.getByRole('dialog').getByRole('button', { name: 'Watch' }).click();
  await expect.poll(() => game(reader)).toEqual(['lab', 'Ring', 8, 2]);
  await fromPrograms(reader, /^Chaser by choices/);
  await button(reader, 'Watch').click();
  await expect.poll(() => game(reader)).toEqual(['classroom', 'Reed Beds', 1, 4]);
  await reader.close();
});

test('offline: a shared link runs nothing and stores nothing until asked', async ({ page, site }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await openOffline(page, site);
  await write(page, `console.log('it ran');\n${CORNER}`);
  await page.getByLabel('Name').fill('<b>Mine</b>');
  await fromMenu(page, 'Share link');
  await expect(page.getByText('Link copied.')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await fromMenu(page, 'Delete');
  await expect(page.getByText('“<b>Mine</b>” was deleted.')).toBeVisible();

  await page.goto('about:blank');
  await page.goto(link);
  await expect(page.getByText('This program came in a link. It does not run until')).toBeVisible();
  await expect(codeOf(page)).toContainText('it ran');
  await expect(page.getByLabel('Name')).toHaveValue('<b>Mine</b>');
  expect(await stored(page, 'programs')).toEqual([
    expect.objectContaining({ deletedAt: expect.any(Number) }),
  ]);
  // Every program's worker is made by this frame.
  await expect(page.locator('iframe')).toHaveCount(0);
  await expect(consoleOf(page)).toBeHidden();

  await button(page, 'Watch').click();
  await expect(consoleOf(page)).toContainText('it ran');
  await expect(page.locator('iframe')).toHaveCount(1);
  await expect(page.getByText('This program came in a link.', { exact: true })).toBeVisible();
  await button(page, 'Keep').click();
  await expect.poll(() => stored(page, 'programs')).toHaveLength(2);
});

test('a program goes into a file and into the backup, and a deleted one comes back', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await learn(page, 'Workshop');
  await write(page, CORNER);
  const file = await download(page, () => fromMenu(page, 'Save as file'));
  await fromMenu(page, 'Delete');
  await expect(codeOf(page)).not.toContainText('aiming from');
  await fromPrograms(page, /Restore/);
  await expect(codeOf(page)).toContainText('aiming from');

  await button(page, 'Programs').click();
  await chooseFile(page, 'Open a file', file.replace('aiming from', 'from a file'));
  await expect(codeOf(page)).toContainText('from a file');
  await button(page, 'Back').click();
  await expect(page.getByRole('heading', { name: 'Learn' })).toBeVisible();
  await button(page, 'Back').click();
  const { programs } = JSON.parse(String(await exportedBackup(page))) as { programs: { text: string }[] };
  expect(programs.map(({ text }) => text).sort()).toEqual([
    CORNER,
    CORNER.replace('aiming from', 'from a file'),
  ]);
});

test('Escape and then Tab leave the editor, and not the Workshop', async ({ page, site }) => {
  await page.goto(`${site.url}#workshop`);
  await codeOf(page).click();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('region', { name: 'Reference' })).toBeFocused();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, isMobile: true });

  test('the cursor stays above the keyboard', async ({ page, site }) => {
    const showKeyboard = (height: number) =>
      page.evaluate((height) => {
        // A browser under test has no keyboard on screen. This is all that a page learns of one.
        Object.defineProperty(visualViewport, 'height', { value: innerHeight - height, configurable: true });
        visualViewport!.dispatchEvent(new Event('resize'));
      }, height);
    const bottom = () =>
      page.locator('.cm-activeLine').evaluate((line) => line.getBoundingClientRect().bottom);
    await page.goto(`${site.url}#workshop`);
    await write(page, '// A line\n'.repeat(40));
    await expect.poll(bottom).toBeGreaterThan(400);
    await showKeyboard(270);
    await expect.poll(bottom).toBeLessThan(568 - 270);
    await page.keyboard.type('\n\n\n');
    await expect.poll(bottom).toBeLessThan(568 - 270);
    await showKeyboard(0);
    expect((await button(page, 'Watch').boundingBox())!.y).toBeGreaterThan(500);
  });

  test('one pane shows at a time, a hidden game waits, and an error brings the code back', async ({
    page,
    site,
  }) => {
    await page.goto(`${site.url}#workshop`);
    await expect(codeOf(page)).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Watch').tap();
    await until(page, ({ tick }) => tick > 0);
    await expect(codeOf(page)).toBeHidden();
    await write(page, 'function chase() { return null; }');
    await expect.poll(() => onGame(page, ({ status }) => status)).toBe('paused');
    await button(page, 'Compare').tap();
    await expect(failureOf(page)).toContainText('Line 1, in the game with seed 1: chase returned null.');
    await expect(codeOf(page)).toBeVisible();
  });
});
