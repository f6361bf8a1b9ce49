import { describe, expect, test } from 'vitest';
import type { Game, Point } from '../../../src/engine/index.ts';
import { begin, gap, maze, pace, PARKED, run, until, untilEvent } from '../support/play.ts';

/** Full speed is 75 eighths of a tile a second. */
const percent = (game: Game, actor: Point, ticks = 10): number =>
  +((pace(game, actor, ticks) * 800) / 75).toFixed(6);

const LANES = maze(`#${gap(20)}o${gap(6)}P....#`, '', `#${gap(40)}G#`, '', `#${'~'.repeat(40)}G#`);
const FRIGHT_SECONDS = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0, 0, 0, 0];
const RUSH_DOTS = [
  20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, 100, 100, 100, 100, 120, 120, 120, 120,
];

describe('arcade 2: speeds', () => {
  test.each(FRIGHT_SECONDS.map((seconds, index) => [index + 1, seconds]))(
    'level %i has its speeds and %i s of fright',
    (level, seconds) => {
      const [normal, chasing, tunnel, powered, frightened] =
        level === 1
          ? [80, 75, 40, 90, 50]
          : level < 5
            ? [90, 85, 45, 95, 55]
            : [level < 21 ? 100 : 90, 95, 50, 100, 60];
      const game = begin({ board: LANES, level });
      const {
        players: [player],
        ghosts: [ghost, slowed],
      } = game.state;
      expect([player, ghost, slowed].map((actor) => percent(game, actor))).toEqual([normal, chasing, tunnel]);

      untilEvent(game, 'power');
      expect(game.state.frightLeft).toBe(seconds * 60);
      run(game, 20);
      const expected = seconds ? [powered, frightened, tunnel] : [normal, chasing, tunnel];
      expect([player, ghost, slowed].map((actor) => percent(game, actor))).toEqual(expected);
    },
  );

  test.each([
    ['.', 1],
    ['o', 3],
  ])('eating %s stops the player for %i ticks', (food, ticks) => {
    const game = begin({ board: maze(`#    ${food} P..#`) });
    const [player] = game.state.players;
    until(game, () => player.score > 0);
    const { x } = player;
    expect(x).toBeGreaterThan(5.3);
    expect(until(game, () => player.x !== x)).toBe(ticks + 1);
  });

  test.each([
    [1, 71],
    [2, 79],
    [5, 87],
  ])('a row of dots slows level %i to about %i percent', (level, expected) => {
    const game = begin({ board: maze(`#${'.'.repeat(100)}P#`), level });
    expect(Math.abs(percent(game, game.state.players[0], 600) - expected)).toBeLessThan(1);
  });

  test('a dead ghost goes at 160 percent, and one in the pen at 40', () => {
    const game = begin({ board: maze(`#G  -${gap(12)}oP..#`) });
    const [ghost] = game.state.ghosts;
    expect(percent(game, ghost)).toBe(40);
    untilEvent(game, 'ghost-eaten');
    run(game, 60);
    expect(percent(game, ghost, 4)).toBe(160);
  });
});

describe('arcade 3: the rush', () => {
  test.each(RUSH_DOTS.map((dots, index) => [index + 1, dots]))(
    'on level %i the first ghost speeds up with %i dots left, and again with half',
    (level, dots) => {
      const row = '.'.repeat(122);
      const game = begin({
        level,
        board: maze(`#${row}P#`, '# ', `#${row}#`, '', `#${gap(122)}G#`, '', `#${gap(122)}G#`),
      });
      const { state } = game;
      const fastest = new Map<number, number[]>();
      while (state.dotsLeft >= dots / 2) {
        game.steer(state.players[0].tile.y === 1 ? 'down' : 'right');
        const { dotsLeft } = state;
        const before = state.ghosts.map(({ x }) => x);
        game.step();
        const speeds = state.ghosts.map(({ x }, index) => Math.round(Math.abs(x - before[index]) * 640));
        fastest.set(
          dotsLeft,
          speeds.map((speed, index) => Math.max(speed, fastest.get(dotsLeft)?.[index] ?? 0)),
        );
      }
      const base = level === 1 ? 75 : level < 5 ? 85 : 95;
      expect([dots + 1, dots, dots / 2 + 1, dots / 2].map((left) => fastest.get(left))).toEqual(
        [0, 5, 5, 10].map((extra) => [base + extra, base]),
      );
    },
  );

  test('the rushing ghost makes for the player even in scatter', () => {
    const game = begin({ board: maze('#P.#', '', '#    G#') });
    expect(game.state.ghosts[0]).toMatchObject({ mode: 'scatter', target: { x: 1, y: 1 } });
  });

  test('after a lost life it waits until the fourth ghost leaves the pen', () => {
    const game = begin({
      board: maze(`#P${gap(120)}G.#`, `${'#'.repeat(122)}-`, `${'#'.repeat(120)}GGG#`),
      behaviors: ['hunter'],
    });
    const { ghosts } = game.state;
    expect(percent(game, ghosts[0])).toBe(85);
    untilEvent(game, 'caught');
    until(game, () => game.state.phase === 'playing');
    expect(percent(game, ghosts[0])).toBe(75);
    until(game, () => ghosts[3].y !== 3);
    expect(percent(game, ghosts[0])).toBe(85);
  });
});

describe('arcade 4: turns', () => {
  const CROSS = maze('###.', '### ', '### ', '#    P#', '### ', '###.');
  const ticksRound = (turnAt: number): number => {
    const game = begin({ board: CROSS });
    const [player] = game.state.players;
    const before = until(game, () => player.x <= turnAt);
    game.steer('up');
    return before + until(game, () => player.y <= 2);
  };

  test('an early turn cuts the corner, and each eighth of a tile of lateness costs a tick', () => {
    const alongTheLanes = 4 * 8;
    expect([3.5 - 1 / 8, 3.25, 3, 2.75].map((x) => alongTheLanes - ticksRound(x))).toEqual([3, 2, 0, -2]);
  });

  test('the player faces the new way at once and moves diagonally into its lane', () => {
    const game = begin({ board: CROSS });
    const [player] = game.state.players;
    game.steer('up');
    until(game, () => player.direction === 'up');
    expect([player.x, player.y]).toEqual([3.25, 3.875]);
    run(game, 4);
    expect([player.x, player.y]).toEqual([3, 3.375]);
  });

  test('a turn wished for after the junction’s tile is missed, and the player stops on a centre', () => {
    const game = begin({ board: CROSS });
    const [player] = game.state.players;
    until(game, () => player.tile.x === 2);
    game.steer('up');
    run(game, 60);
    expect(player).toMatchObject({ x: 1, y: 4, moving: false, waiting: 'up' });
  });
});

describe('arcade 1: the tunnel', () => {
  test('a slow tunnel runs two hidden tiles past each edge, and does not slow the player', () => {
    const game = begin({ board: maze('~~  P ~~', '#### ', '####..#') });
    const [player] = game.state.players;
    expect(until(game, () => player.x === 4)).toBe((8 + 4) * 8);
  });

  test('a plain wrap has no hidden tiles', () => {
    const game = begin({ board: maze('_   P  _', '#### ', '####..#') });
    expect(until(game, () => game.state.players[0].x === 4)).toBe(8 * 8);
  });

  test('a ghost goes right through it', () => {
    const game = begin({ board: maze('~~ G ~~', '', PARKED) });
    const [ghost] = game.state.ghosts;
    until(game, () => ghost.x < -2);
    until(game, () => ghost.tile.x === 4);
    expect(ghost.direction).toBe('left');
  });
});
