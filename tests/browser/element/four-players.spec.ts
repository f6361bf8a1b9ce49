import type { PacmanGame } from '../../../src/index.ts';
import { seatAt } from '../../../src/input/touch.ts';
import { fingers } from '../support/fingers.ts';
import { expect, play, renderFrames, test } from './host.ts';

const FULL_PAGE = '<style>body { margin: 0; height: 100vh } pacman-game { aspect-ratio: auto }</style>';

test('each score lies in the corner that steers for it, clear of the board', async ({ host, page }) => {
  const game = await host(`${FULL_PAGE}<pacman-game players="4" controls="dpad" ghosts="0"></pacman-game>`);
  await expect(game.getByText('A corner of the screen each')).toContainText('IJKL');
  await play(game);
  await expect(game.locator('.dpad')).toHaveCount(0);
  for (const [width, height] of [
    [320, 568],
    [412, 915],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    await renderFrames(page);
    const board = (await game.locator('.playfield').boundingBox())!;
    for (const seat of [0, 1, 2, 3]) {
      const score = game.locator('[part=score]').nth(seat);
      await expect(score).toBeInViewport({ ratio: 0.99 });
      const box = (await score.boundingBox())!;
      // On a narrow screen, the buttons push the start of the second score over the middle.
      expect(seatAt({ x: box.x + box.width * 0.75, y: box.y }, { width, height }, 4)).toBe(seat);
      const gaps = [
        board.x - box.x - box.width,
        box.x - board.x - board.width,
        board.y - box.y - box.height,
        box.y - board.y - board.height,
      ];
      expect(Math.max(...gaps)).toBeGreaterThan(-1);
    }
  }
});

test('four fingers at once steer four players, each with a stick', async ({ host, page }) => {
  const game = await host(`${FULL_PAGE}<pacman-game players="4" rules="free" ghosts="0"></pacman-game>`);
  await play(game);
  const steered = await game.evaluateHandle((element: PacmanGame) => {
    const headings: unknown[] = [];
    element.game!.steer = (heading, seat = 0) => void (headings[seat] = heading);
    return headings;
  });
  const hand = await fingers(page);
  const spots = [250, 700].flatMap((y) => [100, 300].map((x) => ({ x, y })));
  for (const [id, spot] of spots.entries()) await hand.down(spot, id);
  const ways = [
    { x: 1, y: 0 },
    { x: -1, y: 0 },
    { x: 0, y: 1 },
    { x: 0, y: -1 },
  ];
  await hand.moveTogether(ways.map(({ x, y }) => ({ x: x * 40, y: y * 40 })));
  await expect.poll(() => steered.jsonValue()).toEqual(ways);
  await expect(game.locator('.stick:visible')).toHaveCount(4);
});
