// A grid of marks that was found in a text, before anything is known of their meanings.
import { checkSize, MAX_SIDE, type Size } from './board.ts';
import type { Place } from './board-error.ts';
import { placeAt } from './brackets.ts';

/** Anything smaller has no room for a way between two walls, and is more likely a list of positions. */
export const MIN_SIDE = 3;

export interface Row {
  cells: readonly string[];
  /** Its offset in the text. */
  at: number;
}

/** `versioned` is our own format with its version line, and `other` a grid in none of the known formats. */
export type Format = 'configuration' | 'versioned' | 'solid' | 'thin' | 'lay' | 'other';

export interface Grid extends Size {
  /** Lines of characters, lines of parted tokens, or lists in JSON, XML or source code. */
  form: 'characters' | 'tokens' | 'data';
  /** They may differ in length. */
  rows: readonly Row[];
  /** The offsets of lines in or beside it that may have been meant as rows. */
  leftOut: readonly number[];
  /** The offset of a bracket around it that is never closed. */
  unclosed?: number;
}

export const isBlank = (mark: string): boolean => !mark.trim();

/** Tiled keeps how a tile is turned in the top four bits of its number, which its CSV export writes with a sign. */
export function withoutFlips(mark: string): string {
  if (mark.length < 9 || !/^-?\d{9,10}$/.test(mark)) return mark;
  const id = Number(mark) & 0x0fffffff;
  return id <= 0xfffff ? `${id}` : mark;
}

export function cutEvery<Item>(items: readonly Item[], width: number): Item[][] {
  if (!(width >= MIN_SIDE) || items.length % width) return [];
  return Array.from({ length: items.length / width }, (_, y) => items.slice(y * width, (y + 1) * width));
}

export function gridOf(form: Grid['form'], rows: readonly Row[], leftOut: readonly number[] = []): Grid {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  return { form, rows, leftOut, width, height: rows.length };
}

/** Row by row, with short rows filled with spaces. Throws if it is too large for a board. */
export function cellsOf(grid: Grid): string[] {
  checkSize(grid);
  return grid.rows.flatMap(({ cells }) => Array.from({ length: grid.width }, (_, x) => cells[x] ?? ' '));
}

const repeatsAcross = (cells: readonly string[]): boolean =>
  cells.filter((mark, x) => !isBlank(mark) && mark === cells[x - 1]).length >= cells.length / 2;

/** Lines of code that are alike repeat their marks too. A tile set's letters may spell words, but within a rim. */
function isWriting(rows: readonly (readonly string[])[]): boolean {
  const hasWord = (cells: readonly string[]): boolean =>
    cells.every((cell) => cell.length === 1)
      ? /(?<![a-z])(?![a-z]*([a-z])\1\1)(?=[a-z]*[aeiu])[a-z]{3,}[^\w\s]? /i.test(cells.join(''))
      : cells.some((cell) => /^[[({]+[a-z]|[a-z][[(]/i.test(cell));
  return (
    rows.filter(hasWord).length > 0.6 * rows.length && ![rows[0], rows[rows.length - 1]].every(repeatsAcross)
  );
}

/** Walls and corridors repeat their marks both across and down, which prose, code and tables do not. */
export function looksLikeMaze({ rows, width, height }: Grid): boolean {
  if (Math.min(width, height) < MIN_SIDE) return false;
  const sample = rows.slice(0, MAX_SIDE).map(({ cells }) => cells.slice(0, MAX_SIDE));
  let [marks, across, down] = [0, 0, 0];
  sample.forEach((cells, y) => {
    cells.forEach((mark, x) => {
      if (isBlank(mark)) return;
      marks++;
      if (mark === cells[x - 1]) across++;
      if (y && mark === sample[y - 1][x]) down++;
    });
  });
  return Math.min(across, down) > marks / 6 && !isWriting(sample);
}

/** Where a mark first stands in the text. */
export function placeOfMark(text: string, { rows }: Grid, mark: string): Place {
  const row = rows.find(({ cells }) => cells.includes(mark)) ?? rows[0];
  const before = row.cells.slice(0, row.cells.indexOf(mark));
  const after = (from: number, cell: string): number =>
    Math.max(from, text.indexOf(cell, from)) + cell.length;
  return placeAt(
    text,
    after(before.filter((cell) => !isBlank(cell)).reduce(after, row.at), mark) - mark.length,
  );
}

export const overlap = (a: Grid, b: Grid): boolean =>
  a.rows[0].at <= b.rows[b.height - 1].at && b.rows[0].at <= a.rows[a.height - 1].at;

export const areaOf = ({ width, height }: Size): number => width * height;
