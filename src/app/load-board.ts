// The app's board ids: the engine's names, and beside them 'daily' and 'own:<uuid>'.
import { makeBoard, type Board } from '../engine/board/board.ts';
import { resolveBoard } from '../engine/board/catalog.ts';
import { BOARD_NAMES, ENDLESS } from '../engine/board/names.ts';
import { readBoardText } from '../engine/board/text.ts';
import { daily } from '../engine/daily/daily.ts';
import { getBoard } from '../storage/boards.ts';
import type { Creation } from '../storage/creations.ts';
import { DAILY } from '../storage/daily-results.ts';
import { dailyMaze, mazeOf } from '../storage/mazes.ts';
import type { Store } from '../storage/store.ts';
import { t } from './language.ts';
import { today } from './today.ts';

export interface LoadedBoard {
  /** In English if it is built in, as scores keep it. `boardTitle` words it for the player. */
  name: string;
  /** For 'endless', a sample of its kind. */
  board: Board;
  /** As `mazeOf` gives it. */
  maze: string;
  /** Set for the Daily, which fixes the seed as well. */
  daily?: { day: string; seed: number };
}

export function todaysDaily(): Required<LoadedBoard> {
  const day = today();
  const { board, seed } = daily(day).options;
  return { name: 'Daily', board, maze: dailyMaze(day), daily: { day, seed } };
}

export const named = (board: Board, name: string): Board => makeBoard({ ...board, name });

export const readOwnBoard = ({ text, name }: Creation): Board => named(readBoardText(text), name);

/** Rejects with a message for the player. */
export async function loadBoard(store: Store, id: string): Promise<LoadedBoard> {
  if (id === DAILY) return todaysDaily();
  if (BOARD_NAMES.includes(id)) {
    const board = resolveBoard(id);
    return { name: id === ENDLESS ? 'Endless' : board.name, board, maze: id };
  }
  const own = await getBoard(store, id);
  if (!own) throw new Error(t('The chosen board is no longer here. Choose another.'));
  return { name: own.name, board: readOwnBoard(own), maze: mazeOf({ board: own.text }) };
}
