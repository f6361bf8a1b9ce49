// Tells the formats apart, and reads what is sure.
import { BoardError, boardError } from './board-error.ts';
import { MAX_SIDE, type Board, type Size } from './board.ts';
import { blameIn, neverClosed, placeAt } from './brackets.ts';
import { readConfiguration } from './configuration.ts';
import { findDrawnMaze, hasVersionLine, readDrawnMaze, type DrawnMaze } from './drawn-maze.ts';
import { checkFileSize } from './file-size.ts';
import { findGrids, linesIn } from './find-grids.ts';
import { areaOf, cellsOf, gridOf, looksLikeMaze, overlap, type Format, type Grid, type Row } from './grid.ts';
import { readJsonConfigurations } from './json.ts';
import { legendOf, ownKind, readByLegend, unknownMarks, type Legend } from './legend.ts';
import { characters } from './line-grids.ts';
import { HUGE_AREA, oversizeIn } from './oversize.ts';
import { readRacket } from './racket.ts';
import { isStageJson, readStageJson } from './stage-json.ts';

/** Constants let a small file define many large boards. */
const MAX_BOARDS = 16;

// Each is matched at the start of a line, so a title above the data is skipped.
const JSON_START = /^[ \t]*(\[\s*)?\{\s*(["/}]|\w+ *:)/m;
const RACKET_START = /^[ \t]*(\(\s*(define|make-|require|provide)|#lang |#reader)/im;
const BLOCK_COMMENT = /^[ \t]*#[|;]/m;
const CONFIGURATION = /make-configuration|\bboard"?\s*:\s*\[\s*[{\]/]/i;

/** What a text holds. */
export interface Contents {
  /** Tidied. Offsets and places are in this. */
  text: string;
  format: Format;
  /** The likeliest first. */
  grids: Grid[];
  /** One for each board, so that a broken board does not spoil the first. Each throws rather than guess. */
  readers: (() => Board)[];
}

/** A phone's keyboard joins dots and hyphens, and curls quotation marks. A name or a hint is left as it was typed. */
function untyped(line: string): string {
  if (/name"? *:|^stage:/i.test(line)) return line;
  const straight = line
    .replaceAll('…', '...')
    .replaceAll('\u00a0', ' ')
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'");
  return line.includes('#') ? straight.replaceAll('—', '--') : straight;
}

function tidied(source: unknown): string {
  if (typeof source !== 'string') throw boardError('not-text', { type: typeof source });
  checkFileSize(source.length);
  // A byte-order mark, and what is left of UTF-16 that was read as UTF-8.
  const text = source.replace(/^[\ufeff\ufffd]+|\0+/g, '').replace(/\r\r?\n|\r/g, '\n');
  if (!text.trim()) throw boardError('empty-file', {});
  if (/^#reader.{0,40}"wxme"/.test(text)) {
    throw boardError('racket-pictures', {});
  }
  return /[…\u00a0“”‘’—]/.test(text) ? text.replace(/[^\n]+/g, untyped) : text;
}

function configurationsIn(text: string): Contents {
  const [json, racket, comment] = [JSON_START, RACKET_START, BLOCK_COMMENT].map((start) =>
    text.search(start),
  );
  const found =
    racket < 0
      ? readJsonConfigurations(text, json)
      : readRacket(text, comment < 0 ? racket : Math.min(racket, comment));
  if (!found.length) throw boardError('no-configuration', {});
  if (found.length > MAX_BOARDS) throw boardError('too-many-boards', { most: MAX_BOARDS });
  const readers = found.map((data) => () => readConfiguration(data, blameIn(text)));
  return { text, format: 'configuration', grids: [], readers };
}

function orError<Result>(work: () => Result): Result | BoardError {
  try {
    return work();
  } catch (error) {
    if (error instanceof BoardError) return error;
    throw error;
  }
}

function gridOfDrawn(text: string, { rows }: DrawnMaze): Grid {
  const lines = linesIn(text);
  return gridOf(
    'characters',
    rows.map(({ text: row, number }) => ({ cells: characters(row), at: lines[number - 1].at })),
  );
}

const isMostlyWall = ({ cells }: Row): boolean =>
  cells.filter((cell) => '#%+|'.includes(cell)).length >= cells.length / 2;
const isRim = (row: Row): boolean =>
  isMostlyWall(row) && !row.cells.some((cell) => /[.\w]/.test(cell) && cell !== '_');

/** Whether the drawn maze is only a part of the grid, or a wrong way to cut it up. */
function isMisread(drawn: Grid, grid: Grid): boolean {
  if (!overlap(drawn, grid)) return areaOf(drawn) < areaOf(grid) / (looksLikeMaze(drawn) ? 5 : 1);
  if (grid.form !== 'characters') return grid.height >= drawn.height - 1;
  // Outside a whole rim, a line with few walls is a decoration.
  const [first, last] = [drawn.rows[0], drawn.rows[drawn.height - 1]];
  const above = grid.rows.findLast(({ at }) => at < first.at);
  const below = grid.rows.find(({ at }) => at > last.at);
  const isDropped = (row: Row | undefined, edge: Row): boolean =>
    row !== undefined && (isMostlyWall(row) || !isRim(edge));
  return isDropped(above, first) || isDropped(below, last);
}

/** Reads a grid that has our own marks, however it is written down. */
function readOwnMarks(text: string, grid: Grid): Board {
  const marks = [...new Set(cellsOf(grid))];
  const unknown = marks.filter((mark) => !ownKind(mark));
  if (unknown.length > 0) throw unknownMarks(text, grid, unknown);
  if (!marks.includes('#'))
    throw boardError(
      'no-wall-mark',
      { width: grid.width, height: grid.height },
      placeAt(text, grid.rows[0].at),
    );
  if (grid.leftOut.length > 0) throw boardError('not-a-row', {}, placeAt(text, grid.leftOut[0]));
  return readByLegend(text, grid, legendOf(marks, ownKind));
}

/** Whether what a known format says is wrong with a grid is more to the point than its unknown marks. */
function isFaultIn(grid: Grid, { line }: BoardError, text: string): boolean {
  if (grid.form !== 'characters') return false;
  // Few other games have these currents, and the version line is easily lost.
  const marks = new Set(grid.rows.flatMap(({ cells }) => cells.filter((cell) => !/[<>]/.test(cell))));
  const top = grid.rows[0].cells.join('');
  if (/^%+$|^\+([- ]\+)+$/.test(top)) return true;
  return (
    marks.has('#') &&
    [...marks].every((mark) => ownKind(mark)) &&
    (line ?? Infinity) >= placeAt(text, grid.rows[0].at).line &&
    !/["'`]/.test(text)
  );
}

const UNREADABLE = [
  ['\ufffd', 'not-utf-8'],
  ['\t', 'tab-in-row'],
] as const;

/** No legend can help where different marks have become one, or one stands for several tiles. */
function checkMarks(text: string, { rows }: Grid): void {
  for (const [mark, code] of UNREADABLE) {
    const row = rows.find(({ cells }) => cells.some((cell) => cell.includes(mark)));
    const at = row ? text.indexOf(mark, row.at) : -1;
    if (at >= 0) throw boardError(code, {}, placeAt(text, at));
  }
}

const isHuge = ({ code, values }: BoardError): boolean =>
  code === 'bad-size' && areaOf(values as Size) > HUGE_AREA;

export function findContents(source: unknown): Contents {
  const text = tidied(source);
  const isVersioned = hasVersionLine(text);
  // Not the tidied text, since a hint may have curly quotation marks.
  if (!isVersioned && !/^stage:/im.test(text) && isStageJson(text))
    return { text, format: 'configuration', grids: [], readers: [() => readStageJson(source as string)] };
  const isData = !isVersioned && (JSON_START.test(text) || RACKET_START.test(text));
  if (isData && CONFIGURATION.test(text)) return configurationsIn(text);
  const huge = isVersioned ? undefined : oversizeIn(text, HUGE_AREA);
  if (huge) throw huge;

  const drawn = orError(() => findDrawnMaze(text));
  const board = drawn instanceof BoardError ? drawn : orError(() => readDrawnMaze(drawn));
  if (board instanceof BoardError && isHuge(board)) throw board;
  const read = (): Board => {
    if (board instanceof BoardError) throw board;
    return board;
  };
  const drawnGrids = drawn instanceof BoardError || !drawn.rows.length ? [] : [gridOfDrawn(text, drawn)];
  if (isVersioned && board instanceof BoardError && drawnGrids.length > 0) checkMarks(text, drawnGrids[0]);
  if (isVersioned) return { text, format: 'versioned', grids: drawnGrids, readers: [read] };

  const grids = findGrids(text);
  if (
    !(drawn instanceof BoardError || board instanceof BoardError) &&
    !grids.some((grid) => isMisread(drawnGrids[0], grid))
  )
    return { text, format: drawn.format, grids: drawnGrids, readers: [read] };

  const best = grids.at(0);
  // The search passes over very long lines, and ends after very many.
  const unsearched = best && best.height <= MAX_SIDE ? undefined : oversizeIn(text, 0);
  if (unsearched) throw unsearched;
  for (const grid of best ? [best] : drawnGrids) checkMarks(text, grid);
  if (!best)
    return isData
      ? configurationsIn(text)
      : { text, format: 'other', grids: drawnGrids.filter(({ height }) => height > 1), readers: [read] };
  if (best.unclosed !== undefined) throw neverClosed(text, best.unclosed);
  const isOwnFault = board instanceof BoardError && isFaultIn(best, board, text);
  return { text, format: 'other', grids, readers: [isOwnFault ? read : () => readOwnMarks(text, best)] };
}

/** The likeliest grid. Without one, throws the reason. */
export function firstGrid({ format, grids, readers }: Contents): Grid {
  if (grids.length > 0) return grids[0];
  readers[0]();
  throw boardError(format === 'configuration' ? 'not-a-grid' : 'no-maze', {});
}

/**
 * Recognises the format from the text, and reads its first board. With a `legend`, reads `readGrid`'s grid by it;
 * without one, never guesses what a mark means. Throws BoardError, with `line` and `column` where they apply. A board
 * that reads may still be unplayable: see `checkBoard`.
 */
export function parseBoard(text: string, options?: { legend?: Legend }): Board {
  const contents = findContents(text);
  const legend = options?.legend;
  return legend ? readByLegend(contents.text, firstGrid(contents), legend) : contents.readers[0]();
}
