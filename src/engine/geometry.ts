export type Direction = 'up' | 'left' | 'down' | 'right';

/** In tiles; (0, 0) is the centre of the top-left tile. */
export interface Point {
  x: number;
  y: number;
}

/** A direction as an index into the tables below. Their order is the order that breaks ties. */
export type Way = number;
/** A set of ways, with bit `1 << way` for each. */
export type Ways = number;

export const UP = 0;
export const LEFT = 1;
export const DOWN = 2;
export const RIGHT = 3;
export const NO_WAY = -1;

export const ALL_WAYS = 0b1111;
export const VERTICAL = 0b0101;
export const HORIZONTAL = 0b1010;

export const DIRECTIONS: readonly Direction[] = ['up', 'left', 'down', 'right'];
export const DX: readonly number[] = [0, -1, 0, 1];
export const DY: readonly number[] = [-1, 0, 1, 0];

/** Each way as a vector. */
export const FACINGS: readonly Point[] = DX.map((x, way) => Object.freeze({ x, y: DY[way] }));

export const opposite = (way: Way): Way => way ^ 2;
export const isHorizontal = (way: Way): boolean => (way & 1) === 1;
export const has = (ways: Ways, way: Way): boolean => (ways & (1 << way)) !== 0;
export const without = (ways: Ways, way: Way): Ways => ways & ~(1 << way);
export const hasSeveral = (ways: Ways): boolean => (ways & (ways - 1)) !== 0;
/** The first in tie order, or NO_WAY. */
export const firstWay = (ways: Ways): Way => 31 - Math.clz32(ways & -ways);

export function directionsOf(ways: Ways): Direction[] {
  return DIRECTIONS.filter((_, way) => has(ways, way));
}

/** The way nearest to a vector. An exact diagonal counts as vertical. */
export function nearestWay(x: number, y: number): Way {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? RIGHT : LEFT;
  return y > 0 ? DOWN : UP;
}

export function squaredDistance(a: Point, b: Point): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy;
}
