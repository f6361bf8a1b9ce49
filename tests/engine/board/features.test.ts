import { describe, expect, test } from 'vitest';
import type { GhostView } from '../../../src/engine/behavior.ts';
import type { Direction } from '../../../src/engine/geometry.ts';
import {
  checkBoard,
  createGame,
  formatBoard,
  parseBoard,
  type Game,
  type GameOptions,
} from '../../../src/engine/index.ts';
import { RULES, seeds } from '../support/play.ts';
import { featuredBoard } from '../support/random-play.ts';

const boardOf = (...rows: string[]) => parseBoard(['frillwater: 2', ...rows].join('\n'));
const problems = (...rows: string[]) => checkBoard(boardOf(...rows)).map(({ message }) => message);

function started(options: GameOptions, ...rows: string[]) {
  const game = createGame({ ghosts: 0, board: boardOf(...rows), ...options });
  while (game.state.phase === 'ready') game.step();
  return game;
}

/** Returns the events. */
function swim(game: Game, heading: Parameters<Game['steer']>[0], isDone: () => boolean, most = 600) {
  const events = [];
  for (let left = most; left > 0 && !isDone(); left--) {
    game.steer(heading);
    events.push(...game.step());
  }
  return events;
}

describe('the text format', () => {
  test('reads back every feature, in version 2 only where there is one', () => {
    for (const board of seeds(60).map(featuredBoard)) expect(parseBoard(formatBoard(board))).toEqual(board);
    expect(formatBoard(boardOf('#P.#'))).toMatch(/^frillwater: 1\n/);
    expect(formatBoard(boardOf('#P.Z#'))).toBe('frillwater: 2\n#P.Z#\n');
  });

  test('names a mark that lacks its version line, and a burrow without two ends', () => {
    expect(() => parseBoard('######\n#P.>.#\n######')).toThrow('needs the line "frillwater: 2"');
    expect(() => boardOf('#P.3#')).toThrow('Burrow 3 must have two ends, and has 1.');
  });
});

describe('checkBoard', () => {
  const TRAPPED = 'A player could be trapped, with no way back to the start.';

  test('refuses a current that there is no coming back from', () => {
    expect(problems('#P.>..#')).toEqual([TRAPPED]);
    expect(problems('_P.>.._')).toEqual([]);
  });

  test('accepts a room behind a gate, with or without a switch of its own', () => {
    expect(problems('#S.P.H..#')).toEqual([]);
    expect(problems('#S.P.H..S#')).toEqual([]);
  });

  test('warns of gates that never move, and sleepers out of reach', () => {
    expect(problems('#P.H.Z#')).toEqual([
      '1 pearl or lily cannot be reached.',
      '1 sleeper cannot be reached.',
      'No switch can be reached, so the gates never move.',
    ]);
  });
});

test('ways and distance know wraps, currents, burrows and gates', () => {
  const game = started({}, '#########', '_S.P>>.._', '#H#####1#', '#..S.1###', '#########');
  const at = (x: number, y: number) => ({ x, y });
  expect(game.ways(at(6, 1))).toEqual([{ direction: 'right', tile: at(7, 1) }]);
  expect(game.ways(at(7, 1))).toContainEqual({ direction: 'down', tile: at(5, 3) });
  expect([game.distance(at(3, 1), at(6, 1)), game.distance(at(6, 1), at(3, 1))]).toEqual([3, 6]);
  expect([game.distance(at(1, 1), at(1, 2)), game.distance(at(1, 1), at(-1, 0))]).toEqual([
    Infinity,
    Infinity,
  ]);
  swim(game, 'left', () => game.state.gatesSwitched);
  expect(game.distance(at(1, 1), at(1, 3))).toBe(2);
});

test('a behaviour is given a ghost’s routes, which lead out of the pen', () => {
  const seen: number[] = [];
  const probe = {
    name: 'probe',
    choose: ({ distance, player }: GhostView, ways: readonly Direction[]) => {
      seen.push(distance({ x: 1, y: 0 }, player.tile) - player.tile.x);
      return ways[0];
    },
  };
  const game = started(
    { rules: 'classroom', ghosts: 1, collisions: 'off', behaviors: [probe] },
    '#G-....P#',
    '####.####',
  );
  swim(game, null, () => seen.length > 0);
  expect([seen[0], game.distance({ x: 1, y: 0 }, { x: 7, y: 0 })]).toEqual([-1, Infinity]);
});

describe.each(RULES)('under %s rules', (rules) => {
  test('a current carries a player faster, and cannot be swum against', () => {
    const ticksAlong = (row: string) => {
      const game = started({ rules }, row);
      swim(game, 'right', () => game.state.players[0].tile.x === 11);
      return game.state.tick - 120;
    };
    expect(ticksAlong('_P>>>>>>>>>__._')).toBeLessThan(0.7 * ticksAlong('_P___________._'));

    const game = started({ rules }, '_.__>>>>_P__');
    swim(game, 'left', () => false, 120);
    expect(game.state.players[0].tile.x).toBe(8);
  });

  test('a burrow comes out at its other end', () => {
    const game = started({ rules }, '#1_P.#1__.#');
    const events = swim(game, 'left', () => game.state.players[0].x > 5);
    expect(events).toContainEqual({ type: 'burrow', player: 0, tile: { x: 6, y: 0 } });
  });

  test('a gate stops a player until they have swum over a switch', () => {
    const game = started({ rules }, '#.S_H_P_S#');
    const [player] = game.state.players;
    swim(game, 'left', () => false, 90);
    expect(player.tile.x).toBe(5);
    expect(swim(game, 'right', () => false, 90).filter(({ type }) => type === 'switch')).toHaveLength(1);
    swim(game, 'left', () => player.tile.x === 3);
    expect(player.tile.x).toBe(3);
  });

  test('sleepers are harmless until passed, then follow in a line and catch whoever stops', () => {
    const game = started({ rules }, '#.P__Z__Z__Z______________#');
    const { players, ghosts } = game.state;
    expect(ghosts.map(({ mode }) => mode)).toEqual(['asleep', 'asleep', 'asleep']);
    swim(game, 'right', () => players[0].x > 20);
    expect(ghosts.map(({ mode }) => mode)).toEqual(['chase', 'chase', 'chase']);
    const behind = ghosts.map(({ x }) => players[0].x - x);
    expect(behind).toEqual(behind.toSorted((a, b) => b - a));
    expect(Math.min(...behind)).toBeGreaterThan(1);
    expect(Math.max(...behind)).toBeLessThan(8);
    swim(game, 'right', () => players[0].status === 'caught');
    expect(players[0].lives).toBe(2);
  });

  test('an eaten sleeper goes back to its bed', () => {
    const game = started({ rules }, '#.P__Z_____o#');
    const { players, ghosts } = game.state;
    swim(game, 'right', () => players[0].ghostsEaten > 0);
    swim(game, 'right', () => ghosts[0].mode === 'asleep');
    expect(ghosts[0]).toMatchObject({ mode: 'asleep', x: 5 });
  });

  test('a treasure drifts off its spot', () => {
    const game = started({ rules }, `.#D${'_'.repeat(12)}P${'.'.repeat(9)}${'_'.repeat(30)}`);
    swim(game, 'right', () => (game.state.fruit?.x ?? 0) > 3);
    expect(game.state.fruit).toMatchObject({ kind: 'acorn', tile: { x: 3, y: 0 } });
  });
});
