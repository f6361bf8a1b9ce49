// Still pictures for the HUD, menus and cards.
import type { Board } from '../engine/board/board.ts';
import type { FruitKind, GhostMode, GhostName } from '../engine/state.ts';
import { axolotl } from './art/axolotl.ts';
import { contextOf, oval, paint, type Art, type Context } from './art/brush.ts';
import { bubbled, chaser } from './art/chasers.ts';
import { treasure } from './art/treasures.ts';
import { paintGround } from './ground/ground.ts';
import { proportionsOf } from './ground/shore.ts';
import { Sprites } from './sprites.ts';
import { paletteFor, type Look, type Palette } from './theme.ts';

export type Picture =
  { player: 0 | 1; powered?: boolean } | { ghost: GhostName; mode?: GhostMode } | { fruit: FruitKind };

/** Clears a canvas, and centres and fits a box of this size on it. Returns the pixels to one unit too. */
function fit(canvas: HTMLCanvasElement, width: number, height: number): [Context, number] {
  const ctx = contextOf(canvas);
  const scale = Math.min(canvas.width / width, canvas.height / height);
  ctx.resetTransform();
  ctx.clearRect(0, 0, canvas.width, canvas.height);
  ctx.setTransform(scale, 0, 0, scale, canvas.width / 2, canvas.height / 2);
  return [ctx, scale];
}

/** The art, and the side of the box that holds it. */
function artOf(picture: Picture, palette: Palette): [Art, number] {
  if ('fruit' in picture) return [treasure(picture.fruit), 96];
  if ('player' in picture) {
    return [axolotl(palette, picture.player, !!picture.powered), picture.powered ? 144 : 126];
  }
  const { ghost, mode } = picture;
  if (mode === 'dead') return [bubbled(ghost, palette[ghost]), 96];
  const dizzy = mode === 'frightened';
  return [chaser(ghost, palette[dizzy ? mode : ghost], dizzy), 126];
}

/** Fills the canvas at its current size in pixels. */
export function paintPicture(canvas: HTMLCanvasElement, picture: Picture, look: Look): void {
  const [art, side] = artOf(picture, paletteFor(look, 1));
  art(fit(canvas, side, side)[0]);
}

/** Fits a board with its food in the canvas. A board with thin walls has a quarter of a tile more each side. */
export function paintBoard(canvas: HTMLCanvasElement, board: Board, look: Look): void {
  const palette = paletteFor(look, 1);
  const setting = { board, palette, ...proportionsOf(board) };
  const { width, height } = board;
  const { margin, figure } = setting;
  const [ctx, tile] = fit(canvas, width + margin * 2, height + margin * 2);
  // Smaller than this, plants are only noise.
  const sprites = tile >= 10 ? new Sprites(tile * figure) : undefined;
  ctx.translate((1 - width) / 2, (1 - height) / 2);
  ctx.save();
  ctx.beginPath();
  ctx.rect(-0.5 - margin, -0.5 - margin, width + margin * 2, height + margin * 2);
  // Without it, the painted area's smoothed edge leaves a faint line around the board.
  ctx.clip();
  paintGround(ctx, setting, [-1, -1, width + 1, height + 1], sprites);
  ctx.restore();
  sprites?.release();
  for (const { x, y } of board.dots) paint(ctx, [palette.dot, oval(x, y, figure * 0.11)]);
  for (const { x, y } of board.powers) paint(ctx, [palette.power, oval(x, y, figure * 0.3)]);
}
