import { expect, test } from 'vitest';
import { gameOverDetail } from '../../src/element/events.ts';
import { createGame } from '../../src/engine/index.ts';
import { seatAt } from '../../src/input/touch.ts';
import { ENGLISH } from '../../src/language/translator.ts';
import { announcement, verdict } from '../../src/ui/text.ts';

test.each([
  [[10, 20, 40, 30], 2, 'Fizz wins!'],
  [[10, 10, 10, 30], 3, 'Floss wins!'],
  [[30, 10, 20, 30], null, 'A draw!'],
])('scores of %j are won by %s', (scores, winner, headline) => {
  const game = createGame({ players: 4 });
  game.state.players.forEach((player, seat) => Object.assign(player, { score: scores[seat] }));
  game.end();
  expect(gameOverDetail(game).winner).toBe(winner);
  expect(verdict(ENGLISH, game.state)).toBe(headline);
  expect(announcement(ENGLISH, game.state, { type: 'phase', phase: 'over' })).toBe(
    `${headline} Score ${Math.max(...scores)}.`,
  );
});

test.each([
  [1, [0, 0, 0, 0]],
  [2, [0, 1, 0, 1]],
  [3, [0, 1, 2, 2]],
  [4, [0, 1, 2, 3]],
])('among %i, the quarters of the screen belong to %j', (players, seats) => {
  const points = [299, 300].flatMap((y) => [199, 200].map((x) => ({ x, y })));
  expect(points.map((point) => seatAt(point, { width: 400, height: 600 }, players))).toEqual(seats);
});
