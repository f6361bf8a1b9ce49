import { expect, test } from 'vitest';
import { parseBoard, type Board, type Point } from '../../../src/engine/index.ts';
import { rollFraction } from '../../../src/engine/random.ts';
import { checkedStep } from '../support/invariants.ts';
import { begin, gap, maze, run, seeds, until } from '../support/play.ts';

function steered(board: Board | string, heading: Point | null) {
  const game = begin({ rules: 'free', board, ghosts: 0 });
  game.steer(heading);
  return { game, player: game.state.players[0] };
}

/** Degrees clockwise from up. */
const bearing = (degrees: number): Point => ({
  x: Math.sin((degrees * Math.PI) / 180),
  y: -Math.cos((degrees * Math.PI) / 180),
});

test('a player stands still until steered, and stops on null', () => {
  const { game, player } = steered(maze('#.    P#'), null);
  run(game, 30);
  expect(player).toMatchObject({ x: 6, moving: false });
  game.steer('left');
  run(game, 6);
  game.steer(null);
  run(game, 30);
  expect(player).toMatchObject({ x: 5.3, moving: false });
});

test('the disc is 0.8 across, and stops at a wall', () => {
  const { game, player } = steered(maze('# P.#'), { x: -1, y: 0 });
  run(game, 30);
  expect(player).toMatchObject({ x: 0.9, moving: false });
});

test('it slides along a wall that it meets at an angle', () => {
  const { game, player } = steered(maze(`#P${gap(20)}.#`), { x: 3, y: -4 });
  run(game, 60);
  expect(player.x).toBeCloseTo(1 + 7 * 0.6);
  expect(player.y).toBeCloseTo(0.9);
});

test('it eats what it touches, but nothing behind a thin wall', () => {
  const board = parseBoard('+-+-+-+-+\n|.|P   .|\n+ + +-+ +\n|      .|\n+-+-+-+-+');
  const { game, player } = steered(board, { x: -1, y: 0 });
  run(game, 30);
  expect(player.score).toBe(0);
  game.steer('right');
  until(game, () => player.score > 0);
  expect(player.tile.x).toBe(2);
});

test.each([-40, -25, -10, 0, 10, 25, 40])(
  'a thumb %i degrees off finds a one-tile corridor from a little to either side',
  (degrees) => {
    for (const ticks of [0, 2, 4, 6]) {
      for (const side of ['left', 'right'] as const) {
        const { game, player } = steered(maze('####.', '#### ', '#### ', '#   P   #'), null);
        game.steer(side);
        // Aiming away from the opening, only a small miss is forgiven.
        run(
          game,
          (side === 'right') === degrees > 0 ? Math.min(ticks, Math.abs(degrees) > 30 ? 2 : 4) : ticks,
        );
        game.steer(bearing(degrees));
        expect(until(game, () => player.y < 2.5, 60)).toBeLessThan(40);
      }
    }
  },
);

test.each([30, 45, 50, 60])('sliding along at %i degrees never snags on a side opening', (degrees) => {
  const { game, player } = steered(maze('#### ', '#### ', '#### ', '#P      #', '#.'), bearing(degrees));
  run(game, 120);
  expect(player.y < 1.5 || player.x > 7).toBe(true);
});

test('a diagonal takes the next opening, on either axis', () => {
  const { game, player } = steered(maze('####    .#', '#### ', '#### ', '#P      #'), { x: 1, y: -1 });
  until(game, () => player.score > 0, 200);
  expect(player.tile.y).toBe(1);
});

test('it wraps on both axes', () => {
  const { game, player } = steered(parseBoard('_____\n__P__\n____.'), { x: -3, y: -4 });
  run(game, 60);
  expect([player.x, player.y]).toEqual([expect.closeTo(2 - 4.2 + 5), expect.closeTo(1 - 5.6 + 6)]);
});

test.each(['tiny', 'big', 'stones', 'lagoon'])(
  'on %s it never enters a wall or a wall’s end, nor outruns its speed',
  (board) => {
    const { game, player } = steered(board, null);
    const step = checkedStep(game);
    const dice = { random: 1 };
    const travelled = seeds(6000).map((tick) => {
      if (tick % 25 === 0) game.steer(bearing(360 * rollFraction(dice)));
      const { x, y } = player;
      step();
      return Math.hypot(player.x - x, player.y - y);
    });
    // Anything over a tile is a wrap, or a new level. Rolling round a wall's end gains a hundredth or so.
    expect(Math.max(...travelled.filter((tiles) => tiles < 1)) * 60).toBeLessThan(7.1);
  },
);
