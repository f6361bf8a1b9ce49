// Which marks are walls, and which is the pen's door.
import type { TileKind } from '../legend.ts';
import { around, isInRoom, isOnBorder, isTaken, placesOf, shareOf, unsettled, type Marks } from './marks.ts';
import { PLAYER_MARKS } from './starts.ts';

/** The mark that surrounds the maze, unless it is only the space outside walls that are known by name. */
export function settleWalls(marks: Marks): void {
  const { cells, kinds } = marks;
  const onBorder = (mark: string): number =>
    placesOf(marks, mark).filter((cell) => isOnBorder(marks, cell)).length;
  const named = cells.filter((mark) => kinds.get(mark) === 'wall').length;
  // Rows of floor above and below a maze, where the arcade has its score, may have more of the border than its walls.
  const weight = (mark: string): number =>
    onBorder(mark) +
    (onBorder(mark) > (marks.width + marks.height) / 2 ? placesOf(marks, mark).length / 10 : 0);
  const border = new Map(unsettled(marks).map((mark) => [mark, weight(mark)]));
  const [rim] = [...border.keys()].sort((a, b) => (border.get(b) ?? 0) - (border.get(a) ?? 0));
  if (named < cells.length / 10 && border.get(rim)) kinds.set(rim, 'wall');
  // Where walls are drawn otherwise, lines may be the ways between them.
  const hasLines = ['|', '-', '='].some(
    (mark) => onBorder(mark) > Math.max(4, Math.min(marks.width, marks.height) * 0.75),
  );
  for (const mark of unsettled(marks)) {
    const { length } = placesOf(marks, mark);
    const isLine = hasLines && (/^[+|]$/.test(mark) || (/^[-=]$/.test(mark) && length > 4));
    if (isLine || (/^[WXx|]$/.test(mark) && length > cells.length / 8)) kinds.set(mark, 'wall');
  }
}

/** A short bar across the way into a pen, which is an area without dots. */
function isDoor(marks: Marks, mark: string): boolean {
  const { cells, kinds, width } = marks;
  const bar = placesOf(marks, mark);
  const [first, last] = [bar[0], bar[bar.length - 1]];
  if (bar.length > 4) return false;
  if (mark === '-' || mark === '=') return true;
  if (last - first !== bar.length - 1 || PLAYER_MARKS.includes(mark) || isOnBorder(marks, first))
    return false;
  const kindAt = (cell: number): TileKind | undefined => kinds.get(cells[cell]);
  const isCentral = Math.abs((first % width) + (last % width) - (width - 1)) <= 2;
  const post = cells[first - 1];
  const isBetweenPosts =
    post === cells[last + 1] && placesOf(marks, post).length > 4 && (kindAt(first - 1) ?? 'wall') === 'wall';
  const isPassable = (cell: number): boolean => cells[cell] !== post && kindAt(cell) !== 'wall';
  return (
    isCentral &&
    isBetweenPosts &&
    [first - width, first + width].every(isPassable) &&
    kindAt(first + width) !== 'dot'
  );
}

export function settleDoor(marks: Marks): void {
  if (isTaken(marks, 'door')) return;
  const door = unsettled(marks).find((mark) => isDoor(marks, mark));
  if (door !== undefined) marks.kinds.set(door, 'door');
}

const MOSTLY = 0.6;

const openMarks = ({ kinds }: Marks): Set<string> =>
  new Set([...kinds].filter(([, kind]) => kind !== 'wall' && kind !== 'door').map(([mark]) => mark));

/** Of a mark's tiles beside the water, the share that would widen it. NaN where none is beside it. */
function widening(marks: Marks, open: ReadonlySet<string>, mark: string): number {
  const isOpen = (cell: number): boolean => open.has(marks.cells[cell]);
  const isOpenToo = (cell: number): boolean => isOpen(cell) || marks.cells[cell] === mark;
  const wet = placesOf(marks, mark).filter((cell) => around(marks, cell).some(isOpen));
  return shareOf(wet, (cell) => isInRoom(marks, cell, isOpenToo));
}

/** What is left of a tile set are its corners, ends and joints, but for what stands in a corridor. */
export function settleLastPieces(marks: Marks, open: ReadonlySet<string>): void {
  const { cells, kinds, places } = marks;
  const hasNumberedWalls = [...kinds].every(([mark, kind]) => kind !== 'wall' || /^\d+$/.test(mark));
  // Among numbered pieces, a letter is a start, and the lowest number is no tile.
  const isApart = (mark: string): boolean =>
    (/^[A-Z]$/.test(mark) && placesOf(marks, mark).length === 1) || (mark === '0' && !places.has('-1'));
  for (const mark of unsettled(marks).filter((each) => !(hasNumberedWalls && isApart(each)))) {
    const ways = placesOf(marks, mark).map(
      (cell) => around(marks, cell).filter((other) => open.has(cells[other])).length,
    );
    const isTunnel = placesOf(marks, mark).every((cell) => isOnBorder(marks, cell));
    const isPiece = open.has(mark)
      ? ways.every((count) => count < 2) && !isTunnel
      : ways.some((count) => count < 2) || widening(marks, open, mark) > MOSTLY;
    if (isPiece) kinds.set(mark, 'wall');
  }
}

/**
 * Where corridors are one tile wide, a mark that would widen them is a wall: so the many pieces of a tile set are
 * told from floor. Marks are tried as the water reaches them, the commonest first. Returns the marks that are
 * surely open, unless the corridors are wider.
 */
export function settleTileSet(marks: Marks): Set<string> | undefined {
  const { cells, kinds } = marks;
  const open = openMarks(marks);
  const isOpen = (cell: number): boolean => open.has(cells[cell]);
  const dots = [...cells.keys()].filter((cell) => kinds.get(cells[cell]) === 'dot');
  if (!(shareOf(dots, (cell) => isInRoom(marks, cell, isOpen)) < 0.3)) return undefined;

  const isRare = (mark: string): boolean => placesOf(marks, mark).length <= 4;
  const isWet = (cell: number): boolean => around(marks, cell).some(isOpen);
  const isEnclosed = (mark: string): boolean =>
    shareOf(placesOf(marks, mark), isWet) < 0.35 &&
    shareOf(placesOf(marks, mark), (cell) => isInRoom(marks, cell, (other) => cells[other] === mark)) > 0.6;
  const common = unsettled(marks).filter((mark) => !isRare(mark));
  // The plain corridors first, since a wall shows only against the whole of the water beside it.
  for (const mark of common) if (widening(marks, open, mark) < 0.15) open.add(mark);
  let pieces = 0;
  for (const mark of common.filter((each) => !open.has(each))) {
    if (
      widening(marks, open, mark) > MOSTLY &&
      !(isEnclosed(mark) && placesOf(marks, mark).length < dots.length / 4)
    ) {
      kinds.set(mark, 'wall');
      pieces++;
    } else if (placesOf(marks, mark).some(isWet)) open.add(mark);
  }
  if (pieces >= 3) settleLastPieces(marks, open);
  return open;
}
