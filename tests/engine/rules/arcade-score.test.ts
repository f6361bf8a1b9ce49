import { describe, expect, test } from 'vitest';
import {
  DOT_POINTS,
  fruitFor,
  fruitPoints,
  ghostPoints,
  POWER_POINTS,
} from '../../../src/engine/play/points.ts';
import { arcadeLevel } from '../../../src/engine/rules/arcade-levels.ts';
import { begin, maze, seeds, until, untilEvent } from '../support/play.ts';

/** 240 dots, four power pellets with four ghosts each while fright lasts at all, and two fruits. */
function perfectLevel(level: number): number {
  const ghosts =
    arcadeLevel(level).frightTicks > 0 ? seeds(4).reduce((sum, n) => sum + ghostPoints(n), 0) : 0;
  return 240 * DOT_POINTS + 4 * (POWER_POINTS + ghosts) + 2 * fruitPoints(fruitFor(level));
}

describe('arcade 9: fruit and score', () => {
  test('a perfect level 1 is 14,800, and levels 1 to 255 are 3,326,600', () => {
    expect(perfectLevel(1)).toBe(14_800);
    expect(seeds(255).reduce((sum, index) => sum + perfectLevel(index + 1), 0)).toBe(3_326_600);
  });

  test('each level has its fruit', () => {
    const fruits = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 300].map((level) => {
      const game = begin({ level, board: maze('#....P#') });
      untilEvent(game, 'fruit-shown');
      return `${game.state.fruit?.kind} ${game.state.fruit?.points}`;
    });
    const twice = ['toadstool 500', 'feather 700', 'marble 1000', 'bottle 2000', 'ring 3000', 'crown 5000'];
    expect(fruits).toEqual(['acorn 100', 'snail 300', ...twice.flatMap((fruit) => [fruit, fruit])]);
  });

  test('fruit appears at 70 and 170 of 244 dots', () => {
    const row = '.'.repeat(122);
    const game = begin({ board: maze(`#${row}P#`, '# ', `#${row}#`) });
    const shownAt: number[] = [];
    until(game, (events) => {
      game.steer(game.state.players[0].tile.y === 1 ? 'down' : 'right');
      if (events.some(({ type }) => type === 'fruit-shown')) shownAt.push(244 - game.state.dotsLeft);
      return game.state.phase === 'cleared';
    });
    expect(shownAt).toEqual([70, 170]);
  });

  test('it stays from 9 to 10 s, as the seed decides', () => {
    const stays = seeds(30).map((seed) => {
      const game = begin({ seed, board: maze('#.P..#') });
      untilEvent(game, 'fruit-shown');
      return until(game, () => !game.state.fruit);
    });
    expect(Math.min(...stays)).toBeGreaterThanOrEqual(540);
    expect(Math.max(...stays)).toBeLessThanOrEqual(600);
    expect(new Set(stays).size).toBeGreaterThan(10);
  });
});
