import { wholeNumber } from '../errors.ts';
import {
  ALL_WAYS,
  DX,
  DY,
  firstWay,
  has,
  isHorizontal,
  opposite,
  type Point,
  type Way,
} from '../geometry.ts';
import type { BoardStage } from '../journey/stage-file.ts';
import { boardError } from './board-error.ts';

/** The longest side of a board, in tiles. */
export const MAX_SIDE = 128;

// A tile's low four bits are its walls, one for each Way. These flags lie above them.
/** Only ghosts cross this tile. It and what lies behind it are the pen. */
export const DOOR = 16;
/** Part of a tunnel that slows ghosts, under rules that have one. */
export const SLOW = 32;
/** Hunting ghosts may not turn up from this tile, under rules that have the ban. */
export const NO_UP = 64;
/** A current, for each Way that it can flow. A tile has at most one. */
export const CURRENTS: readonly number[] = [128, 256, 512, 1024];
/** Gates as a level begins. Swimming over any switch shuts the open ones and opens the shut. */
export const SHUT_GATE = 2048;
export const OPEN_GATE = 4096;
export const SWITCH = 8192;

export const GATE = SHUT_GATE | OPEN_GATE;
/** NO_WAY for a tile without a current. */
export const flowOf = (tile: number): Way => firstWay((tile / CURRENTS[0]) & ALL_WAYS);

export const MAX_SLEEPERS = 64;
export const MAX_BURROWS = 9;

/** As board text names them. `Board.scenery` is a place in this list, which is in the order of the Journey's ponds. */
export const SCENERY_NAMES: readonly string[] = ['lily', 'heather', 'winter', 'lagoon', 'moonlit'];

/** Read-only, and made only by the engine's functions. */
export interface Board {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly playerStarts: readonly Point[];
  readonly ghostStarts: readonly Point[];
  readonly dots: readonly Point[];
  readonly powers: readonly Point[];
  /** Where fruit appears; null means on the first player's start. */
  readonly fruitSpot: Point | null;
  /** Whether fruit wanders off from there. */
  readonly fruitDrifts: boolean;
  /** Where ghosts lie asleep until a player passes. */
  readonly sleepers: readonly Point[];
  /** Pairs of tiles. Whoever swims into one comes out of the other. */
  readonly burrows: readonly (readonly [Point, Point])[];
  /** The scenery of its first level, from 0 to 4. It has no effect on play. */
  readonly scenery: number;
  /** What makes it a stage, in the app. A game on the board alone ignores it. */
  readonly stage?: BoardStage;
  /** Walls and flags of each tile, row by row. Not part of the stable interface: use `exits`. */
  readonly tiles: readonly number[];
}

type Feature = 'fruitDrifts' | 'sleepers' | 'burrows' | 'scenery';
export type BoardDraft = Omit<Board, Feature> & Partial<Pick<Board, Feature>>;

export type Size = Pick<Board, 'width' | 'height'>;

/** A cell is a tile's index in row order. */
export const cellOf = ({ width }: Size, { x, y }: Point): number => y * width + x;
export const tileOf = ({ width }: Size, cell: number): Point => ({
  x: cell % width,
  y: Math.floor(cell / width),
});
export const isSolid = (tile: number): boolean => (tile & ALL_WAYS) === ALL_WAYS;

export function contains({ width, height }: Size, { x, y }: Point): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < width && y < height;
}

/** The cell one step away, wrapping at the edges and ignoring walls. */
export function neighbour({ width, height }: Size, cell: number, way: Way): number {
  const x = ((cell % width) + DX[way] + width) % width;
  const y = (Math.floor(cell / width) + DY[way] + height) % height;
  return y * width + x;
}

export function checkSize({ width, height }: Size): void {
  if ([width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE)) return;
  throw boardError('bad-size', { width, height, most: MAX_SIDE });
}

const made = new WeakSet<object>();

export const isBoard = (value: unknown): value is Board => made.has(value as object);

/** A wall on either side of an edge is a wall on both, and nothing wraps onto itself. */
function joinWalls(draft: BoardDraft): number[] {
  return draft.tiles.map((tile, cell) => {
    // Of several features on one tile, the first counts.
    const features = tile & -CURRENTS[0];
    let joined = tile - features + (features & -features);
    for (let way = 0; way < 4; way++) {
      const side = isHorizontal(way) ? draft.width : draft.height;
      if (side === 1 || has(draft.tiles[neighbour(draft, cell, way)], opposite(way))) joined |= 1 << way;
    }
    return joined;
  });
}

/** The one maker of boards. It puts a draft into normal form, so that equal boards compare equal. */
export function makeBoard(draft: BoardDraft): Board {
  checkSize(draft);
  const { name, width, height, fruitDrifts = false, sleepers = [], burrows = [], scenery = 0 } = draft;
  const point = ({ x, y }: Point): Point => {
    if (contains(draft, { x, y })) return Object.freeze({ x: x + 0, y: y + 0 });
    throw boardError('tile-outside', { x, y, width, height });
  };
  const cells = (points: readonly Point[]): Set<number> =>
    new Set(points.map((p) => cellOf(draft, point(p))));
  const inRowOrder = (list: Iterable<number>): readonly Point[] =>
    Object.freeze([...list].sort((a, b) => a - b).map((cell) => point(tileOf(draft, cell))));

  const powers = cells(draft.powers);
  const ends = cells(burrows.flat());
  if (ends.size !== 2 * burrows.length) throw boardError('burrows-overlap', {});
  if (burrows.length > MAX_BURROWS) throw boardError('too-many-burrows', { most: MAX_BURROWS });
  if (sleepers.length > MAX_SLEEPERS) throw boardError('too-many-sleepers', { most: MAX_SLEEPERS });
  const board = Object.freeze({
    name,
    width,
    height,
    playerStarts: Object.freeze(draft.playerStarts.map(point)),
    ghostStarts: Object.freeze(draft.ghostStarts.map(point)),
    dots: inRowOrder([...cells(draft.dots)].filter((cell) => !powers.has(cell))),
    powers: inRowOrder(powers),
    fruitSpot: draft.fruitSpot && point(draft.fruitSpot),
    fruitDrifts: fruitDrifts && draft.fruitSpot !== null,
    sleepers: inRowOrder(cells(sleepers)),
    burrows: Object.freeze(burrows.map((pair) => inRowOrder(cells(pair)) as readonly [Point, Point])),
    scenery: wholeNumber('scenery', scenery, 0, SCENERY_NAMES.length - 1),
    ...(draft.stage && { stage: draft.stage }),
    tiles: Object.freeze(joinWalls(draft)),
  });
  made.add(board);
  return board;
}
