import type { Board } from './board.ts';
import { classicBoard } from './classic.ts';
import { readBoardText } from './text.ts';

const FILES = import.meta.glob<string>('../../../public/boards/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const boards = new Map<string, Board>();

/** The same object each time, or undefined if no built-in board has that id. */
export function builtInBoard(id: string): Board | undefined {
  if (id === 'classic') return classicBoard();
  const path = `../../../public/boards/${id}.txt`;
  if (!boards.has(id) && path in FILES) boards.set(id, readBoardText(FILES[path]));
  return boards.get(id);
}
