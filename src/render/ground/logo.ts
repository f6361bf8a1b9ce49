// Where a site owner's logo goes on a board.
import { isSolid, type Board, type Size } from '../../engine/board/board.ts';
import type { Point } from '../../engine/geometry.ts';
import type { Context } from '../art/brush.ts';
import { drawPicture } from '../bitmap.ts';
import type { OwnPicture } from '../look.ts';
import type { Terrain } from './shore.ts';

/** In tiles. Smaller than this, a logo on an island cannot be made out on a phone. */
const LEAST_SIDE = 3;
/** In tiles: how much less than its tiles an island is drawn, across both banks. */
const BANKS = 1;
/** A logo that finds no island lies over the middle of the board, faint enough to show the ways. */
const WATERMARK = { share: 0.6, opacity: 0.3 };

interface Place extends Point {
  /** Tiles to one of the logo's pixels. */
  scale: number;
  opacity: number;
}

/** The solid block that holds the logo largest; of equals, the one nearest the middle. */
function placeOn(board: Board, logo: Size): Place {
  const { width, height, tiles } = board;
  const middle = { x: (width - 1) / 2, y: (height - 1) / 2 };
  const offCentre = ({ x, y }: Point): number => Math.hypot(x - middle.x, y - middle.y);
  const scaleIn = (across: number, down: number): number => Math.min(across / logo.width, down / logo.height);
  let best = { ...middle, scale: 0, opacity: 1 };
  // For each column, how many solid tiles end at this row.
  const depths = new Array<number>(width).fill(0);
  tiles.forEach((tile, cell) => {
    const [right, bottom] = [cell % width, Math.floor(cell / width)];
    depths[right] = isSolid(tile) ? depths[right] + 1 : 0;
    for (let left = right, down = depths[right]; down > 0; down = Math.min(down, depths[--left] ?? 0)) {
      const scale = scaleIn(right - left + 1 - BANKS, down - BANKS);
      const place = { x: (left + right) / 2, y: bottom - (down - 1) / 2, scale, opacity: 1 };
      if (scale > best.scale || (scale === best.scale && offCentre(place) < offCentre(best))) best = place;
    }
  });
  if (best.scale * Math.max(logo.width, logo.height) >= LEAST_SIDE) return best;
  return { ...middle, scale: scaleIn(width, height) * WATERMARK.share, opacity: WATERMARK.opacity };
}

/** The ground is painted in many chunks, and each would search again. */
const places = new WeakMap<OwnPicture, { board: Board; place: Place }>();

/** On a context that is in tiles. */
export function paintLogo(ctx: Context, { board }: Terrain, logo: OwnPicture): void {
  let known = places.get(logo);
  if (known?.board !== board) places.set(logo, (known = { board, place: placeOn(board, logo.bitmap) }));
  const { place } = known;
  ctx.globalAlpha = place.opacity;
  drawPicture(ctx, logo, place, place.scale);
  ctx.globalAlpha = 1;
}
