import { describe, expect, test } from 'vitest';
import {
  autopilot,
  createGame,
  generateBoard,
  parseBoard,
  restoreGame,
  type Game,
  type GameOptions,
} from '../../src/engine/index.ts';
import { RULES_IDS } from '../../src/engine/revisions.ts';
import { measureAutopilot } from '../bench/autopilot.ts';
import { seeds } from './support/play.ts';
import { awkwardBoard, featuredBoard } from './support/random-play.ts';

/** Plays until the level or the game ends. */
function play(options: GameOptions, ticks = 20_000, watch?: (game: Game) => void) {
  const game = createGame(options);
  const { state } = game;
  while (state.dotsLeft > 0 && state.phase !== 'over' && state.tick < ticks) {
    state.players.forEach((_, player) => game.steer(autopilot(game, player), player));
    game.step();
    watch?.(game);
  }
  return game;
}

const ROOM = ['%%%%%%%%%', '%.......%', '%.......%', '%...P...%', '%.......%', '%%%%%%%%%'].join('\n');
/** The only food lies behind the player, who starts facing a dead end. */
const CORRIDOR = ['%%%%%%%%%%', '%   P   .%', '%%%%%%%%%%'].join('\n');
/** Each piece of food can be reached only round an edge. */
const WRAPS = ['frillwater: 1', '## ##', '  P#.', '#####', '##.##'].join('\n');

test('clears the first level in every rule set, with few inputs', () => {
  for (const { cleared, inputs, seconds } of measureAutopilot(1)) {
    expect(cleared).toBe(1);
    expect(inputs / seconds).toBeLessThan(2.5);
  }
});

describe.each(RULES_IDS)('under %s rules', (rules) => {
  test('eats dizzy ghosts and fruit, and seldom turns back twice in a quarter of a second', () => {
    const opposites = { up: 'down', down: 'up', left: 'right', right: 'left' };
    let facing = 'left';
    const reversals: number[] = [];
    const game = play({ rules, seed: 7 }, 20_000, ({ state: { players, tick } }) => {
      if (opposites[players[0].direction] === facing) reversals.push(tick);
      facing = players[0].direction;
    });
    expect(game.state.phase).toBe('cleared');
    expect(game.state.players[0].ghostsEaten).toBeGreaterThan(0);
    // A fruit is out of reach in about half of all games.
    expect([7, 1, 2].some((seed) => play({ rules, seed }).state.players[0].fruitEaten > 0)).toBe(true);
    expect(reversals.filter((tick, at) => tick - reversals[at - 1] <= 15).length).toBeLessThan(8);
  });

  test('clears any board that passes the check, whatever lies on it', () => {
    const uncleared = seeds(Number(process.env.FEATURE_SEEDS ?? 14)).filter((seed) =>
      [awkwardBoard(seed), { ...featuredBoard(seed), sleepers: [] }].some(
        (board) => play({ rules, board, ghosts: 0 }).state.phase !== 'cleared',
      ),
    );
    expect(uncleared).toEqual([]);
  });

  test.each(['harmless', 'off'] as const)(
    'clears any board among chasers when collisions are %s',
    (collisions) => {
      const uncleared = seeds(Number(process.env.FEATURE_SEEDS ?? 50)).filter((seed) =>
        [awkwardBoard(seed), featuredBoard(seed)].some(
          (board) => play({ rules, board, seed, collisions }).state.dotsLeft > 0,
        ),
      );
      expect(uncleared).toEqual([]);
    },
  );

  test.each([
    ['thin walls', 'tiny'],
    ['wraps on both axes', parseBoard(WRAPS)],
    ['an open room', parseBoard(ROOM)],
    ['a dead end', parseBoard(CORRIDOR)],
    ['little but wraps', parseBoard('frillwater: 1\n~..P.\n-G^--\nP._--\n--.-.')],
  ])('clears a board with %s', (_, board) => {
    expect(play({ rules, board, ghosts: 0 }).state.phase).toBe('cleared');
  });

  test('shares the work between two players', () => {
    const { state } = play({ rules, players: 2, ghosts: 0, board: 'tiny' });
    expect(state.phase).toBe('cleared');
    for (const { score } of state.players) expect(score).toBeGreaterThan(state.dotsTotal * 2);
  });

  test('changes nothing, and answers alike for a restored game whatever it was asked before', () => {
    const other = createGame({ board: 'tiny' });
    while (other.state.phase !== 'playing') other.step();
    play({ rules, seed: 3 }, 800, (game) => {
      if (game.state.tick % 99) return;
      const before = game.snapshot();
      const heading = autopilot(game);
      expect(game.snapshot()).toEqual(before);
      autopilot(other);
      expect(autopilot(restoreGame(before))).toBe(heading);
    });
  });
});

test('needs nothing that a player cannot see', () => {
  const seen = ({ x, y, tile, direction }: Game['state']['ghosts' | 'players'][number]) => ({
    x,
    y,
    tile,
    direction,
  });
  const recording = (): object => ({ options: { collisions: 'normal' } });
  play({ seed: 5 }, 1000, (game) => {
    const { tick, phase, food, fruit, frightLeft, hiddenTiles, players, ghosts } = game.state;
    const state = {
      ...{ tick, phase, food, frightLeft, hiddenTiles },
      fruit: fruit && { tile: fruit.tile },
      players: players.map((player) => ({
        ...seen(player),
        role: player.role,
        status: player.status,
        waiting: player.waiting,
      })),
      ghosts: ghosts.map((ghost) => ({
        ...seen(ghost),
        kind: ghost.kind,
        mode: ghost.mode,
        inPen: ghost.inPen,
      })),
    };
    const view = {
      board: game.board,
      rules: { steering: game.rules.steering },
      state,
      recording,
      canTurn: () => game.canTurn(),
    };
    expect(autopilot(view as unknown as Game)).toBe(autopilot(game));
  });
});

test('keeps eating on the largest board, among 32 ghosts', () => {
  const board = generateBoard({ seed: 1, width: 128, height: 128 });
  const { state } = play({ board, ghosts: 32 }, 1300);
  expect(state.dotsTotal - state.dotsLeft).toBeGreaterThan(80);
});

test('names a player who is not in the game', () => {
  expect(() => autopilot(createGame(), 1)).toThrow('player is 1; it must be a whole number from 0 to 0.');
});
