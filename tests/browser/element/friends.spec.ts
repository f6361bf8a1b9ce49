import type * as Runs from '../../support/runs.ts';
import { importSource } from '../support/modules.ts';
import { button, countPixels, detailsOf, expect, inGame, play, renderFrames, test } from './host.ts';

test('a rival gives its seed, is drawn beside the player, and the result says who won', async ({
  host,
  page,
}) => {
  const { played } = await importSource<typeof Runs>('tests/support/runs.ts');
  const recording = played({ seed: 9, timeLimit: 8 }).recording();
  const game = await host('<pacman-game time-limit="8"></pacman-game>');
  const race = (name: string | null) =>
    game.evaluate(
      (element: HTMLElementTagNameMap['pacman-game'], rival) => void (element.rival = rival),
      name ? { recording, name } : null,
    );
  await race('<b>Sam');
  await play(game);
  await inGame(game, (element) => {
    element.pause();
    element.step(500 - element.state!.tick);
  });
  expect(await detailsOf(page, 'pacman-start')).toMatchObject([{ seed: 9 }]);
  await expect(game.locator('[part~=rival]')).toContainText(/<b>Sam.*You trail by\s*▼−\d+/s);

  const seeThrough = () => renderFrames(page).then(() => countPixels(game, [115, 160, 170]));
  const withRival = await seeThrough();
  await race(null);
  expect(withRival - (await seeThrough())).toBeGreaterThan(40);
  await expect(game.locator('[part~=rival]')).toHaveCount(0);

  await race('Sam');
  await inGame(game, (element) => element.step(500));
  await expect(game.getByRole('heading', { name: /Sam\S* wins!/ })).toBeVisible();
});

test('a rival that is no recording is reported, and the game plays without it', async ({ host, page }) => {
  const game = await host('<pacman-game></pacman-game>');
  await inGame(game, (element) => void (element.rival = { recording: {} as never }));
  await expect(game.getByRole('alert')).toContainText('not a recording');
  await play(game);
  expect(await detailsOf(page, 'pacman-error')).toHaveLength(1);
});

test('Tag plays from attributes, with names, and the computer sets no best score', async ({ host, page }) => {
  const game = await host(
    '<pacman-game objective="tag" board="playpond" players="2" seats="Person, hard" seed="1" persist="a"></pacman-game>',
  );
  await inGame(game, (element) => void (element.names = ['', 'Robo <i>']));
  await play(game);
  await expect(game.locator('[part=swimmer]')).toHaveText('Robo <i> swims!');
  await inGame(game, (element) => {
    element.pause();
    element.step(8000);
  });
  await expect(game.getByRole('heading', { name: 'Robo <i> wins!' })).toBeVisible();
  await expect(button(game, 'Rematch')).toBeVisible();
  const [{ scores }] = await detailsOf(page, 'pacman-game-over');
  expect(
    JSON.parse((await page.evaluate(() => localStorage.getItem('pacman-game:a'))) ?? '{"best":0}'),
  ).toMatchObject({ best: scores[0] });
});
