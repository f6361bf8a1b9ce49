import { readFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { serve } from '../support/server.ts';
import { button, detailsOf, expect, inGame, play, renderFrames, setAttributes, test } from './host.ts';

const PUDDLE = readFileSync('public/boards/puddle.txt');
const never = new Promise(() => undefined);
const boardName = (game: Locator) => inGame(game, ({ game }) => game?.board.name);

function gate() {
  let open = () => {};
  const after = new Promise<void>((done) => (open = done));
  return { after, open };
}

test('a stage’s file is played as that stage', async ({ host, site }) => {
  site.routes.set('moat.json', { body: readFileSync('tests/storage/frozen/stage-1.json') });
  const game = await host('<pacman-game src="moat.json"></pacman-game>');
  await expect(game.getByText('Führe sie heim').first()).toBeVisible();
  await play(game);
  expect(await inGame(game, ({ state }) => state!.aim?.kind)).toBe('lead');
});

test('src wins over board, and Play waits for it', async ({ host, site }) => {
  const { after, open } = gate();
  site.routes.set('Late.txt', { body: PUDDLE, after });
  const game = await host('<pacman-game board="tiny" src=" Late.txt "></pacman-game>');
  await button(game, 'Play').click();
  expect(await boardName(game)).toBeUndefined();
  open();
  await expect.poll(() => boardName(game)).toBe('Puddle');
});

test('a src that is missing, blocked or not a board says so, and Play tries again', async ({
  host,
  page,
  site,
}) => {
  const otherOrigin = await serve();
  site.routes.set('page.html', { body: '<!doctype html><p>Hello</p>' });
  site.routes.set('empty.txt', { body: '' });
  const game = await host('<pacman-game></pacman-game>');
  const cases = [
    [`${otherOrigin.url}boards/tiny.txt`, 'may not read that address'],
    ['page.html', 'could not be loaded'],
    ['icons/192.png', 'could not be loaded'],
    ['empty.txt', 'could not be loaded'],
    ['missing.txt', 'answered 404'],
  ];
  for (const [src, cause] of cases) {
    await setAttributes(game, { src });
    await expect(game.getByRole('alert')).toContainText(src);
    await expect(game.getByRole('alert')).toContainText(cause);
  }
  otherOrigin.stop();
  expect(await detailsOf(page, 'pacman-error')).toHaveLength(cases.length);

  site.routes.set('missing.txt', { body: PUDDLE });
  await play(game);
  await expect(game.getByRole('alert')).toBeHidden();
});

test('a slow src gives up after ten seconds', async ({ host, page, site }) => {
  site.routes.set('slow.txt', { body: PUDDLE, after: never });
  await page.clock.install();
  const game = await host('<pacman-game src="slow.txt"></pacman-game>');
  await expect(game.getByText('Loading the board')).toBeVisible();
  await page.clock.fastForward(10_000);
  await expect(game.getByRole('alert')).toContainText('did not arrive within 10 seconds');
  expect(await detailsOf(page, 'pacman-error')).toHaveLength(1);
});

test('when src changes twice, the later one wins', async ({ host, page, site }) => {
  const { after, open } = gate();
  site.routes.set('first.txt', { body: PUDDLE, after });
  const game = await host('<pacman-game src="first.txt"></pacman-game>');
  await expect.poll(() => site.requests).toContain('first.txt');
  await inGame(
    game,
    (element) => void Reflect.set(element, 'src', new URL('boards/tiny.txt', location.href)),
  );
  await expect(game.getByText('Gather every pearl')).toBeVisible();
  open();
  await renderFrames(page);
  await play(game);
  expect(await boardName(game)).toBe('Tadpole Pool');
  expect(await detailsOf(page, 'pacman-error')).toEqual([]);
});
