// Grids in JSON and source code: lists of lists, lists of strings, one long list, and a Tiled map's layers.
import { BoardError, boardError } from './board-error.ts';
import { neverClosed, placeAt } from './brackets.ts';
import { cutEvery, gridOf, looksLikeMaze, MIN_SIDE, withoutFlips, type Grid, type Row } from './grid.ts';
import { readJson, type Datum } from './json.ts';
import { gridOfLines, gridsInLines, type TextLine } from './line-grids.ts';
import { withListedPieces } from './listed-pieces.ts';
import { readSourceCode } from './source-code.ts';
import { gridsOfLayers, jsonLayers, xmlLayers } from './tiled.ts';

const WIDTH_NAME = /^(?:(?:map|maze|grid|board|level|num|n)_?)?(?:w|width|cols|columns)$/i;

const isScalar = ({ kind }: Datum): boolean => kind === 'string' || kind === 'word';

/** The values of a list that holds nothing else. Racket writes `list` before them. */
function scalarsOf({ kind, items }: Datum): readonly Datum[] {
  if (kind !== 'list' || !items.every((item) => isScalar(item) && !item.name)) return [];
  return /^(list|vector)$/.test(items.at(0)?.text ?? '') ? items.slice(1) : items;
}

const rowOf = (values: readonly Datum[]): Row => ({
  cells: values.map(({ text }) => withoutFlips(text)),
  at: values[0].at,
});

function cutAtLineEnds(text: string, values: readonly Datum[]): Datum[][] {
  const rows: Datum[][] = [];
  values.forEach((value, index) => {
    if (!index || text.slice(values[index - 1].at, value.at).includes('\n')) rows.push([]);
    rows[rows.length - 1].push(value);
  });
  return rows;
}

/** Any text in brackets can be cut at its line ends, but only a grid's lines are mostly of one length. */
const isEven = ({ rows, height }: Grid): boolean =>
  height > 0 &&
  rows.filter(({ cells }) => cells.length === rows[height >> 1].cells.length).length > 0.8 * height;

/** Also of the strings that are alone in their brackets, as in `rows.add("#..#")`. */
function linesOf({ items }: Datum): TextLine[] {
  const strings = items
    .map((item) => (item.items.length === 1 ? item.items[0] : item))
    .filter(({ kind }) => kind === 'string');
  return strings.flatMap(({ text, at, name }, index) => {
    // C joins strings that follow each other, so there a name begins another maze.
    const gap = name && index > 0 && !strings[index - 1].name ? [''] : [];
    return [...gap, ...text.replace(/\n$/, '').split('\n')].map((line) => ({ text: line, at }));
  });
}

/** `width` is the nearest that is named around it, for a grid that is written as one long list. */
function gridsIn(text: string, datum: Datum, width: number): Grid[] {
  const { items } = datum;
  const rows = items.map(scalarsOf).filter(({ length }) => length > 1);
  const table = gridOf('data', rows.map(rowOf));
  if (looksLikeMaze(table)) return [table];

  const values = scalarsOf(datum);
  const flat = [cutEvery(values, width), cutAtLineEnds(text, values)]
    .map((cut) => gridOf('data', cut.map(rowOf)))
    .find((grid) => isEven(grid) && looksLikeMaze(grid));
  if (flat) return [flat];

  const lines = linesOf(datum);
  const isOnlyRows = values.length === lines.length;
  const strings = lines.length < MIN_SIDE ? [] : isOnlyRows ? gridOfLines(lines) : gridsInLines(lines);
  const named = Number(items.find(({ name }) => WIDTH_NAME.test(name))?.text ?? width);
  const grids = [
    ...strings.map((grid): Grid => ({ ...grid, form: 'data' })),
    ...items.flatMap((item) => (item.items.length > 0 ? gridsIn(text, item, named) : [])),
  ];
  // Beside several grids, there is no telling which the positions are for.
  return grids.length === 1 ? [withListedPieces(grids[0], items)] : grids;
}

/**
 * A row that has lost a bracket lies in one list with other rows: they follow it if it was never closed, and go before
 * it if it was never opened.
 */
function checkRows(text: string, { items, at }: Datum): void {
  const values = items.filter(isScalar);
  const rows = items
    .map(scalarsOf)
    .filter(({ length }) => Math.abs(length - values.length) <= values.length / 4);
  const isMixed =
    values.length >= MIN_SIDE && rows.length > 0 && values.length + rows.length === items.length;
  if (
    isMixed &&
    items.every((item) => isScalar(item) || text[item.at] === text[at]) &&
    text.slice(values[0].at, values[1].at).includes(',')
  ) {
    if (isScalar(items[0])) throw neverClosed(text, at);
    const closer = values[0].at + text.slice(values[0].at).search(/[\]})]/);
    throw boardError('unmatched-bracket', { bracket: text[closer] }, placeAt(text, closer));
  }
  for (const item of items) if (item.items.length > 0) checkRows(text, item);
}

/** Undefined unless all the text's brackets are one JSON value. */
function wholeJson(text: string): Datum | undefined {
  const start = text.search(/[[{]/);
  if (start < 0) return undefined;
  try {
    const { datum, end } = readJson(text, start);
    return /[[{]/.test(text.slice(end)) ? undefined : datum;
  } catch (error) {
    if (error instanceof BoardError) return undefined;
    throw error;
  }
}

/** `isTiled`: the grids are the layers of one map, and the text holds no other. */
export function gridsInData(text: string): { grids: Grid[]; isTiled: boolean } {
  const json = wholeJson(text);
  const layers = [...xmlLayers(text), ...(json ? jsonLayers(json) : [])];
  if (layers.length > 0) return { grids: gridsOfLayers(layers), isTiled: true };
  // Python's list of rows is JSON too, but the width of a long list may be named outside it.
  const inJson = json ? gridsIn(text, json, NaN) : [];
  if (inJson.length > 0) return { grids: inJson, isTiled: false };

  const { datum, unclosed, isBalanced } = readSourceCode(text);
  if (!isBalanced) checkRows(text, datum);
  // A round one may be only a smile in a title.
  const open = unclosed.filter((at) => text[at] !== '(');
  const grids = gridsIn(text, datum, NaN).map((grid) => ({
    ...grid,
    unclosed: open.findLast((at) => at < grid.rows[0].at),
  }));
  return { grids, isTiled: false };
}
