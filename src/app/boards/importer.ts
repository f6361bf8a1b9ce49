// Brings boards in from files, text and addresses.
import { BoardError } from '../../engine/board/board-error.ts';
import type { Board } from '../../engine/board/board.ts';
import { placeAt } from '../../engine/board/brackets.ts';
import { checkBoard } from '../../engine/board/check.ts';
import { guessLegend } from '../../engine/board/guess/guess-legend.ts';
import { cellsOf } from '../../engine/board/grid.ts';
import { ownKind } from '../../engine/board/legend.ts';
import { checkFileSize } from '../../engine/board/file-size.ts';
import { findContents, type Contents } from '../../engine/board/parse.ts';
import { readFragment } from '../../storage/links.ts';
import type { Store } from '../../storage/store.ts';
import { named } from '../load-board.ts';
import { errorIn, keepBoard, sharedBoard } from './board-actions.ts';
import { problemOf, type Problem } from './problems.ts';
import { linkIn, nameOf, textOf, type Source } from './sources.ts';
import { lineWarning, textWarnings } from './text-warnings.ts';
import { nextTask } from './thumbnail.ts';

export interface ImportResult {
  name: string;
  problems: Problem[];
  /** What was read, for showing a line of it. */
  text?: string;
  /** There where the player must say what the marks mean. */
  unsure?: Contents;
  /** Missing if it could not be read for sure. */
  board?: Board;
  /** Missing if it was not stored. */
  id?: string;
}

const ABOUT_MARKS: readonly BoardError['code'][] = [
  'unknown-mark',
  'unknown-marks',
  'no-wall-mark',
  'not-a-row',
  'several-fruit-spots',
];

const withoutExtension = (name: string): string => name.replace(/(?<=.)\.\w{1,8}$/, '');

/**
 * Whether a text that reads may yet mean something else: it has several mazes, uses our marks in another way, or is
 * from a program that places the start or the pearls itself.
 */
function isDoubtful({ text, format, grids }: Contents, board: Board): boolean {
  if (format !== 'solid' && format !== 'other') return false;
  const guess = Object.entries(guessLegend(grids[0], { text, format }));
  return (
    grids.length > 1 ||
    guess.some(([mark, kind]) => kind !== ownKind(mark)) ||
    checkBoard(board).some(
      ({ code, severity }) => code === 'crowded-pen' || (format === 'other' && severity === 'error'),
    )
  );
}

/** Whether saying what the marks mean is a way round the error. */
function needsLegend({ format, grids }: Contents, error: unknown): boolean {
  if (format !== 'other' || !grids.length) return false;
  // Too large a grid is an error of its own.
  cellsOf(grids[0]);
  if (grids.length > 1) return true;
  if (!(error instanceof BoardError)) return false;
  // Thin walls are not tiles, so no legend can read them.
  const isThin = grids[0].rows[0].cells[0] === '+';
  return ABOUT_MARKS.includes(error.code) || (error.code === 'misplaced-mark' && !isThin);
}

function severalMazes({ text, grids }: Contents): Problem[] {
  if (grids.length < 2) return [];
  const starts = grids.map(({ rows }) => rows[0].at).sort((a, b) => a - b);
  const values = { line: placeAt(text, starts[1]).line, count: grids.length };
  return [lineWarning({ code: 'several-mazes', values })];
}

function resultsIn(text: string, title: string): ImportResult[] {
  const contents = findContents(text);
  const bare = withoutExtension(title);
  let boards: Board[];
  try {
    boards = contents.readers.map((read) => read());
  } catch (error) {
    if (!needsLegend(contents, error)) throw error;
    return [{ name: bare, text, unsure: contents, problems: [problemOf(error)] }];
  }
  return boards.map((found, index) => {
    const name = found.name || bare + (boards.length > 1 ? ` ${index + 1}` : '');
    const board = named(found, name);
    const problems = [
      ...textWarnings(contents, contents.grids.at(0), found),
      ...checkBoard(board),
      ...severalMazes(contents),
    ];
    return isDoubtful(contents, board)
      ? { name, text, unsure: contents, problems }
      : { name, text, board, problems };
  });
}

/** Reads, and stores nothing. */
export async function resultsFrom(source: Source): Promise<ImportResult[]> {
  const title = nameOf(source);
  let text: string | undefined;
  try {
    text = await textOf(source);
    checkFileSize(text.length);
    const shared = await readFragment(linkIn(text));
    if (!shared) return resultsIn(text, title);
    if (shared.kind === 'replay')
      return [{ name: title, problems: [{ severity: 'error', code: 'replay-link', values: {} }] }];
    const board = sharedBoard(shared);
    return [{ name: board.name, board, problems: checkBoard(board) }];
  } catch (error) {
    return [{ name: title, text, problems: [problemOf(error)] }];
  }
}

/** A lone board that cannot be played is not stored: it is for the editor, unless a line may be to blame. */
export const isForEditor = ({ board, id, problems }: ImportResult): boolean =>
  board !== undefined && !id && problems.every(({ line }) => !line);

/** Stores every board that reads for sure, and reports on each board and each other source. */
export async function importBoards(store: Store, sources: readonly Source[]): Promise<ImportResult[]> {
  const results: ImportResult[] = [];
  for (const source of sources) {
    results.push(...(await resultsFrom(source)));
    await nextTask();
  }
  for (const result of results) {
    const { board } = result;
    if (board && (results.length > 1 || !errorIn(board))) result.id = (await keepBoard(store, board)).id;
  }
  return results;
}
