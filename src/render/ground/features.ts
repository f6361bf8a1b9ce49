// Currents, burrows, switches and gateposts, which lie on the water and look alike in every skin.
import { flowOf, GATE, SHUT_GATE, SWITCH, tileOf, type Board } from '../../engine/board/board.ts';
import { DOWN, NO_WAY, VERTICAL, type Point, type Way } from '../../engine/geometry.ts';
import { oval, paint, paintAround, SHADE, TURN, type Context } from '../art/brush.ts';
import type { ColourName } from '../look.ts';
import type { Palette } from '../skins/skin.ts';
import type { Sprite } from '../sprites.ts';

/** One for each burrow. Each also has its own number of pips, for those who cannot tell the colours apart. */
const BURROW_COLOURS: readonly ColourName[] = [
  'mope',
  'whirl',
  'player',
  'dart',
  'frightened',
  'power',
  'player-2',
  'snap',
  'dot',
];

/** Whether a gate's bar stands up the page, across a way that runs left and right. */
const isUpright = (tile: number): boolean => (tile & VERTICAL) === VERTICAL;

function current(ctx: Context, palette: Palette, way: Way): void {
  ctx.rotate(((DOWN - way) * TURN) / 4);
  ctx.globalAlpha = 0.16;
  paint(ctx, [palette.foam, 'M-42-50h84V50h-84z']);
  ctx.globalAlpha = 0.75;
  paint(ctx, [palette.foam, 'M-22-12L0 12l22-24', 10]);
}

function burrow(ctx: Context, palette: Palette, index: number): void {
  const colour = palette[BURROW_COLOURS[index]];
  paint(ctx, ['#000', oval(0, 0, 46)], [colour, oval(0, 0, 48), 13], [palette.ink, oval(0, 0, 38), 5]);
  paintAround(ctx, index + 1, [colour, oval(0, index ? -17 : 0, index > 4 ? 5 : 8)]);
}

/** A switch has the colour of the gates that it moves. */
function wheel(ctx: Context, palette: Palette): void {
  paint(ctx, [palette.ink, oval(0, 0, 50)], [palette.power, oval(0, 0, 32), 9]);
  paintAround(ctx, 6, [palette.power, 'M0 0V-45', 8]);
}

/** Goes from a context that is in tiles to the units of art. */
function paintAt(ctx: Context, { x, y }: Point, draw: () => void): void {
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(0.01, 0.01);
  draw();
  ctx.restore();
}

/** The current, switch or gateposts of one tile, if it has any. */
export function paintFeature(ctx: Context, palette: Palette, tile: number, at: Point): void {
  if (flowOf(tile) !== NO_WAY) paintAt(ctx, at, () => current(ctx, palette, flowOf(tile)));
  else if (tile & SWITCH) paintAt(ctx, at, () => wheel(ctx, palette));
  else if (tile & GATE) {
    const posts = isUpright(tile) ? oval(0, -68, 17) + oval(0, 68, 17) : oval(-68, 0, 17) + oval(68, 0, 17);
    paintAt(ctx, at, () => paint(ctx, [palette.ink, posts, 10], [palette.power, posts]));
  }
}

export function paintBurrows(ctx: Context, palette: Palette, { burrows }: Board): void {
  burrows.forEach((ends, index) => {
    for (const end of ends) paintAt(ctx, end, () => burrow(ctx, palette, index));
  });
}

/** For a still picture. In play the bars come and go, so they are no part of the ground. */
export function paintShutGates(ctx: Context, palette: Palette, board: Board): void {
  board.tiles.forEach((tile, cell) => {
    if (tile & SHUT_GATE) paintAt(ctx, tileOf(board, cell), () => gateBar(palette, tile).art(ctx));
  });
}

export const gateBar = (palette: Palette, tile: number): Sprite => ({
  key: `gate${+isUpright(tile)}`,
  reach: 56,
  art(ctx) {
    if (isUpright(tile)) ctx.rotate(TURN / 4);
    paint(
      ctx,
      [palette.ink, 'M-40 0h80', 26],
      [palette.power, 'M-40 0h80', 17],
      [SHADE, 'M-20-7v14M0-7v14M20-7v14', 4],
    );
  },
});
