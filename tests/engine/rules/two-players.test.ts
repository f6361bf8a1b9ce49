import { describe, expect, test } from 'vitest';
import {
  createGame,
  type ChoiceBehavior,
  type GameOptions,
  type GoalBehavior,
} from '../../../src/engine/index.ts';
import { begin, gap, maze, RULES, run, until, untilEvent, untilPhase } from '../support/play.ts';

describe.each(RULES)('common 11: two players in %s', (rules) => {
  const pair = (options: GameOptions) => begin({ rules, players: 2, ...options });

  test('share a single start facing opposite ways, or each have their own', () => {
    const starts = (row: string) =>
      createGame({ rules, players: 2, board: maze(row) }).state.players.map(
        ({ x, direction }) => `${x} ${direction}`,
      );
    expect(starts('#.P.#')).toEqual(['2 left', '2 right']);
    expect(starts('#.P P#')).toEqual(['2 left', '4 left']);
    expect(starts('#.P#P#')).toEqual(['2 left', '2 right']);
  });

  test('each have a score, and a pellet empowers both', () => {
    const game = pair({ board: maze('#o P ..#', '### #', '###.#') });
    game.steer('left', 0);
    game.steer('right', 1);
    run(game, 60);
    expect(game.state.players).toMatchObject([
      { score: 50, powered: true },
      { score: 20, powered: true },
    ]);
  });

  test('a ghost hunts the nearer one', () => {
    const hunted = (ghosts: string): number => {
      const goal: GoalBehavior['chase'] = ({ player }) => player.tile;
      const board = maze('#P..      #', '######### #', '#########P#', '', `#${gap(9)}#`, ghosts);
      const game = pair({ board, behaviors: [{ name: 'straight', scatter: goal, chase: goal }] });
      run(game, 10);
      return game.state.ghosts[0].target!.x;
    };
    expect([hunted('ghosts: 2,5'), hunted('ghosts: 8,5')]).toEqual([1, 9]);
  });

  const FAR_APART = maze(`#G  P${gap(100)}#`, `${'#'.repeat(104)} #`, `${'#'.repeat(104)}P..#`);

  test('a caught player comes back at the start, briefly safe, while the other plays on', () => {
    const game = pair({ board: FAR_APART });
    const { state } = game;
    const [first, second] = state.players;
    untilEvent(game, 'caught');
    expect([state.phase, first.lives, second.lives]).toEqual(['playing', 2, 3]);
    expect(until(game, () => first.status === 'safe')).toBe(150);
    expect(first.tile).toEqual({ x: 4, y: 1 });
    expect(until(game, () => first.status !== 'safe')).toBe(180);
  });

  test('a safe player cannot be caught', () => {
    // The ghost keeps to the ring, and so passes the first player's start again and again.
    const circling: ChoiceBehavior = {
      name: 'circling',
      choose: (_, ways) => ways.find((way) => way !== 'down') ?? 'down',
    };
    const board = maze('#P  #', '# # #', '#G  #', '## #', '##P..#');
    const game = pair({ board, behaviors: [circling] });
    const [first] = game.state.players;
    until(game, () => first.status === 'safe');
    expect(run(game, 179).filter((event) => event.type === 'caught' && event.player === 0)).toEqual([]);
  });

  test('the game ends when both are out, and an out player stays out', () => {
    const game = pair({ board: FAR_APART, lives: 1, behaviors: ['hunter'] });
    const [first, second] = game.state.players;
    until(game, () => first.status === 'out');
    expect([game.state.phase, second.status]).toEqual(['playing', 'alive']);
    untilPhase(game, 'over');
    expect(game.state.players).toMatchObject([
      { lives: 0, status: 'out' },
      { lives: 0, status: 'out' },
    ]);
  });

  test('when both are caught, everyone starts again', () => {
    const game = pair({ board: maze('#GP#', '#.#') });
    untilPhase(game, 'dying');
    untilPhase(game, 'ready');
    expect(game.state.players).toMatchObject([
      { lives: 2, status: 'alive' },
      { lives: 2, status: 'alive' },
    ]);
  });
});
