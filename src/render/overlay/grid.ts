// A grid with coordinates, for checking positions by hand. (0, 0) is the top-left tile.
import type { Game } from '../../engine/api.ts';
import type { Point } from '../../engine/geometry.ts';
import { isActive } from '../../engine/world.ts';
import { paintPath, type Context } from '../art/brush.ts';
import { SEAT_COLOURS } from '../look.ts';
import type { Palette } from '../skins/skin.ts';
import type { Marker } from './marker.ts';

const LINE_OPACITY = 0.3;
/** Every so many tiles are numbered: the first of these that leaves each number room. */
const STRIDES = [1, 2, 5, 10, 20];
/** In ems. */
const NUMBER_WIDTH = 1.45;

export const coordinatesOf = ({ x, y }: Point): string => `(${x}, ${y})`;

export function drawGrid(ctx: Context, { board, state }: Game, palette: Palette, marker: Marker): void {
  const { width, height } = board;
  const { em, write } = marker;
  const columns = Array.from({ length: width + 1 }, (_, x) => `M${x - 0.5} -0.5v${height}`);
  const rows = Array.from({ length: height + 1 }, (_, y) => `M-0.5 ${y - 0.5}h${width}`);
  ctx.globalAlpha = LINE_OPACITY;
  paintPath(ctx, palette.dot, new Path2D([...columns, ...rows].join('')), em / 12);
  ctx.globalAlpha = 1;

  const stride = STRIDES.find((tiles) => tiles >= em * NUMBER_WIDTH) ?? width;
  // Asked for beyond the edge, a number is put just inside it.
  write(palette.dot, '0', -1, -1);
  for (let x = stride; x < width; x += stride) write(palette.dot, `${x}`, x, -1);
  for (let y = stride; y < height; y += stride) write(palette.dot, `${y}`, -1, y);

  state.players.forEach((player, index) => {
    const colour = palette[SEAT_COLOURS[index]];
    const aside = 0.5 + em;
    if (isActive(player))
      [aside, -aside].some((dy) => write(colour, coordinatesOf(player.tile), player.x, player.y + dy));
  });
}
