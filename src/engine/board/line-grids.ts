// Grids with a row to a line, among whatever else the lines hold.
import { gridOf, isBlank, looksLikeMaze, MIN_SIDE, withoutFlips, type Grid, type Row } from './grid.ts';

/** Room for the widest board, in words. */
const LONGEST_LINE = 2000;
/** Room for the widest board with a space after each mark, twice over. */
const LONGEST_DRAWN_LINE = 600;
const SIZE_LINE = /^\s*\d+\s*[\sx×,;]\s*\d+[\s,;]*$/i;

export interface TextLine {
  text: string;
  /** Its offset in the whole text. */
  at: number;
}

/** Cuts a line into cells, or gives none where the line is not written that way. */
type Splitter = (text: string) => string[];

/** An accent or an emoji's variation belongs to the character before it. */
export const characters: Splitter = (text) =>
  /^[ -~]*$/.test(text) ? text.split('') : (text.match(/\P{M}\p{M}*/gu) ?? []);

/** Spreadsheets quote a cell, or give a whole number a point. */
const bare = (cell: string): string =>
  withoutFlips(
    cell
      .trim()
      .replace(/^"(.*)"$/, '$1')
      .replace(/^(-?\d+)\.0+$/, '$1'),
  );

const partedBy =
  (separator: string): Splitter =>
  (text) => {
    if (!text.includes(separator)) return [];
    const cells = text.split(separator).map(bare);
    return cells.slice(0, cells.findLastIndex((cell) => !isBlank(cell)) + 1);
  };

/** One space after each mark, so that a space can be a mark too. */
const spaced: Splitter = (text) => {
  const all = characters(text).slice(text.search(/\S/) % 2);
  return all.every((each, index) => index % 2 === 0 || each === ' ')
    ? all.filter((_, index) => index % 2 === 0)
    : [];
};

const words: Splitter = (text) => text.trim().split(/\s+/).map(bare);

/** Where two read the same lines, the earlier is right. */
const SPLITTERS = [partedBy('\t'), partedBy(';'), partedBy(','), spaced, words, characters];

interface SplitLine extends TextLine, Row {}

const marksIn = ({ cells }: Row): string[] => cells.filter((cell) => !isBlank(cell));
const shareKnown = (marks: readonly string[], known: ReadonlySet<string>): number =>
  marks.filter((mark) => known.has(mark)).length / marks.length;

/** A title has several letters or numbers that the maze has not, and no walls at its ends unless it has words. */
function isTitle(line: SplitLine, known: ReadonlySet<string>): boolean {
  const marks = marksIn(line);
  const foreign = new Set(marks.filter((mark) => !known.has(mark) && /[\p{L}\d]/u.test(mark)));
  if (foreign.size < 3) return false;
  const hasWords = /\s\p{L}{4}|\p{L}{4}[\s:]/u.test(line.text) && marks.every((mark) => mark.length === 1);
  const isWalled = known.has(marks[0]) && known.has(marks[marks.length - 1]);
  return hasWords || (!isWalled && shareKnown(marks, known) < 0.4 && new Set(marks).size > marks.length / 2);
}

/** Whether a line can be a row of a grid with that width and those marks. */
function fits(line: SplitLine, width: number, known: ReadonlySet<string>): boolean {
  const { length } = line.cells;
  if (length < MIN_SIDE || length > 2 * width || isTitle(line, known)) return false;
  const marks = marksIn(line);
  const share = shareKnown(marks, known);
  return length === width
    ? share > 0 || marks.length > width / 2
    : share >= 0.7 && !SIZE_LINE.test(line.text);
}

/** A slip in the first or last row may keep it from being cut into cells. `letters` are those of the other rows. */
function isSpoiltRow({ text }: TextLine, width: number, letters: ReadonlySet<string>): boolean {
  if (text.length > LONGEST_LINE || SIZE_LINE.test(text) || /^[,;]*$/.test(text)) return false;
  const marks = characters(text.replace(/\s/g, ''));
  const hasWord = /\p{L}{4}/u.test(text.replace(/(.)\1+/g, '$1'));
  return marks.length >= width - 1 && shareKnown(marks, letters) > (hasWord ? 0.8 : 0.5);
}

const isAlike = (a: Row, b: Row): boolean =>
  a.cells.filter((cell, x) => cell === b.cells[x]).length >= 0.9 * a.cells.length;

/** Whether `next` is the top of another grid: a rim like this one's, or a plain row below a rim. */
function beginsAnother(rows: readonly Row[], next: Row): boolean {
  const last = rows[rows.length - 1];
  const isBetweenRims = new Set(next.cells).size === 1 && new Set(last.cells.slice(1, -1)).size === 1;
  return rows.length >= MIN_SIDE && (isAlike(next, rows[0]) || isBetweenRims);
}

/** A tunnel's row begins with water, and has lost as much of it at its end. */
function isAboutAsWide({ cells }: Row, width: number): boolean {
  const indent = Math.max(
    cells.findIndex((cell) => !isBlank(cell)),
    0,
  );
  return [0, indent].some((lost) => Math.abs(cells.length + lost - width) <= width / 8);
}

/** Without the blank columns on its left, or a column that numbers the rows. */
function withoutMargin(rows: readonly Row[]): Row[] {
  const first = Number(rows[0].cells[0]);
  const isNumbered = rows.every(({ cells }, y) => cells[0] === `${first + y}`);
  const indents = rows
    .map(({ cells }) => cells.findIndex((cell) => !isBlank(cell)))
    .filter((indent) => indent >= 0);
  const margin = isNumbered ? 1 : indents.reduce((least, indent) => Math.min(least, indent), Infinity);
  return rows.map(({ cells, at }) => ({ cells: cells.slice(margin), at }));
}

/** The rows around two lines of one width, none of them above `top`, and the index of the line after the last. */
function growRows(
  lines: readonly SplitLine[],
  seed: number,
  top: number,
): { rows: SplitLine[]; leftOut: number[]; end: number } {
  const width = lines[seed].cells.length;
  const known = new Set([...lines[seed].cells, ...lines[seed + 1].cells]);
  const rows = [lines[seed], lines[seed + 1]];
  const leftOut: number[] = [];
  let end = seed + 2;
  for (; end < lines.length; end++) {
    const [line, next] = [lines[end], lines.at(end + 1)];
    if (!fits(line, width, known) && next?.cells.length === width && fits(next, width, known)) {
      // Either another grid begins after this line, or the line lies within this one.
      if (beginsAnother(rows, next) && lines.at(end + 2)?.cells.length === width) break;
      if (isAboutAsWide(line, width)) rows.push(line);
      else if (!isBlank(line.text)) leftOut.push(line.at);
      continue;
    }
    if (!fits(line, width, known)) break;
    rows.push(line);
    for (const cell of line.cells) known.add(cell);
  }
  let start = seed;
  for (; start > top; start--) {
    const line = lines[start - 1];
    const above = start - 1 > top ? lines[start - 2] : undefined;
    if (fits(line, width, known)) rows.unshift(line);
    else if (above?.cells.length !== width || !(shareKnown(marksIn(above), known) >= 0.9)) break;
    else if (!isBlank(line.text)) leftOut.unshift(line.at);
  }

  const letters = new Set(characters(rows.map(({ text }) => text).join('')));
  const beside = [...lines.slice(Math.max(start - 1, 0), start), ...lines.slice(end, end + 1)];
  leftOut.push(...beside.filter((line) => isSpoiltRow(line, width, letters)).map(({ at }) => at));
  return { rows, leftOut, end };
}

function gridsBy(split: Splitter, all: readonly TextLine[]): Grid[] {
  const longest = split === characters || split === spaced ? LONGEST_DRAWN_LINE : LONGEST_LINE;
  const lines = all.map(({ text, at }) => ({
    text,
    at,
    cells: text.length > longest ? [] : split(text),
  }));
  const grids: Grid[] = [];
  for (let seed = 0, top = 0; seed < lines.length - 1; seed++) {
    const [a, b] = [lines[seed], lines[seed + 1]];
    const width = a.cells.length;
    if (b.cells.length !== width || !fits(a, width, new Set(b.cells)) || !fits(b, width, new Set(a.cells)))
      continue;
    const { rows, leftOut, end } = growRows(lines, seed, top);
    grids.push(gridOf(split === characters ? 'characters' : 'tokens', withoutMargin(rows), leftOut));
    top = end;
    seed = end - 1;
  }
  return grids.filter(looksLikeMaze);
}

/** One stretch of lines may be in several of them, cut up in different ways. */
export function gridsInLines(all: readonly TextLine[]): Grid[] {
  const trimmed = all.map(({ text, at }) => ({ text: text.trimEnd(), at }));
  // A blank line between two lines that are both set apart is only double spacing.
  const isFilled = (index: number): boolean => index >= 0 && Boolean(trimmed.at(index)?.text);
  const lines = trimmed.filter(
    (_, index) =>
      isFilled(index) ||
      isFilled(index - 2) ||
      isFilled(index + 2) ||
      !isFilled(index - 1) ||
      !isFilled(index + 1),
  );
  const closedUp = lines.filter(({ text }, index) => text || lines[index - 1]?.text);
  return SPLITTERS.flatMap((split) => gridsBy(split, closedUp));
}

/** How to cut up lines that are known to be rows of one grid. */
export function splitterFor(lines: readonly string[]): Splitter | undefined {
  return SPLITTERS.find((split) => {
    const rows = lines.map((text) => ({ cells: split(text), at: 0 }));
    const isCut = split === characters || rows.every(({ cells }) => cells.length >= MIN_SIDE);
    return isCut && looksLikeMaze(gridOf('data', rows));
  });
}

/** For lines that are known to be all the rows of one grid. */
export function gridOfLines(lines: readonly TextLine[]): Grid[] {
  if (lines.some(({ text }) => text.length > LONGEST_LINE)) return [];
  const split = splitterFor(lines.map(({ text }) => text));
  if (!split) return [];
  return [
    gridOf(
      'data',
      lines.map(({ text, at }) => ({ cells: split(text), at })),
    ),
  ];
}
