// What the ground of every skin has in common.
import { DOOR, type Board } from '../../engine/board/board.ts';
import { VERTICAL } from '../../engine/geometry.ts';
import type { Context } from '../art/brush.ts';
import { warmed } from '../heat.ts';
import type { Skin } from '../skins/skin.ts';
import type { Sprites } from '../sprites.ts';
import { paintBurrows, paintFeature } from './features.ts';
import { paintLogo } from './logo.ts';
import type { Area, Terrain } from './shore.ts';

/** A board as it is to be shown. */
export interface BoardStyle extends Terrain {
  skin: Skin;
}

/** The same whole number for the same pair, with no pattern to the eye. */
export function scatter(i: number, j: number): number {
  const mixed = Math.imul(i * 7919 + j * 104729 + 77, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 12;
}

/** With so much more on every side. */
export const widened = ([left, top, right, bottom]: Area, by = 1): Area => [
  left - by,
  top - by,
  right + by,
  bottom + by,
];

export function eachTile(
  { width, height }: Board,
  [left, top, right, bottom]: Area,
  visit: (x: number, y: number, cell: number) => void,
): void {
  for (let y = Math.max(top, 0); y < Math.min(bottom, height); y++) {
    for (let x = Math.max(left, 0); x < Math.min(right, width); x++) visit(x, y, y * width + x);
  }
}

/** The pen's doors in and beside an area, as path data: a bar from bank to bank, and three slats across it. */
export function traceDoors({ board, thin }: Terrain, area: Area): [bars: string, slats: string] {
  const reach = thin ? 0.5 : 0.8;
  let [bars, slats] = ['', ''];
  eachTile(board, widened(area), (x, y, cell) => {
    if (!(board.tiles[cell] & DOOR)) return;
    const isUpright = board.tiles[cell] & VERTICAL || board.tiles[cell - board.width] & DOOR;
    const line = (along: number, length: number, across: number): string =>
      isUpright
        ? `M${x - across} ${y + along}l${across * 2} ${length}`
        : `M${x + along} ${y - across}l${length} ${across * 2}`;
    bars += line(-reach, reach * 2, 0);
    for (const slat of [-1, 0, 1]) slats += line(slat / 3, 0, 0.13);
  });
  return [bars, slats];
}

/** Paints an area of the board, cut out with round corners, on an empty context that is in tiles. `heat` is from 0 to 1. */
export function paintGround(ctx: Context, style: BoardStyle, area: Area, sprites?: Sprites, heat = 0): void {
  const { board, skin, figure, margin } = style;
  const [left, top, right, bottom] = area;
  const edge = -0.5 - margin;
  ctx.save();
  ctx.beginPath();
  ctx.roundRect(edge, edge, board.width + margin * 2, board.height + margin * 2, figure * 0.6);
  ctx.clip();
  ctx.fillStyle = warmed(skin.palette.background, heat * skin.warming);
  ctx.fillRect(left - 1, top - 1, right - left + 1, bottom - top + 1);
  skin.ground(ctx, style, area, sprites, heat);
  if (skin.logo) paintLogo(ctx, style, skin.logo);
  eachTile(board, widened(area), (x, y, cell) =>
    paintFeature(ctx, skin.palette, board.tiles[cell], { x, y }),
  );
  paintBurrows(ctx, skin.palette, board);
  ctx.restore();
}
