import text from '../../../public/boards/classic.txt?raw';
import type { Board } from './board.ts';
import { readBoardText } from './text.ts';

let board: Board | undefined;

/** The default board, and the only one in the app's first load. */
export const classicBoard = (): Board => (board ??= readBoardText(text));
