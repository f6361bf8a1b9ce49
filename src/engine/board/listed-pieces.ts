// Starts and power pellets that data lists beside its grid, as in `"pacman": [1, 5]`.
import type { Point } from '../geometry.ts';
import { cellOf, contains } from './board.ts';
import { cellsOf, type Grid } from './grid.ts';
import { guessLegend } from './guess/guess-legend.ts';
import { kindNamed } from './guess/names.ts';
import type { Datum } from './json.ts';
import { ownKind, type TileKind } from './legend.ts';

const OWN_MARKS: Partial<Record<TileKind, string>> = { player: 'P', ghost: 'G', power: 'o', fruit: 'F' };
/** Any other word in a name makes it something else, such as `pacmanSize` or `ghost_target`. */
const PLACE_WORD = /^(man|pos|positions?|spawns?|starts?|locations?|tiles?|cells?|initial|\d+)$/i;

function kindOfList(name: string): TileKind | undefined {
  const words = name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
  return words.length > 0 && words.every((word) => PLACE_WORD.test(word) || kindNamed(word))
    ? kindNamed(name)
    : undefined;
}

/** Both ways of reading each: a bare pair may be x and y, or row and column. */
function positionsIn({ items }: Datum): [Point, Point][] {
  const field = (pattern: RegExp): number => Number(items.find(({ name }) => pattern.test(name))?.text);
  const named = { x: field(/^(x|col|column)$/i), y: field(/^(y|row)$/i) };
  if (named.x + named.y >= 0) return [[named, named]];
  if (items.length !== 2 || !items.every(({ name, text }) => !name && /^\d+$/.test(text)))
    return items
      .filter(({ name }) => !name || PLACE_WORD.test(name) || kindOfList(name))
      .flatMap(positionsIn);
  const [a, b] = items.map(({ text }) => Number(text));
  return [
    [
      { x: a, y: b },
      { x: b, y: a },
    ],
  ];
}

/**
 * The grid with a mark on each tile that its neighbours in the data name, for the kinds that it has none of. Positions
 * count only if all of them lie in the water, which also tells which way round they are.
 */
export function withListedPieces(grid: Grid, neighbours: readonly Datum[]): Grid {
  const listed = neighbours.flatMap((datum) => {
    const kind = kindOfList(datum.name);
    return kind && kind in OWN_MARKS
      ? positionsIn(datum).map((tiles) => ({ name: datum.name, kind, tiles }))
      : [];
  });
  if (!listed.length) return grid;

  const cells = cellsOf(grid);
  const legend = guessLegend(grid, { text: '', format: 'other' });
  const pieces = listed.filter(({ kind }) => !Object.values(legend).includes(kind));
  const isWater = (tile: Point): boolean =>
    contains(grid, tile) && legend[cells[cellOf(grid, tile)]] !== 'wall';
  const order = [0, 1].find((each) => pieces.every(({ tiles }) => isWater(tiles[each])));
  if (order === undefined) return grid;

  // A grid in our own marks stays sure. In any other the name is the mark, which the player can correct.
  const isOwn = Object.keys(legend).every((mark) => ownKind(mark));
  const rows = grid.rows.map(({ at }, y) => ({
    at,
    cells: cells.slice(y * grid.width, (y + 1) * grid.width),
  }));
  for (const { name, kind, tiles } of pieces)
    rows[tiles[order].y].cells[tiles[order].x] = (isOwn ? OWN_MARKS[kind] : undefined) ?? name;
  return pieces.length > 0 ? { ...grid, rows } : grid;
}
