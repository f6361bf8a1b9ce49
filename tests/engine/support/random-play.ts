// Seeded players and seeded boards for property tests.

import {
  CURRENTS,
  DOOR,
  makeBoard,
  NO_UP,
  OPEN_GATE,
  SHUT_GATE,
  SLOW,
  SWITCH,
  tileOf,
} from '../../../src/engine/board/board.ts';
import { resolveBoard } from '../../../src/engine/board/catalog.ts';
import type { Point } from '../../../src/engine/geometry.ts';
import { isReachable } from '../../../src/engine/board/layout.ts';
import { checkBoard, exits, type Board, type Game } from '../../../src/engine/index.ts';
import { rollBelow, rollBits, rollFraction } from '../../../src/engine/random.ts';
import { OPPOSITE } from './play.ts';

/** The built-in boards that are made for Frenzy. */
export const FRENZY_MAZES = ['shoals', 'rapids', 'mere', 'warrens', 'mill'];

/** Steers every player. It depends only on the seed and the state, so it can go on from any tick. */
export function wander(game: Game, seed: number): void {
  const { tick, players } = game.state;
  players.forEach((player, index) => {
    const dice = {
      random:
        rollBits({ random: seed * 2 + (index & 1) + (index >> 1) * 0x10000 }) ^ rollBits({ random: tick }),
    };
    const roll = rollBelow(dice, 100);
    if (roll < 14) {
      const ways = exits(game.board, player.tile).filter((way) => way !== OPPOSITE[player.direction]);
      game.steer(ways[rollBelow(dice, ways.length)] ?? OPPOSITE[player.direction], index);
    } else if (roll < 17) game.steer({ x: rollFraction(dice) - 0.5, y: rollFraction(dice) - 0.5 }, index);
    else if (roll < 18) game.steer(null, index);
  });
}

export function wanderFor(game: Game, seed: number, ticks: number, step = () => game.step()): void {
  for (let left = ticks; left > 0 && game.state.phase !== 'over'; left--) {
    wander(game, seed);
    step();
  }
}

/** The same board with every fourth dot a power pellet, so that ghosts are eaten all over it. */
export const feast = (board: Board): Board =>
  makeBoard({ ...board, powers: board.dots.filter((_, index) => index % 4 === 0) });

/**
 * A playable board that nobody would draw: from a single row to an open room, with thin or solid walls,
 * dead ends, wraps on both axes, doors anywhere, and ghost starts that are missing or sealed off.
 */
export function awkwardBoard(seed: number): Board {
  const dice = { random: seed };
  const oneOf = <T>(...values: T[]): T => values[rollBelow(dice, values.length)];
  const chance = (share: number, value: number): number => (rollFraction(dice) < share ? value : 0);
  for (;;) {
    const size = { width: oneOf(1, 2, 3, 5, 7, 9), height: oneOf(1, 2, 4, 6, 8) };
    const [thin, solid] = oneOf([0, 0], [0.2, 0], [0.35, 0], [0, 0.25], [0.15, 0.1]);
    const [doors, slow, noUp] = [oneOf(0, 0.05, 0.15), oneOf(0, 0, 0.2), oneOf(0, 0.3)];
    const tiles = Array.from(
      { length: size.width * size.height },
      () =>
        chance(thin, 1) |
        chance(thin, 2) |
        chance(solid, 15) |
        chance(doors, DOOR) |
        chance(slow, SLOW) |
        chance(noUp, NO_UP),
    );
    const anywhere = (length: number) =>
      Array.from({ length }, () => tileOf(size, rollBelow(dice, tiles.length)));
    const board = makeBoard({
      name: `Awkward ${seed}`,
      ...size,
      tiles,
      playerStarts: anywhere(oneOf(1, 2)),
      ghostStarts: anywhere(oneOf(0, 1, 4, 6)),
      dots: anywhere(tiles.length),
      powers: anywhere(oneOf(1, 3, 10)),
      fruitSpot: anywhere(oneOf(0, 1)).at(0) ?? null,
    });
    if (checkBoard(board).every(({ severity }) => severity !== 'error')) return board;
  }
}

/** An awkward board with currents, burrows, gates, sleepers and drifting fruit strewn over it, that `checkBoard` passes. */
export function featuredBoard(seed: number): Board {
  const dice = { random: seed };
  const oneOf = <T>(...values: T[]): T => values[rollBelow(dice, values.length)];
  for (let tries = 0; ; tries++) {
    const plain = seed % 3 ? awkwardBoard(seed * 1000 + tries) : resolveBoard('puddle');
    const cells = [...plain.tiles.keys()].filter((cell) => isReachable(plain, tileOf(plain, cell)));
    if (cells.length < 8) continue;
    const take = (length: number) =>
      Array.from({ length }, () => cells.splice(rollBelow(dice, cells.length), 1)[0]);
    const points = (length: number) => take(length).map((cell) => tileOf(plain, cell));
    const burrows = oneOf(0, 1) ? [points(2) as [Point, Point]] : [];
    const sleepers = points(oneOf(0, 1, 4));
    const tiles = [...plain.tiles];
    for (const cell of take(Math.min(cells.length, oneOf(2, 5))))
      tiles[cell] |= oneOf(...CURRENTS, SHUT_GATE, OPEN_GATE, SWITCH, SWITCH);
    const board = makeBoard({ ...plain, tiles, burrows, sleepers, fruitDrifts: true });
    if (checkBoard(board).every(({ severity }) => severity !== 'error')) return board;
  }
}
