// Guesses what the marks of a grid mean, from their usual meanings and from where they stand.
import { tileOf } from '../board.ts';
import { isBlank, type Format, type Grid } from '../grid.ts';
import { legendOf, ownKind, type Legend, type TileKind } from '../legend.ts';
import { settleJunctions, settlePowers } from './food.ts';
import { isTaken, marksOf, placesOf, type Marks } from './marks.ts';
import { keyIn, kindNamed } from './names.ts';
import { bestReading } from './readings.ts';
import { settleStarts } from './starts.ts';

type Key = ReadonlyMap<string, TileKind>;

/** To some authors a pill or a pellet is a dot, and to others one of the few that give power. */
const MOST_POWERS = 8;

function guessForeign(named: Marks, key: Key): Legend {
  for (const mark of named.places.keys()) {
    const kind = key.get(mark) ?? kindNamed(mark);
    if (kind) named.kinds.set(mark, kind);
  }
  const pills = [...key.keys()].filter(
    (mark) => key.get(mark) === 'dot' && placesOf(named, mark).length <= MOST_POWERS,
  );
  if (!isTaken(named, 'power')) for (const mark of pills) named.kinds.set(mark, 'power');
  const marks = bestReading(named);
  const { kinds } = marks;
  if (!isTaken(marks, 'dot')) for (const mark of pills) kinds.set(mark, 'dot');
  settleJunctions(marks);
  settlePowers(marks);
  settleStarts(marks);
  return legendOf(marks.cells, (mark) => kinds.get(mark) ?? (mark === '~' ? 'slow' : 'floor'));
}

/** Our own meanings, except that where there is no o, P in every quarter of the maze is the power pellet. */
function guessOwn(marks: Marks): Legend {
  const { cells, width, height } = marks;
  const starts = [...cells.keys()].filter((cell) => ownKind(cells[cell]) === 'player');
  const quarters = starts
    .map((cell) => tileOf(marks, cell))
    .map(({ x, y }) => Number(2 * x >= width) + 2 * Number(2 * y >= height));
  const isSwapped = new Set(quarters).size === 4 && !cells.some((mark) => ownKind(mark) === 'power');
  return legendOf(cells, (mark) => (isSwapped && ownKind(mark) === 'player' ? 'power' : ownKind(mark)));
}

/** Berkeley's rules: with no P, the digits are two teams. */
function layKind(mark: string, hasPlayer: boolean): TileKind {
  if (/^[1-4]$/.test(mark)) return hasPlayer || Number(mark) % 2 === 0 ? 'ghost' : 'player';
  return mark === '%' ? 'wall' : ((/^[.opg]$/i.test(mark) ? ownKind(mark) : undefined) ?? 'floor');
}

/** Every mark of the grid is in it. */
export function guessLegend(grid: Grid, { text, format }: { text: string; format: Format }): Legend {
  const marks = marksOf(grid);
  const { cells, places } = marks;
  if (format === 'lay') return legendOf(cells, (mark) => layKind(mark, places.has('P') || places.has('p')));
  if (format === 'versioned' && cells[0] !== '+')
    return legendOf(cells, (mark) => ownKind(mark, 2) ?? 'floor');
  const commonest = [...places.keys()].find((mark) => mark !== '#' && !isBlank(mark) && mark !== '_');
  // Where o or P is everywhere, it is the dot.
  const isSwamped =
    commonest !== undefined && /^[op]$/i.test(commonest) && placesOf(marks, commonest).length > 12;
  const hasOtherRim = /^[-a-z]$/i.test(cells[0]) && placesOf(marks, cells[0]).length > 4;
  const hasOwnWalls = places.has('#') || (format === 'solid' && !hasOtherRim);
  const isOwn = hasOwnWalls && !isSwamped && [...places.keys()].every((mark) => ownKind(mark));
  const key = keyIn(text, places);
  const isAgreed = [...key].every(([mark, kind]) => kind === ownKind(mark));
  return isOwn && isAgreed ? guessOwn(marks) : guessForeign(marks, key);
}
