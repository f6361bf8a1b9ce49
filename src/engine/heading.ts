// A heading as one small whole number, so that it is the same everywhere and cheap to record.
import type { Heading } from './api.ts';
import { show } from './errors.ts';
import { DIRECTIONS, DX, DY, isHorizontal, nearestWay, type Point } from './geometry.ts';

/** Codes 0 to 3 are the Ways. Those above NO_HEADING are a Way and a lean to one side of it. */
export const NO_HEADING = 4;
const FULL_LEAN = 256;
const LEANS = 2 * FULL_LEAN + 1;
export const LAST_HEADING = NO_HEADING + 4 * LEANS;

/** With `exact` false, a vector is taken as its nearest direction. */
export function encodeHeading(heading: Heading, exact: boolean): number {
  if (heading === null) return NO_HEADING;
  if (typeof heading === 'string' && DIRECTIONS.includes(heading)) return DIRECTIONS.indexOf(heading);
  const { x, y } = Object(heading) as Point;
  if (!Number.isFinite(x) || !Number.isFinite(y)) {
    throw new RangeError(
      `heading is ${show(heading)}; it must be ${DIRECTIONS.join(', ')}, a point or null.`,
    );
  }
  if (x === 0 && y === 0) return NO_HEADING;
  const way = nearestWay(x, y);
  const lean = exact ? Math.round(FULL_LEAN * (isHorizontal(way) ? y / Math.abs(x) : x / Math.abs(y))) : 0;
  return lean === 0 ? way : NO_HEADING + 1 + way * LEANS + lean + FULL_LEAN;
}

/** A vector in whole numbers, of no set length. */
export function decodeHeading(code: number): Point {
  if (code === NO_HEADING) return { x: 0, y: 0 };
  if (code < NO_HEADING) return { x: DX[code], y: DY[code] };
  const way = Math.floor((code - NO_HEADING - 1) / LEANS);
  const lean = ((code - NO_HEADING - 1) % LEANS) - FULL_LEAN;
  return isHorizontal(way) ? { x: DX[way] * FULL_LEAN, y: lean } : { x: lean, y: DY[way] * FULL_LEAN };
}

/** The heading that has this code. */
export const headingOf = (code: number): Heading =>
  code === NO_HEADING ? null : (DIRECTIONS.at(code) ?? decodeHeading(code));
