// The one place that turns a board's name into the board.
import { wholeNumber } from '../errors.ts';
import { rollBits } from '../random.ts';
import { LATEST } from '../revisions.ts';
import { isBoard, makeBoard, type Board } from './board.ts';
import { ENDLESS } from './names.ts';
import { plainMaze } from './plain-maze.ts';
import { readBoardText } from './text.ts';

const FILES = import.meta.glob<string>('../../../public/boards/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const builtIn = new Map<string, Board>();

/** `wanted` is a board or one of BOARD_NAMES. The rest says which of Endless's boards is meant. */
export function resolveBoard(
  wanted: Board | string,
  {
    seed = 0,
    level = 1,
    revision = LATEST.generator,
  }: { seed?: number; level?: number; revision?: number } = {},
): Board {
  if (typeof wanted !== 'string') return isBoard(wanted) ? wanted : makeBoard(wanted);
  if (wanted === ENDLESS) {
    wholeNumber('revision', revision, 1, LATEST.generator);
    return plainMaze(rollBits({ random: rollBits({ random: seed }) + level }));
  }
  const board = builtIn.get(wanted) ?? readBoardText(FILES[`../../../public/boards/${wanted}.txt`]);
  builtIn.set(wanted, board);
  return board;
}
