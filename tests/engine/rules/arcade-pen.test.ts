import { describe, expect, test } from 'vitest';
import type { Game } from '../../../src/engine/index.ts';
import { begin, gap, maze, place, until, untilEvent, untilPhase } from '../support/play.ts';

/** 244 dots in two rows. The player stands still until steered, and the pen lies at the far end. */
const ROW = '.'.repeat(122);
const BOARD = maze(
  `${'#'.repeat(123)}P#`,
  `#${ROW} #`,
  '# ',
  `#${ROW}G#`,
  `${'#'.repeat(123)}-#`,
  `${'#'.repeat(121)}GGG#`,
);

/** For the second, third and fourth ghosts: the dots eaten, or ticks passed, when each first moves. */
function releases(game: Game, eats: boolean, ticks: number): (number | undefined)[] {
  const { state } = game;
  const { dotsLeft, ghosts } = state;
  const starts = ghosts.map(place);
  const found: number[] = [];
  for (let tick = 1; tick <= ticks && state.phase === 'playing'; tick++) {
    if (eats) game.steer(state.players[0].tile.y === 1 ? 'down' : 'left');
    game.step();
    ghosts.forEach((ghost, index) => {
      if (place(ghost) !== starts[index]) found[index] ??= eats ? dotsLeft - state.dotsLeft : tick;
    });
  }
  return [found[1], found[2], found[3]];
}

function afterLostLife(level = 1): Game {
  const game = begin({ board: BOARD, level, behaviors: ['hunter'] });
  untilEvent(game, 'caught');
  untilPhase(game, 'playing');
  return game;
}

describe('arcade 8: leaving the pen', () => {
  test.each([
    [1, [0, 30, 90]],
    [2, [0, 0, 50]],
    [3, [0, 0, 0]],
  ])('own counters on level %i free the ghosts at %j dots', (level, dots) => {
    expect(releases(begin({ board: BOARD, level }), true, 900)).toEqual(dots);
  });

  test('after a lost life one counter frees two at 7 and 17, and at 32 hands back to the fourth’s own', () => {
    expect(releases(afterLostLife(), true, 900)).toEqual([7, 17, 32 + 60]);
    expect(releases(afterLostLife(3), true, 900)).toEqual([7, 17, 32]);
  });

  test.each([
    [4, 240],
    [5, 180],
  ])('on level %i, each %i ticks without a dot free the next ghost', (level, idle) => {
    expect(releases(afterLostLife(level), false, 800)).toEqual([idle, 2 * idle, 3 * idle]);
  });

  test('the counts are scaled to the board', () => {
    const board = maze(`#G${'.'.repeat(61)}P#`, '#-', '#GGG#');
    expect(releases(begin({ board, collisions: 'off' }), true, 400)).toEqual([0, 8, 8 + 15]);
  });

  test('a ghost heads left from the door, or right if the mode changed while it was inside', () => {
    const board = maze(`#P..${gap(8)}#`, '########-', '######GGG#', 'ghosts: 6,1 8,3 7,3 6,3');
    const game = begin({ board, collisions: 'off' });
    const headings = game.state.ghosts.slice(1).map((ghost) => {
      until(game, () => !ghost.inPen);
      return [ghost.mode, ghost.direction];
    });
    expect(headings).toEqual([
      ['scatter', 'left'],
      ['scatter', 'left'],
      ['chase', 'right'],
    ]);
  });

  test('the first ghost revives in the pen and leaves at once, and another waits for its count', () => {
    const waitAfterReviving = (ghosts: string, index: number): number => {
      const game = begin({ board: maze('#G-   oP..#', '', '#G#', ghosts), collisions: 'harmless' });
      const ghost = game.state.ghosts[index];
      until(game, () => !ghost.inPen);
      until(game, () => ghost.mode === 'dead');
      until(game, () => ghost.mode !== 'dead');
      return until(game, () => !ghost.inPen);
    };
    expect(waitAfterReviving('ghosts: 1,1', 0)).toBeLessThan(35);
    expect(waitAfterReviving('ghosts: 1,3 1,3 1,3 4,1', 3)).toBeGreaterThan(100);
  });

  test('a dot eaten in the same tick as a ghost still counts for the ghost in the pen', () => {
    // Of nine dots, two free the third ghost.
    const game = begin({ board: maze('#G.oP.......#', '####-', '####G', '', '#G#', 'ghosts: 1,5 1,1 4,3') });
    until(game, (events) => events.length > 0 && game.state.dotsLeft === 7);
    expect(game.state.freezeLeft).toBe(60);
    expect(until(game, () => game.state.ghosts[2].y !== 3)).toBe(61);
  });
});
