// Which marks are walls and which are dots. The usual reading stands, unless another would play clearly better.
import { tileOf } from '../board.ts';
import { faultsOf } from './faults.ts';
import { settleDots } from './food.ts';
import { isOnBorder, placesOf, unsettled, type Marks } from './marks.ts';
import { settleDoor, settleLastPieces, settleTileSet, settleWalls } from './walls.ts';

/** Fewer faults by less than this may be chance. */
const CLEAR_GAIN = 2;
/** Of the commonest marks, so many are tried in each other meaning. */
const MOST_TRIED = 3;

const copyOf = (marks: Marks): Marks => ({ ...marks, kinds: new Map(marks.kinds) });
const countDots = ({ cells, kinds }: Marks): number =>
  cells.filter((mark) => kinds.get(mark) === 'dot').length;

/** Within the maze, and not strewn over it as the pieces of walls are. */
function isInOnePlace(marks: Marks, mark: string): boolean {
  const places = placesOf(marks, mark);
  const spanOf = (axis: 'x' | 'y'): number => {
    const values = places.map((cell) => tileOf(marks, cell)[axis]);
    return Math.max(...values) - Math.min(...values) + 1;
  };
  return (
    places.length > 2 &&
    !places.some((cell) => isOnBorder(marks, cell)) &&
    Math.max(spanOf('x') / marks.width, spanOf('y') / marks.height) <= 2 / 3
  );
}

/** The best of a reading and what each change makes of it in turn. */
function improved(first: Marks, changes: readonly ((marks: Marks) => unknown)[]): Marks {
  let [best, least] = [first, faultsOf(first)];
  for (const change of changes) {
    if (least < CLEAR_GAIN) break;
    const other = copyOf(best);
    change(other);
    const faults = faultsOf(other);
    if (faults <= least - CLEAR_GAIN) [best, least] = [other, faults];
  }
  return best;
}

/** Goes on from the walls that are settled. */
function readingFrom(marks: Marks): Marks {
  settleDots(marks);
  settleDoor(marks);
  const unsure = unsettled(marks);
  const open = settleTileSet(marks);
  // What was taken for a wall may be the pen, or a room.
  const reopenings = unsure
    .filter((mark) => marks.kinds.has(mark) && isInOnePlace(marks, mark))
    .slice(0, MOST_TRIED)
    .map((mark) => (other: Marks) => other.kinds.delete(mark));
  const hasPieces = open && [...marks.kinds.values()].filter((kind) => kind === 'wall').length > 1;
  return improved(marks, hasPieces ? [(other) => settleLastPieces(other, open), ...reopenings] : reopenings);
}

/** `named` has the meanings that the text gives. */
export function bestReading(named: Marks): Marks {
  const byRim = copyOf(named);
  settleWalls(byRim);
  const usual = readingFrom(byRim);
  const faults = faultsOf(usual);
  // Where the border is corridor, taking it for wall breaks the maze into islands.
  if (faults <= countDots(usual) || [...named.kinds.values()].includes('wall')) return usual;
  const others = unsettled(named)
    .slice(0, MOST_TRIED)
    .map((mark) => readingFrom({ ...named, kinds: new Map(named.kinds).set(mark, 'wall') }))
    .filter((other) => countDots(other) > named.cells.length / 5 && faultsOf(other) < faults / 3);
  return others.at(0) ?? usual;
}
