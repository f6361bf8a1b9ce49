// A board in the form that is easy to change. Unlike a Board, it can tell a wall from water that is walled in.
import {
  cellOf,
  CURRENTS,
  DOOR,
  GATE,
  isSolid,
  makeBoard,
  neighbour,
  NO_UP,
  SLOW,
  SWITCH,
  tileOf,
  type Board,
  type Size,
} from '../../engine/board/board.ts';
import {
  ALL_WAYS,
  DOWN,
  has,
  LEFT,
  opposite,
  RIGHT,
  UP,
  type Point,
  type Way,
} from '../../engine/geometry.ts';

// A cell holds these, and the board's own flags. A thin wall is kept by the tile above it or to its left.
export const WALL_BELOW = 1 << DOWN;
export const WALL_ON_RIGHT = 1 << RIGHT;
export const SOLID = 1 << 16;
export const DOT = 1 << 17;
export const POWER = 1 << 18;
export const SLEEPER = 1 << 19;

export const FOOD = DOT | POWER;
export const THIN_WALLS = WALL_BELOW | WALL_ON_RIGHT;
export const CURRENT = CURRENTS.reduce((all, each) => all | each);
export const FEATURES = CURRENT | GATE | SWITCH;
const FLAGS = DOOR | SLOW | NO_UP | FEATURES;

/** Changed only while a stroke makes it. Once it is in the history, it stays as it is. */
export interface EditableBoard extends Size {
  name: string;
  scenery: number;
  stage?: Board['stage'];
  cells: Uint32Array;
  players: number[];
  ghosts: number[];
  fruit: number | null;
  fruitDrifts: boolean;
  /** The cells of each one's ends. The last may still lack its second. Replaced, never changed. */
  burrows: readonly (readonly number[])[];
}

export function copyOf(editable: EditableBoard): EditableBoard {
  const { cells, players, ghosts } = editable;
  return { ...editable, cells: cells.slice(), players: [...players], ghosts: [...ghosts] };
}

export function isSame(a: EditableBoard, b: EditableBoard): boolean {
  const rest = (editable: EditableBoard): string => JSON.stringify({ ...editable, cells: null });
  return rest(a) === rest(b) && a.cells.every((value, cell) => value === b.cells[cell]);
}

export const hasPiece = ({ players, ghosts, fruit, burrows }: EditableBoard, cell: number): boolean =>
  fruit === cell || [players, ghosts, ...burrows].some((cells) => cells.includes(cell));

/** The cell that keeps the thin wall on one side of a tile, and its bit there. */
export function wallOwner(size: Size, cell: number, way: Way): [cell: number, bit: number] {
  return way === DOWN || way === RIGHT ? [cell, 1 << way] : [neighbour(size, cell, way), 1 << opposite(way)];
}

export function hasThinWall(editable: EditableBoard, cell: number, way: Way): boolean {
  const [owner, bit] = wallOwner(editable, cell, way);
  return (editable.cells[owner] & bit) !== 0;
}

/** `water` has the cells that are not land, though they are bare and have four walls. */
export function toEditable(board: Board, water: readonly number[] = []): EditableBoard {
  const { name, scenery, stage, width, height, tiles, fruitSpot, fruitDrifts } = board;
  const cellsOf = (points: readonly Point[]): number[] => points.map((point) => cellOf(board, point));
  const cells = Uint32Array.from(tiles, (tile) => tile & FLAGS);
  const [players, ghosts] = [cellsOf(board.playerStarts), cellsOf(board.ghostStarts)];
  const fruit = fruitSpot && cellOf(board, fruitSpot);
  for (const cell of cellsOf(board.dots)) cells[cell] |= DOT;
  for (const cell of cellsOf(board.powers)) cells[cell] |= POWER;
  for (const cell of cellsOf(board.sleepers)) cells[cell] |= SLEEPER;
  const burrows = board.burrows.map(cellsOf);

  // A tile with four walls is water if something is on it.
  const taken = new Set([...players, ...ghosts, fruit, ...burrows.flat(), ...water]);
  tiles.forEach((tile, cell) => {
    if (isSolid(tile) && !cells[cell] && !taken.has(cell)) cells[cell] = SOLID;
  });
  tiles.forEach((tile, cell) => {
    for (const way of [DOWN, RIGHT]) {
      const isBank = (cells[cell] | cells[neighbour(board, cell, way)]) & SOLID;
      if (has(tile, way) && !isBank) cells[cell] |= 1 << way;
    }
  });
  return { name, scenery, stage, width, height, cells, players, ghosts, fruit, fruitDrifts, burrows };
}

/** Each tile's walls and flags, as a Board has them. */
export function tilesOf({ width, height, cells }: EditableBoard): number[] {
  const tiles: number[] = [];
  for (let y = 0, cell = 0; y < height; y++) {
    const [above, below] = [((y + height - 1) % height) * width, ((y + 1) % height) * width];
    for (let x = 0; x < width; x++, cell++) {
      let tile = cells[cell] & SOLID ? ALL_WAYS : cells[cell] & (THIN_WALLS | FLAGS);
      if (cells[above + x] & (SOLID | WALL_BELOW)) tile |= 1 << UP;
      if (cells[x ? cell - 1 : cell + width - 1] & (SOLID | WALL_ON_RIGHT)) tile |= 1 << LEFT;
      if (cells[below + x] & SOLID) tile |= WALL_BELOW;
      if (cells[x + 1 < width ? cell + 1 : cell - x] & SOLID) tile |= WALL_ON_RIGHT;
      tiles.push(tile);
    }
  }
  return tiles;
}

/** The cell of a burrow's end that waits for the other. */
export const loneBurrowEnd = ({ burrows }: EditableBoard): number | undefined =>
  burrows.find((ends) => ends.length === 1)?.[0];

export function boardOf(editable: EditableBoard): Board {
  const { name, scenery, stage, width, height, cells, players, ghosts, fruit } = editable;
  const point = (cell: number): Point => tileOf(editable, cell);
  const holding = (food: number): Point[] =>
    [...cells.keys()].filter((cell) => cells[cell] & food).map(point);
  return makeBoard({
    ...{ name, scenery, stage, width, height },
    playerStarts: players.map(point),
    ghostStarts: ghosts.map(point),
    dots: holding(DOT),
    powers: holding(POWER),
    fruitSpot: fruit === null ? null : point(fruit),
    fruitDrifts: editable.fruitDrifts,
    sleepers: holding(SLEEPER),
    burrows: editable.burrows.filter((ends) => ends.length === 2).map(([a, b]) => [point(a), point(b)]),
    tiles: tilesOf(editable),
  });
}
