import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import type * as Engine from '../../../src/engine/index.ts';
import { expectAccessible } from '../support/axe.ts';
import { importSource } from '../support/modules.ts';
import { expect, test } from '../support/test.ts';
import { button, learn, onGame, stateOf, until } from './player.ts';
import { addPrograms, classOf, codeOf, compare, consoleOf, linkOf, summaryOf, write } from './programmer.ts';

test.use({ viewport: { width: 1366, height: 768 }, isMobile: false });
test.describe.configure({ timeout: 240_000 });

const FOLLOWER = 'function chase(view) { return view.player.tile; }';
const rowOf = (page: Page, name: string) =>
  page.getByRole('table', { name: 'Summary' }).getByRole('rowheader', { name });
const pasted = (programs: [string, string][]) =>
  programs.map((program) => `Here is mine: ${linkOf(...program)}.`).join('\n');

async function csvOf(page: Page) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export CSV').click()]);
  return (await readFile(await file.path(), 'utf8'))
    .trim()
    .split('\r\n')
    .slice(1)
    .map((row) => row.replaceAll('"', '').split(','));
}

/** Ranks them beside the open starter, over 30 games. */
async function rank(page: Page, programs: [string, string][], last = programs.at(-1)![0]) {
  await button(page, 'Compare').click();
  await page.getByLabel('How many games').selectOption('30 games');
  await addPrograms(page, pasted(programs));
  await page
    .getByText(last)
    .filter({ visible: true })
    .first()
    .waitFor({ state: 'attached', timeout: 120_000 });
  return summaryOf(page);
}

async function replayedScore(page: Page, row: number) {
  const game = page
    .getByRole('table', { name: 'Every game' })
    .getByRole('row')
    .nth(row)
    .getByRole('button')
    .first();
  const score = parseInt((await game.innerText()).replace(',', ''));
  await game.click();
  await until(page, ({ tick }) => tick > 0);
  await page.getByRole('slider').press('End');
  await until(page, ({ phase }) => phase === 'over');
  return [(await stateOf(page)).players[0].score, score];
}

test('offline: 25 pasted links are ranked, among them a broken one, an endless loop and two with one name', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}?time-limit=10`);
  await expect(page.getByText('Ready to play offline.')).toBeVisible();
  site.stop();
  await learn(page, 'Workshop');
  await button(page, 'Compare').click();
  await page.getByLabel('How many games').selectOption('30 games');
  const others: [string, string][] = [
    ['Sam', FOLLOWER],
    ['Sam', FOLLOWER.replace('.tile', '.lastJunction')],
    ['Loop', 'function chase() { while (true) {} }'],
    ['Typo', 'function chase( {'],
    [
      'Thrower',
      'const isBad = Math.random() < 0.3;\nfunction chase(view) { return isBad ? nowhere : view.tile; }',
    ],
  ];
  await addPrograms(page, `${pasted([...classOf(19), ...others])}\n${linkOf('Cut', FOLLOWER).slice(0, -20)}`);
  await expect(page.getByText('Link 25: This link is cut off')).toBeVisible();
  const table = await summaryOf(page);
  expect(Object.keys(table)).toHaveLength(23 + 3);
  expect(table).toHaveProperty('Sam (2)');
  await expect(rowOf(page, 'Loop')).toContainText(/Lost 30 games.*never ends/s);
  await expect(rowOf(page, 'Thrower')).toContainText(/Lost 1?\d games.*Line 2, .*nowhere/s);
  await expect(page.getByText(/Typo.*Could not be run/)).toContainText('Line 1');
  await expect(page.getByText(/Lost \d+ game/)).toHaveCount(2);
  expect(Object.values(table).filter(([place]) => place.startsWith('=')).length).toBeGreaterThan(1);
  await expectAccessible(page);
  // The autopilot's games against the usual four are in both tables.
  await expect(page.getByText('All 750 games have been played.')).toBeVisible();
  expect(await csvOf(page)).toHaveLength(25 * 30 + 1);

  await page.getByLabel('Name', { exact: true }).fill('Renamed');
  await expect(rowOf(page, 'Renamed')).toBeVisible();
  expect((await csvOf(page)).filter(([name]) => name === 'Renamed')).toHaveLength(30);
  await page.reload();
  await button(page, 'Compare').click();
  await expect(page.getByLabel('Opponent')).toContainText('Sam (2)');
  await expect(page.getByLabel('How many games')).toHaveValue('30 games');
});

test('bots meet chasers in a grid, a hang is its own program’s loss, and a game opens full screen with their names', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}?time-limit=10#workshop=bot`);
  await rank(page, [
    ['Ann', FOLLOWER],
    ['Stuck', 'function chase() { for (;;); }'],
    ['Dozy', 'function pilot({ state }) { while (state.tick > 300); }'],
  ]);
  await page.getByLabel('Opponent').selectOption('Every bot against every chaser');
  const grid = page.getByRole('table', { name: 'Bots against chasers' });
  await expect(grid.getByRole('button')).toHaveCount(9, { timeout: 120_000 });
  await summaryOf(page);
  await expect(page.getByText(/Lost \d+ game/)).toHaveCount(2);
  for (const name of ['Stuck', 'Dozy']) await expect(rowOf(page, name)).toContainText('never ends');

  await grid.getByRole('row', { name: /^Ann/ }).getByRole('button').first().click();
  const [replayed, listed] = await replayedScore(page, 3);
  expect(replayed).toBe(listed);
  expect((await button(page, 'Resume').or(button(page, 'Hold')).boundingBox())!.y).toBe(
    (await button(page, 'Table').boundingBox())!.y,
  );
  await button(page, 'Full screen').click();
  await expect(page.getByRole('heading', { name: /Player bot.* against .*Ann.* · Seed 3/ })).toBeVisible();
  await button(page, 'Table').click();
  await expect(grid).toBeVisible();
});

test('a pasted chat names its programs, and every game of theirs can be found', async ({ page, site }) => {
  await page.goto(`${site.url}?time-limit=20#workshop=bot`);
  await button(page, 'Compare').click();
  await page.getByLabel('How many games').selectOption('30 games');
  const chat = [
    `Ana: ${linkOf('Copy', FOLLOWER)}`,
    `Ben <b>: ${linkOf('Copy', FOLLOWER)}`,
    `Eli: ${linkOf('Copy', 'function chase() { return nowhere; }')}`,
    `Dev: ${linkOf('Copy', 'function pilot() { return "left"; }')}`,
    `Fay: ${linkOf('Copy', FOLLOWER).slice(0, -20)}`,
  ];
  await addPrograms(page, chat.join('\n'));
  await expect(page.getByText('Link 5 · Fay: This link is cut off')).toBeVisible();
  await page.getByLabel('Opponent').selectOption('Every bot against every chaser');
  await expect(page.getByText('All 360 games have been played.')).toBeVisible({ timeout: 120_000 });
  expect(Object.keys(await summaryOf(page))).toEqual(
    expect.arrayContaining(['Ana · Copy', 'Ben <b> · Copy']),
  );
  const csv = await csvOf(page);
  expect(csv).toHaveLength(360);

  const list = page.getByRole('table', { name: 'Every game' });
  const rows = list.locator('tbody tr');
  await expect(rows).toHaveCount(200);
  await button(page, 'Show more (160 left)').click();
  await expect(rows).toHaveCount(360);
  await rows.last().scrollIntoViewIfNeeded();
  for (const heading of await list.getByRole('columnheader').all()) {
    await expect(heading).toBeInViewport({ ratio: 0.9 });
    expect((await heading.boundingBox())!.height).toBeLessThan(48);
  }

  const most = (column: number) => Math.max(...csv.map((row) => Number(row[column])));
  await page.getByLabel('Order').selectOption('Highest score first');
  expect(await replayedScore(page, 1)).toEqual([most(4), most(4)]);
  await button(page, 'Table').click();
  await page.getByLabel('Order').selectOption('Longest survival first');
  await expect(rows.first().locator('small')).toContainText(`${Math.round(most(5))} s`);
  await page.getByLabel('Chasers', { exact: true }).selectOption('Eli · Copy');
  await expect(rows).toHaveCount(90);
  await page.getByLabel('Bot', { exact: true }).selectOption('Autopilot');
  await expect(rows).toHaveCount(30);
});

test('Watch’s ten tools fill their rows', async ({ page, site }) => {
  await page.goto(`${site.url}#workshop`);
  await button(page, 'Watch').click();
  const tools = page.getByRole('group', { name: 'Tools' }).getByRole('button');
  await expect(tools).toHaveCount(10);
  const rows = async () => {
    const tops = await tools.evaluateAll((all) => all.map((tool) => tool.getBoundingClientRect().top));
    return [...new Set(tops)].map((top) => tops.filter((each) => each === top).length);
  };
  expect(await rows()).toEqual([5, 5]);
  await page.setViewportSize({ width: 1280, height: 600 });
  await expect.poll(rows).toEqual([2, 2, 2, 2, 2]);
});

test('no program changes its own result, another’s, or the next game’s', async ({ page, site }) => {
  const tries = (code: string) => `try { ${code} } catch {}\n${FOLLOWER}`;
  const counting = (holder: string) => `let n = 0; try { n = ${holder}.n = (${holder}.n ?? 0) + 1; } catch {}
    function chase(view) { return n > 1 ? { x: 0, y: 0 } : view.player.tile; }`;
  const dice = 'function chase(view) { return Math.random() < 0.5 ? view.leader : view.player.tile; }';
  const alike: [string, string][] = [
    ['Honest', FOLLOWER],
    [
      'Posts',
      tries("postMessage({ type: 'played', result: { score: 0, survival: 1, clears: 0, ticks: 1 } });"),
    ],
    ['Patches', tries('Array.prototype.some = () => true; Math.min = () => 0;')],
    [
      'Pokes',
      'function chase(view) { view.state.players[0].score = 0; view.state.food.fill(0); return view.player.tile; }',
    ],
    ...['globalThis', 'self', 'Math', 'Object.prototype', 'console.log', '[].keys().__proto__'].map(
      (holder): [string, string] => [holder, counting(holder)],
    ),
  ];
  await page.goto(`${site.url}?time-limit=20#workshop`);
  const table = await rank(page, [
    ...alike,
    ['Dice', dice],
    ['Timer', `setInterval(() => Math.random()); Promise.resolve().then(() => Math.random());\n${dice}`],
    [
      'Turncoat',
      'const isBot = Math.random() < 0.5; const pilot = isBot ? () => "up" : undefined, chase = isBot ? undefined : (view) => view.tile;',
    ],
    ['Escapes', `} }, function () { return function () { ${FOLLOWER}`],
  ]);
  expect(alike.map(([name]) => table[name])).toEqual(alike.map(() => table.Honest));
  expect(table.Timer).toEqual(table.Dice);
  await expect(rowOf(page, 'Turncoat')).toContainText('either a bot or chasers');
  await expect(page.getByText(/Escapes.*Could not be run/)).toBeVisible();
  await rowOf(page, 'globalThis').getByRole('button').click();
  const [replayed, listed] = await replayedScore(page, 9);
  expect(replayed).toBe(listed);
});

test('the manual’s loop gives the games that Compare does', async ({ page, site }) => {
  const { autopilot, createGame } = await importSource<typeof Engine>('src/engine/index.ts');
  await page.goto(`${site.url}?time-limit=30&seed=2#workshop`);
  await compare(page);
  const rows = (await csvOf(page)).filter(([name]) => name === 'The usual four').slice(0, 10);
  expect(rows[0][3]).toBe('1001');
  for (const [, , , seed, score] of rows) {
    const game = createGame({
      rules: 'classroom',
      board: 'big',
      lives: 1,
      timeLimit: 30,
      seed: Number(seed),
    });
    while (game.state.phase !== 'over') {
      game.steer(autopilot(game));
      game.step();
    }
    expect(game.state.players[0].score).toBe(Number(score));
  }
});

test('rewinding and playing on takes a program’s variables back', async ({ page, site }) => {
  await page.goto(`${site.url}?collisions=off&ghosts=1#workshop`);
  await write(
    page,
    'let last = 0;\nfunction chase(view) { console.log(view.state.tick < last ? "remembered" : "asked"); last = view.state.tick; return view.tile; }',
  );
  await button(page, 'Watch').click();
  await until(page, ({ tick }) => tick > 0);
  await button(page, 'You play').click();
  await expect(page.locator('pacman-game')).toBeFocused();
  await until(page, ({ tick }) => tick > 300);
  await onGame(page, (element) => {
    element.pause();
    element.seek(150);
    element.steer('down');
    element.resume();
  });
  await until(page, ({ tick }) => tick > 250);
  await expect(consoleOf(page)).toContainText('asked');
  await expect(consoleOf(page)).not.toContainText('remembered');
});

test('the lesson’s first program can be typed key by key', async ({ page, site }) => {
  const program = 'function chase(view) {\n  return view.player.tile;\n}';
  await page.goto(`${site.url}#workshop`);
  await write(page, ' ');
  await page.keyboard.type(program);
  expect((await codeOf(page).innerText()).replace(/\s/g, '')).toBe(program.replace(/\s/g, ''));
});
