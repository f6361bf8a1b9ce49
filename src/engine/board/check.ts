import type { Point } from '../geometry.ts';
import { BoardError, cellOf, DOOR, type Board } from './board.ts';
import { isReachable, layoutOf, UNREACHED } from './layout.ts';

export interface BoardProblem {
  /** A board with an error cannot be played. */
  severity: 'error' | 'warning';
  /** In a player's words. */
  message: string;
  /** The first tile that has the problem, where it has a place. */
  tile?: Point;
}

const count = (tiles: readonly Point[], one: string, many: string): string =>
  tiles.length === 1 ? `1 ${one}` : `${tiles.length} ${many}`;

/** What is wrong with a board, errors first, with one entry for each kind of problem. */
export function checkBoard(board: Board): BoardProblem[] {
  const { playerStarts } = board;
  const food = [...board.dots, ...board.powers];
  const problems: BoardProblem[] = [];
  const report = (severity: BoardProblem['severity'], message: string, tile?: Point): void => {
    problems.push(tile ? { severity, message, tile } : { severity, message });
  };

  if (!playerStarts.length) report('error', 'The board has no start for the player.');
  const onDoor = playerStarts.find((tile) => board.tiles[cellOf(board, tile)] & DOOR);
  if (onDoor) report('error', 'A player starts on a door, which only chasers can cross.', onDoor);
  if (!food.length) report('error', 'The board has no pearls or lilies to eat.');
  // Reach means nothing without a sound start.
  if (!playerStarts.length || onDoor) return problems;

  const lost = food.filter((tile) => !isReachable(board, tile));
  if (lost.length && lost.length === food.length) {
    report('error', 'No pearl or lily can be reached from the start.', playerStarts[0]);
  } else if (lost.length) {
    report('warning', `${count(lost, 'pearl or lily', 'pearls or lilies')} cannot be reached.`, lost[0]);
  }

  const { penDepth } = layoutOf(board);
  const sealed = board.ghostStarts.filter((tile) => penDepth[cellOf(board, tile)] === UNREACHED);
  if (sealed.length) report('warning', `${count(sealed, 'chaser is', 'chasers are')} walled in.`, sealed[0]);

  const second = playerStarts.at(1);
  if (second && !isReachable(board, second)) {
    report('warning', 'The second start is cut off from the first, so both players use the first.', second);
  }
  if (board.fruitSpot && !isReachable(board, board.fruitSpot)) {
    report('warning', 'The treasure spot cannot be reached.', board.fruitSpot);
  }
  return problems;
}

export function assertPlayable(board: Board): void {
  const error = checkBoard(board).find(({ severity }) => severity === 'error');
  if (error) throw new BoardError(error.message);
}
