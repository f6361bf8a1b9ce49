// Which part of a board is on screen, and how large. Lengths are in device pixels unless they say otherwise.
import type { Size } from '../engine/board/board.ts';
import type { Point } from '../engine/geometry.ts';
import { clamp, type Area, type Terrain } from './ground/shore.ts';

export interface ViewportSize {
  width: number;
  height: number;
  dpr: number;
  /** Whether a board is shrunk to fit, however large, instead of followed. */
  showsWhole?: boolean;
}

/** One axis of a view. */
interface Span {
  /** The board's length, with its margins. */
  whole: number;
  shown: number;
  /** The canvas's length: what is shown, and some to spare if the view can move. */
  painted: number;
}

export interface View {
  /** A whole number, so that every pearl is equally sharp. */
  tile: number;
  /** From the start of the margin to the start of the first tile. */
  inset: number;
  x: Span;
  y: Span;
}

// In CSS pixels.
const SMALLEST_TILE = 10;
const LARGEST_TILE = 96;
const FOLLOWED_FIGURE = 23;
/** A followed board's tiles grow up to this, to fill the height. */
const LARGEST_FOLLOWED_TILE = 20;

/** In tiles. Boards up to this size are always shown whole. */
const SMALL_SIDE = 36;
/** How many tiles a following view moves before the canvas is filled again from the ground. */
const STRIDE = 4;

/** The height in CSS pixels that a board could fill if it had to scroll; 0 for one that is always shown whole. */
export const followedHeight = ({ width, height }: Size): number =>
  Math.max(width, height) > SMALL_SIDE ? (height + 0.5) * LARGEST_FOLLOWED_TILE : 0;

/** The smallest area that holds all the points. */
export function boundsOf(points: Point[]): Area {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/** The tile's size to show. It shrinks in steps from `current` to keep all the players in sight, and grows back. */
export function tileSize(
  viewport: ViewportSize,
  terrain: Terrain,
  players: Point[],
  current: number,
): number {
  const { board, margin, figure } = terrain;
  const fitting = (across: number, down: number): number =>
    Math.min(viewport.width / across, viewport.height / down);
  const fit = fitting(board.width + margin * 2, board.height + margin * 2);
  const whole = Math.floor(clamp(fit, 1, LARGEST_TILE * viewport.dpr));
  if (
    viewport.showsWhole ||
    fit >= SMALLEST_TILE * viewport.dpr ||
    Math.max(board.width, board.height) <= SMALL_SIDE
  )
    return whole;

  const [least, largest] = [FOLLOWED_FIGURE / figure, LARGEST_FOLLOWED_TILE].map((size) =>
    Math.round(size * viewport.dpr),
  );
  const near = Math.min(Math.max(Math.floor(viewport.height / (board.height + margin * 2)), least), largest);
  if (players.length < 2) return near;
  const [left, top, right, bottom] = boundsOf(players);
  const most = fitting(right - left + 6, bottom - top + 6);
  return clamp(current <= most && current > most * 0.55 ? current : Math.floor(most * 0.75), whole, near);
}

export function viewOf(viewport: ViewportSize, { board, margin }: Terrain, tile: number): View {
  const inset = Math.floor(margin * tile);
  const span = (tiles: number, available: number): Span => {
    const whole = tiles * tile + inset * 2;
    const shown = Math.min(whole, available);
    return { whole, shown, painted: Math.min(whole, shown + STRIDE * tile) };
  };
  return { tile, inset, x: span(board.width, viewport.width), y: span(board.height, viewport.height) };
}

/** Where along the board the shown part and the painted part begin, to have a place (in tiles) in the middle. */
export function aim({ tile, inset }: View, span: Span, place: number): [shown: number, painted: number] {
  const shown = Math.round(clamp(inset + (place + 0.5) * tile - span.shown / 2, 0, span.whole - span.shown));
  return [shown, span.painted < span.whole ? shown - (shown % (STRIDE * tile)) : 0];
}
