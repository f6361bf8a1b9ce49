// The classroom's configuration: a list of cells, with walls between them.
import { DIRECTIONS, type Direction, type Point } from '../geometry.ts';
import { BoardError, cellOf, checkSize, contains, makeBoard, MAX_SIDE, type Board } from './board.ts';

export interface BoardConfiguration {
  name?: string;
  width: number;
  height: number;
  /** A cell that is not listed has no walls but its neighbours'. Walls are 'up', 'left', 'down', 'right'. */
  board: readonly (Point & { walls: readonly (Direction | (string & {}))[] })[];
  start: Point;
  dots: readonly Point[];
  powers?: readonly Point[];
  ghostStarts?: readonly Point[];
}

/** Makes the error for a fault. `values` are the faulty value and then what holds it, from the inside out. */
export type Blame = (cause: string, values: unknown[]) => BoardError;

type Fields = Record<string, unknown>;

const MAX_TILES = MAX_SIDE * MAX_SIDE;
/** Four, with room for repeats. */
const MAX_WALLS = 8;

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

function describe(value: unknown): string {
  if (value === undefined) return 'missing';
  if (isObject(value)) return Symbol.iterator in value ? 'a list' : 'an object';
  return typeof value === 'string' ? `"${value.slice(0, 20)}"` : `${value as number}`;
}

/** Checks untrusted data. Any iterable will do as a list. */
export function readConfiguration(data: unknown, blame: Blame): Board {
  const fail = (path: string, wanted: string, ...values: unknown[]): never => {
    throw blame(`${path} must be ${wanted}, but is ${describe(values[0])}.`, [...values, data]);
  };
  const fields = (value: unknown, path: string, wanted: string): Fields =>
    isObject(value) && !(Symbol.iterator in value) ? value : fail(path, wanted, value);
  const whole = (owner: Fields, key: string, path = ''): number =>
    Number.isInteger(owner[key])
      ? (owner[key] as number)
      : fail(path + key, 'a whole number', owner[key], owner);
  const list = (value: unknown, path: string, limit: number, owner?: unknown): unknown[] => {
    if (!isObject(value) || !(Symbol.iterator in value)) return fail(path, 'a list', value, owner);
    const items: unknown[] = [];
    for (const item of value as Iterable<unknown>) {
      if (items.push(item) > limit)
        throw blame(`${path} has more than ${limit} items.`, [value, owner, data]);
    }
    return items;
  };

  const top = fields(data, 'A configuration', 'an object');
  const size = { width: whole(top, 'width'), height: whole(top, 'height') };
  checkSize(size);
  const point = (value: unknown, path: string): Point => {
    const place = fields(value, path, 'a position with x and y');
    const [x, y] = ['x', 'y'].map((key) => whole(place, key, `${path}.`));
    if (contains(size, { x, y })) return { x, y };
    throw blame(`${path} is (${x}, ${y}), outside the ${size.width}×${size.height} board.`, [value, data]);
  };
  const points = (key: string, value: unknown): Point[] =>
    list(value, key, MAX_TILES).map((item, index) => point(item, `${key}[${index}]`));

  const walled = new Map<number, number>();
  list(top.board, 'board', MAX_TILES).forEach((item, index) => {
    const path = `board[${index}]`;
    const cell = cellOf(size, point(item, path));
    let walls = 0;
    for (const side of list((item as Fields).walls, `${path}.walls`, MAX_WALLS, item)) {
      const way = typeof side === 'string' ? DIRECTIONS.indexOf(side.trim().toLowerCase() as Direction) : -1;
      if (way < 0) fail(`A wall of ${path}`, 'up, left, down or right', side, item);
      walls |= 1 << way;
    }
    if ((walled.get(cell) ?? walls) !== walls)
      throw blame(`${path} repeats a cell with other walls.`, [item]);
    walled.set(cell, walls);
  });

  return makeBoard({
    name: typeof top.name === 'string' ? top.name : '',
    ...size,
    // With no start the board still reads, so that it can be mended in the editor.
    playerStarts: top.start === undefined || top.start === null ? [] : [point(top.start, 'start')],
    ghostStarts: points('ghostStarts', top.ghostStarts ?? []),
    dots: points('dots', top.dots),
    powers: points('powers', top.powers ?? []),
    fruitSpot: null,
    tiles: Array.from({ length: size.width * size.height }, (_, cell) => walled.get(cell) ?? 0),
  });
}

/** Throws BoardError, naming the field, if the configuration is not sound. */
export function createBoard(configuration: BoardConfiguration): Board {
  return readConfiguration(configuration, (cause) => new BoardError(cause));
}
