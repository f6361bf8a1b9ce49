// Tells mazes apart by what is in them, whatever they are called and wherever they came from.
import type { Board } from '../engine/board/board.ts';
import { resolveBoard } from '../engine/board/catalog.ts';
import { generateBoard } from '../engine/board/generate.ts';
import { BOARD_NAMES, BUILT_IN_BOARDS, ENDLESS } from '../engine/board/names.ts';
import { formatBoard } from '../engine/board/text.ts';
import { checksum } from '../engine/checksum.ts';
import { daily, seedOf } from '../engine/daily/daily.ts';
import { isDay } from '../engine/daily/days.ts';
import { DAILY } from './daily-results.ts';

export const dailyMaze = (day: string): string => `${DAILY}:${day}/2`;

/** The first revision of the Daily had other mazes, which its scores and replays are on. */
const firstDailyMaze = (day: string): string => `${DAILY}:${day}`;

/** The day whose Daily this maze is, or was. */
export const dayOfMaze = (maze: string): string | undefined => /^daily:([^/]+)/.exec(maze)?.[1];

/** The same for boards that differ only in name. `text` is as `formatBoard` writes it. */
export function fingerprint(text: string): string {
  const grid = text.replace(/^name:.*\n/m, '');
  return `maze:${checksum(grid).toString(36)}-${grid.length}`;
}

let builtInIds: Map<string, string> | undefined;

/** What a table of scores is kept under: a built-in board's id, 'endless', a day's Daily, or a fingerprint. */
export function mazeOf({ board: text, seed }: { board: string; seed?: number }): string {
  if (text === ENDLESS) return text;
  const print = fingerprint(text);
  const day = String(seed).replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  if (isDay(day)) {
    const isIt = (board: Board): boolean => fingerprint(formatBoard(board)) === print;
    if (isIt(daily(day).options.board)) return dailyMaze(day);
    if (isIt(generateBoard({ seed: seedOf(day), revision: 1 }))) return firstDailyMaze(day);
  }
  builtInIds ??= new Map(BUILT_IN_BOARDS.map(({ id }) => [fingerprint(formatBoard(resolveBoard(id))), id]));
  return builtInIds.get(print) ?? print;
}

/** The maze that a board id stood for by itself in release 1.0. Any other id's board can be changed. */
export function fixedMaze({ boardId, day }: { boardId: string; day: string | null }): string | undefined {
  if (BOARD_NAMES.includes(boardId)) return boardId;
  return boardId === DAILY && day ? firstDailyMaze(day) : undefined;
}
