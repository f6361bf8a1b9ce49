// Finds the board behind an id: a built-in one, 'endless', 'daily' or 'own:<uuid>'.
import { makeBoard, type Board } from '../engine/board/board.ts';
import { BUILT_IN_BOARDS } from '../engine/board/catalog.ts';
import { classicBoard } from '../engine/board/classic.ts';
import { readBoardText } from '../engine/board/text.ts';
import type { Store } from '../storage/store.ts';

export interface OpenedBoard {
  name: string;
  /** For 'endless', a sample of its kind. */
  board: Board;
  /** Set for the Daily, which fixes the seed as well. */
  daily?: { day: string; seed: number };
}

/** Everyone's Daily must be the same, whichever release they run. */
const DAILY_REVISION = 1;

/** The player's own date, as YYYY-MM-DD. */
export function today(now = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

async function generated(seed: number): Promise<Board> {
  const { generateBoard } = await import('../engine/board/generate.ts');
  return generateBoard({ seed, revision: DAILY_REVISION });
}

async function builtIn(id: string, name: string): Promise<Board> {
  if (id === 'classic') return classicBoard();
  const response = await fetch(`boards/${id}.txt`).catch(() => null);
  if (!response?.ok) throw new Error(`${name} could not be loaded. Go online and try again.`);
  return readBoardText(await response.text());
}

/** Rejects with a message for the player. */
export async function openBoard(store: Store, id: string): Promise<OpenedBoard> {
  if (id === 'endless') return { name: 'Endless', board: await generated(1) };
  if (id === 'daily') {
    const day = today();
    const seed = Number(day.replaceAll('-', ''));
    return { name: 'Daily', board: await generated(seed), daily: { day, seed } };
  }
  const known = BUILT_IN_BOARDS.find((board) => board.id === id);
  if (known) return { name: known.name, board: await builtIn(id, known.name) };

  const { getBoard } = await import('../storage/boards.ts');
  const own = await getBoard(store, id);
  if (!own) throw new Error('The chosen board is no longer here. Choose another.');
  return { name: own.name, board: makeBoard({ ...readBoardText(own.text), name: own.name }) };
}
