// From where a player can still get back to the start, and so on to everything else.
import { cellOf, type Board } from './board.ts';
import { flood, graphWithGates, reversed } from './layout.ts';

const known = new WeakMap<Board, Int32Array>();

/** By place, as in `graphWithGates`: the steps to the first start with the gates as they begin, or UNREACHED. */
export function stepsBack(board: Board): Int32Array {
  let steps = known.get(board);
  if (!steps) {
    steps = flood(reversed(graphWithGates(board)), [cellOf(board, board.playerStarts[0])]);
    known.set(board, steps);
  }
  return steps;
}
