import type { Locator } from '@playwright/test';
import {
  button,
  detailsOf,
  expect,
  expectRunning,
  inGame,
  play,
  runFrames,
  setAttributes,
  test,
  tickOf,
} from './host.ts';

const optionsOf = (game: Locator) =>
  inGame(game, ({ game }) => ({ ...game!.recording().options, board: game!.board.name }));
const start = (game: Locator) => inGame(game, (element) => element.start());

test('every attribute reaches the game, whatever its letter case and spaces @quick', async ({ host }) => {
  const game =
    await host(`<pacman-game rules=" LAB " board="Puddle " seed=" 42" players="2 " ghosts=" 3 " lives="7"
    level=" 4" collisions="Harmless" speed=" 1.5" controls=" DPad" muted show-targets="" demo="FALSE"></pacman-game>`);
  expect(await inGame(game, ({ game, state, paused }) => [game, state, paused])).toEqual([null, null, false]);
  await play(game);
  expect(await optionsOf(game)).toMatchObject({
    rules: 'lab',
    board: 'Puddle',
    seed: 42,
    players: 2,
    ghosts: 3,
    lives: 7,
    level: 4,
    collisions: 'harmless',
  });
  expect(
    await inGame(game, ({ speed, controls, muted, showTargets, demo }) => [
      speed,
      controls,
      muted,
      showTargets,
      demo,
    ]),
  ).toEqual([1.5, 'dpad', true, true, false]);
  await expect(game.locator('[part=dpad]')).toHaveCount(2);
});

test('a removed or blank attribute means the default, and each game gets a fresh seed', async ({
  host,
  page,
}) => {
  const game = await host(
    '<pacman-game rules="lab" board="tiny" seed="1" lives="9" ghosts="1" speed="2"></pacman-game>',
  );
  await setAttributes(game, { rules: null, board: ' ', seed: null, lives: '', ghosts: null, speed: null });
  for (let games = 0; games < 3; games++) await start(game);
  expect(await optionsOf(game)).toMatchObject({
    rules: 'arcade',
    board: 'Lily Garden',
    lives: 3,
    ghosts: null,
  });
  expect(new Set((await detailsOf(page, 'pacman-start')).map(({ seed }) => seed)).size).toBe(3);
});

test('in mid-game, options wait for the next game and live settings act at once', async ({ host, page }) => {
  const game = await host('<pacman-game></pacman-game>', { driven: true });
  await start(game);
  await runFrames(page, 10);
  const before = await tickOf(game);
  await setAttributes(game, { rules: 'free', lives: '9', speed: '3', controls: 'dpad', muted: '' });
  await runFrames(page, 10);
  expect(Math.abs((await tickOf(game)) - before - 30)).toBeLessThanOrEqual(1);
  expect(await optionsOf(game)).toMatchObject({ rules: 'arcade', lives: 3 });

  const padSide = async () => Math.sign((await game.locator('[part=dpad]').boundingBox())!.x - 150);
  expect(await padSide()).toBe(1);
  await inGame(game, (element) => {
    const keys = { up: 'KeyI', left: 'KeyJ', down: 'KeyK', right: 'KeyL' };
    element.preferences = { hand: 'left', keys: [keys, keys] };
  });
  expect(await padSide()).toBe(-1);
  await page.keyboard.press('KeyI');
  expect(await inGame(game, ({ state }) => state?.players[0].waiting)).toBe('up');
  await button(game, 'Unmute').click();
  await expect(game).not.toHaveAttribute('muted');

  await start(game);
  expect(await optionsOf(game)).toMatchObject({ rules: 'free', lives: 9 });
});

test('each bad value is named inside the element and in pacman-error, until it is mended', async ({
  host,
  page,
}) => {
  const game = await host('<pacman-game></pacman-game>');
  const bad = {
    rules: 'chess',
    board: '<b>moon</b>',
    seed: '-1',
    players: '5',
    ghosts: '33',
    lives: 'many',
    level: '1.5',
    collisions: 'soft',
    speed: '0',
    controls: 'wheel',
  };
  for (const [name, value] of Object.entries(bad)) {
    await setAttributes(game, { [name]: value });
    const { message } = (await detailsOf(page, 'pacman-error')).at(-1)!;
    expect(message).toMatch(new RegExp(`^${name} is "?${value}"?; it must be `));
    await expect(game.getByRole('alert')).toHaveText(message);
    await start(game);
    expect(await tickOf(game)).toBe(-1);
    await setAttributes(game, { [name]: null });
    await expect(game.getByRole('alert')).toBeHidden();
  }
  await play(game);
});

test('bad properties and arguments are reported, never thrown, and the game goes on', async ({
  host,
  page,
}) => {
  const game = await host('<pacman-game ghosts="0"></pacman-game>');
  await play(game);
  const messages = await inGame(game, async (element) => {
    const bad = { preferences: { sensitivity: 9 }, board: {}, behaviors: ['sly'], persist: 7 };
    for (const [name, value] of Object.entries(bad)) {
      const before: unknown = Reflect.get(element, name);
      await Object.assign(element, { [name]: value }).updateComplete;
      await Object.assign(element, { [name]: before }).updateComplete;
    }
    element.steer('sideways' as 'up');
    element.steer('up', 4);
    element.load(null as never);
    return watch.events
      .filter(({ type }) => type === 'pacman-error')
      .map(({ detail }) => JSON.stringify(detail));
  });
  expect(messages.join('\n')).toMatch(
    /sensitivity is 9.*\n.*board is an object.*\n.*sly.*\n.*sideways.*\n.*player is 4.*\n.*load/,
  );
  await expectRunning(game);
  expect(await detailsOf(page, 'pacman-start')).toHaveLength(1);
});

test('persist keeps the best score under its key, across a reload', async ({ host, page }) => {
  const game = await host('<pacman-game persist="mine" lives="1" seed="1" speed="16"></pacman-game>', {
    driven: true,
  });
  await start(game);
  await runFrames(page, 400);
  const [{ score }] = await detailsOf(page, 'pacman-game-over');
  expect(score).toBeGreaterThan(0);
  await page.reload();
  await expect(game.locator('[part~=best] b')).toHaveText(String(score));
  await setAttributes(game, { persist: 'other' });
  await expect(game.locator('[part~=best] b')).toHaveText('0');
});
