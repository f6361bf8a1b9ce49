import {
  ALL_WAYS,
  directionsOf,
  has,
  HORIZONTAL,
  VERTICAL,
  without,
  type Direction,
  type Point,
} from '../geometry.ts';
import { cellOf, contains, DOOR, neighbour, SLOW, type Board } from './board.ts';

export const UNREACHED = -1;

/** What play needs to know about a board, worked out once. Every table is indexed by cell. */
export interface Layout {
  readonly board: Board;
  /** At `cell * 4 + way`: the neighbouring cell. */
  readonly next: Int32Array;
  /** The ways out for a player, and for a living ghost outside the pen. */
  readonly open: Uint8Array;
  /** The ways out for a ghost that may use doors. */
  readonly ghostOpen: Uint8Array;
  /** Steps from the first player's start, or UNREACHED. */
  readonly fromStart: Int32Array;
  /** Steps to the players' ground: 0 on it, more in the pen, UNREACHED where sealed off. */
  readonly penDepth: Int32Array;
  /** 1 on the players' ground where there is both a horizontal and a vertical way. */
  readonly junctions: Uint8Array;
  readonly hasJunctions: boolean;
  readonly hasSlowZone: boolean;
}

/** Steps from the nearest source to every cell, or UNREACHED. */
export function flood(next: Int32Array, open: Uint8Array, sources: readonly number[]): Int32Array {
  const steps = new Int32Array(open.length).fill(UNREACHED);
  const queue = [...sources];
  for (const cell of sources) steps[cell] = 0;
  for (const cell of queue) {
    for (let way = 0; way < 4; way++) {
      const to = next[cell * 4 + way];
      if (!has(open[cell], way) || steps[to] !== UNREACHED) continue;
      steps[to] = steps[cell] + 1;
      queue.push(to);
    }
  }
  return steps;
}

function survey(board: Board): Layout {
  const { tiles } = board;
  const next = new Int32Array(tiles.length * 4);
  const ghostOpen = new Uint8Array(tiles.length);
  const open = new Uint8Array(tiles.length);
  for (let cell = 0; cell < tiles.length; cell++) {
    open[cell] = ghostOpen[cell] = ~tiles[cell] & ALL_WAYS;
    for (let way = 0; way < 4; way++) {
      const to = (next[cell * 4 + way] = neighbour(board, cell, way));
      if ((tiles[cell] | tiles[to]) & DOOR) open[cell] = without(open[cell], way);
    }
  }

  const start = board.playerStarts.slice(0, 1).map((tile) => cellOf(board, tile));
  const fromStart = flood(next, open, start);
  const ground = [...tiles.keys()].filter((cell) => fromStart[cell] !== UNREACHED);
  const junctions = new Uint8Array(tiles.length);
  for (const cell of ground) if (open[cell] & HORIZONTAL && open[cell] & VERTICAL) junctions[cell] = 1;

  return {
    board,
    next,
    open,
    ghostOpen,
    fromStart,
    penDepth: flood(next, ghostOpen, ground),
    junctions,
    hasJunctions: junctions.includes(1),
    hasSlowZone: tiles.some((tile) => tile & SLOW),
  };
}

const layouts = new WeakMap<Board, Layout>();

export function layoutOf(board: Board): Layout {
  let layout = layouts.get(board);
  if (!layout) layouts.set(board, (layout = survey(board)));
  return layout;
}

/** Whether the first player can get to a tile. */
export function isReachable(board: Board, tile: Point): boolean {
  return layoutOf(board).fromStart[cellOf(board, tile)] !== UNREACHED;
}

/** The ways a player can leave a tile. */
export function exits(board: Board, tile: Point): Direction[] {
  return contains(board, tile) ? directionsOf(layoutOf(board).open[cellOf(board, tile)]) : [];
}
