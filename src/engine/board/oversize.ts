// A quick look for a grid that is far too large, since the search for grids takes time with every tile.
import { boardError, type BoardError } from './board-error.ts';
import { MAX_SIDE } from './board.ts';
import { MIN_SIDE } from './grid.ts';
import { splitterFor } from './line-grids.ts';

/** Beside a grid with more tiles, even the largest board is passed over as a table or a sprite. */
export const HUGE_AREA = 5 * MAX_SIDE * MAX_SIDE;
const SAMPLE = { rows: 64, length: 600 };
/** More values than this in one list are more than the sixteen largest boards have. */
const LONGEST_LIST = 16 * MAX_SIDE * MAX_SIDE;

/** A blank line that is not double spacing, the end of a list of lists, a tag or a key. */
const GRID_END = /\n\n(?<=.\n.+\n\n)|[\]})][\s,]{0,80}[\]})]|<[a-z/][^<>]{2,400}>|"\w{1,40}" ?:/;
const ROW_END = /\\n|[\n[\]{}()]|(?<=[^,"']{8})["'], ?["'](?=[^,"']{8})/;

/** The neighbouring rows of about one length that take up the most text, whether they are lines, lists or strings. */
function largestBlock(parts: readonly string[]): string[] {
  let best = { rows: [] as string[], size: 0 };
  for (const part of parts) {
    if (part.length <= best.size) continue;
    let block = { rows: [] as string[], size: 0 };
    for (const piece of part.split(ROW_END)) {
      const row = piece.trim();
      if (row.length < MIN_SIDE) continue;
      const usual = block.size / block.rows.length;
      if (row.length > 2 * usual || row.length < usual / 2) block = { rows: [], size: 0 };
      block.rows.push(row);
      block.size += row.length;
      if (block.size > best.size) best = block;
    }
  }
  return best.rows;
}

const isEndlessList = (part: string): boolean => part.split(',', LONGEST_LIST + 1).length > LONGEST_LIST;

/** The error for a text that is mostly one grid with too long a side, and more tiles than `area`. */
export function oversizeIn(text: string, area: number): BoardError | undefined {
  if (text.length <= area) return undefined;
  const parts = text.split(GRID_END);
  const rows = largestBlock(parts);
  const split = splitterFor(rows.slice(0, SAMPLE.rows).map((row) => row.slice(0, SAMPLE.length)));
  if (!split) return parts.some(isEndlessList) ? boardError('too-many-tiles', { most: MAX_SIDE }) : undefined;
  const middle = rows[rows.length >> 1].replace(/^["']([^"']*)["'],?$/, '$1');
  const [width, height] = [split(middle).length, rows.length];
  return Math.max(width, height) > MAX_SIDE && width * height > area
    ? boardError('bad-size', { width, height, most: MAX_SIDE })
    : undefined;
}
