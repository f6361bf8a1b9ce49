import { describe, expect, test } from 'vitest';
import { resolveBoard } from '../../src/engine/board/catalog.ts';
import { BUILT_IN_BOARDS } from '../../src/engine/board/names.ts';
import {
  BoardError,
  createGame,
  formatBoard,
  replay,
  restoreGame,
  type GameOptions,
  type Heading,
} from '../../src/engine/index.ts';
import { forage } from './support/forage.ts';
import { copy, maze, RULES, run } from './support/play.ts';

test('the defaults', () => {
  const game = createGame();
  expect(game.rules).toEqual({ id: 'arcade', revision: 1, steering: 'turns' });
  expect(game.board).toBe(createGame({ board: 'classic' }).board);
  expect(game.recording().options).toMatchObject({
    seed: 0,
    players: 1,
    lives: 3,
    level: 1,
    collisions: 'normal',
  });
  expect(game.state.ghosts.map(({ behavior }) => behavior)).toEqual(['snap', 'dart', 'whirl', 'mope']);
});

test('the ends of each range are allowed, and undefined means the default', () => {
  const { state } = createGame({
    seed: 2 ** 32 - 1,
    players: 2,
    ghosts: 32,
    lives: 99,
    level: 1_000_000,
    rules: undefined,
  });
  expect([state.level, state.ghosts.length, state.players.map(({ lives }) => lives)]).toEqual([
    1_000_000,
    32,
    [99, 99],
  ]);
  expect(createGame({ ghosts: 0, lives: 1 }).state).toMatchObject({ ghosts: [], players: [{ lives: 1 }] });
});

test('a board with more than 32 ghost starts has 32 ghosts', () => {
  expect(createGame({ board: maze(`#P.${'G'.repeat(40)}#`) }).state.ghosts).toHaveLength(32);
});

const twin = () => ({ name: 'twin', choose: () => 'up' });
test.each([
  [{ rules: 'chess' }, 'rules is "chess"; it must be one of arcade, lab, classroom, free.'],
  [{ board: 'nowhere' }, /^board is "nowhere"; it must be a board or one of classic, .*, endless\.$/],
  [{ board: null }, 'board is null; it must be a board or one of'],
  [{ board: { width: 1, height: 1, tiles: [0] } }, 'board is an object; it must be a board'],
  [{ seed: -1 }, 'seed is -1; it must be a whole number from 0 to 4294967295.'],
  [{ seed: 2 ** 32 }, 'seed is 4294967296;'],
  [{ seed: '7' }, 'seed is "7";'],
  [{ players: 5 }, 'players is 5; it must be one of 1, 2, 3, 4.'],
  [{ ghosts: 33 }, 'ghosts is 33; it must be a whole number from 0 to 32.'],
  [{ ghosts: 1.5 }, 'ghosts is 1.5;'],
  [{ lives: 0 }, 'lives is 0; it must be a whole number from 1 to 99.'],
  [{ lives: 100 }, 'lives is 100;'],
  [{ level: NaN }, 'level is NaN; it must be a whole number from 1 to 1000000.'],
  [{ collisions: false }, 'collisions is false; it must be one of normal, harmless, off.'],
  [{ behaviors: [] }, 'behaviors is an empty list; it must be a list of at least one, and at most 256.'],
  [{ behaviors: 'hunter' }, 'behaviors is "hunter"; it must be a list'],
  [
    { behaviors: ['sly'] },
    'An entry of behaviors is "sly"; it must be one of snap, dart, whirl, mope, random, hunter, blinky, pinky, inky, clyde, or',
  ],
  [{ behaviors: [{ name: 'half', chase: () => null }] }, 'either choose or scatter and chase'],
  [{ behaviors: [() => 'up'] }, 'An entry of behaviors is a function;'],
  [{ behaviors: [twin(), twin()] }, 'A name in behaviors is "twin"; it must be used by one behaviour only.'],
  [{ live: 3 }, 'An option’s name is "live"; it must be one of rules, board,'],
  [null, 'options is null; it must be an object.'],
])('%j is refused', (options, message) => {
  expect(() => createGame(options as GameOptions)).toThrow(message);
});

test.each([
  ['#..#', 'no start'],
  ['#P #', 'no pearls'],
  ['#P#.#', 'can be reached'],
])('the board %s is a BoardError', (row, cause) => {
  const create = () => createGame({ board: maze(row) });
  expect(create).toThrow(BoardError);
  expect(create).toThrow(cause);
});

test('a board that went through JSON is still a board', () => {
  const { board } = createGame({ board: 'tiny' });
  expect(createGame({ board: copy(board) }).board).toEqual(board);
});

test('a built-in board’s name gives the same board each time', () => {
  for (const { id } of BUILT_IN_BOARDS) expect(createGame({ board: id }).board).toBe(resolveBoard(id));
});

describe('steer', () => {
  test.each([['north'], [undefined], [{ x: 1 }], [{ x: Infinity, y: 0 }]])('refuses %j', (heading) => {
    expect(() => createGame().steer(heading as Heading)).toThrow(
      'it must be up, left, down, right, a point or null.',
    );
  });

  test('refuses a player who is not playing', () => {
    expect(() => createGame().steer('up', 1)).toThrow('player is 1;');
  });

  test('takes a heading of any length, and none as null', () => {
    const ends = [1e-300, 1, 1e300, 0].map((length) => {
      const game = createGame({ rules: 'free', board: 'lagoon' });
      game.steer({ x: 2 * length, y: -length });
      run(game, 130);
      return game.state.players[0].moving && game.state.players[0].x;
    });
    expect(ends).toEqual([ends[1], expect.any(Number), ends[1], false]);
  });

  test('logs one input for each player and tick, however often it is called', () => {
    const game = createGame({ rules: 'free', players: 2 });
    for (let x = 1; x <= 50; x++) [0, 1].forEach((player) => game.steer({ x, y: 50 }, player));
    game.steer('up', 0);
    game.steer('left', 1);
    game.step();
    game.steer('up', 0);
    expect(game.recording().inputs).toEqual([0, 0, 0, 0, 1, 1]);
  });
});

describe('endless', () => {
  const boardOf = (seed: number, level: number) =>
    formatBoard(createGame({ board: 'endless', seed, level }).board);

  test('has a board for each seed and level', () => {
    expect(boardOf(1, 2)).toBe(boardOf(1, 2));
    expect(new Set([boardOf(1, 1), boardOf(1, 2), boardOf(2, 1)]).size).toBe(3);
  });

  test.each(RULES)('in %s moves on to the next board, and restores and seeks across the change', (rules) => {
    const game = createGame({ rules, board: 'endless', seed: 1, collisions: 'off' });
    while (game.state.level === 1 && game.state.tick < 20_000) {
      forage(game);
      game.step();
    }
    expect(formatBoard(game.board)).toBe(boardOf(1, 2));
    expect(restoreGame(copy(game.snapshot())).board).toEqual(game.board);

    const playback = replay(game.recording());
    playback.seek(playback.length);
    expect(playback.game.state).toEqual(game.state);
    playback.seek(10);
    expect(formatBoard(playback.game.board)).toBe(boardOf(1, 1));
  });
});
