// Board pictures for lists. They are painted one to a task, so that a long list never holds up a tap.
import { html, type TemplateResult } from 'lit';
import { painted } from '../../ui/picture.ts';
import { isSolid, SHUT_GATE, type Board } from '../../engine/board/board.ts';
import { contextOf, type Context } from '../../render/art/brush.ts';
import { paintBoard } from '../../render/pictures.ts';
import { paletteFor } from '../../render/theme.ts';
import type { Look } from '../../render/look.ts';
import { paintStage, playableStage } from './stage-picture.ts';

/** With more tiles than this, banks are too small to see and too slow to trace. */
export const MOST_TRACED = 2500;

export const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

let queue = Promise.resolve();

export function paintPlan(ctx: Context, { width, height, tiles, scenery }: Board, look: Look): void {
  const { canvas } = ctx;
  const { background, wall, power } = paletteFor(look, scenery + 1);
  const scale = Math.min(canvas.width / width, canvas.height / height);
  ctx.translate((canvas.width - width * scale) / 2, (canvas.height - height * scale) / 2);
  ctx.fillStyle = background;
  ctx.fillRect(0, 0, width * scale, height * scale);
  const side = Math.ceil(scale);
  tiles.forEach((tile, cell) => {
    if (!isSolid(tile) && !(tile & SHUT_GATE)) return;
    ctx.fillStyle = tile & SHUT_GATE ? power : wall;
    ctx.fillRect(
      Math.floor((cell % width) * scale),
      Math.floor(Math.floor(cell / width) * scale),
      side,
      side,
    );
  });
}

function paintWhole(ctx: Context, board: Board, look: Look): void {
  const stage = playableStage(board);
  paintBoard(ctx, stage?.board ?? board, look);
  if (stage) paintStage(ctx, stage, look);
}

/** Square, and blank until there is a board. `pixels` is the canvas's own size. */
export function thumbnail(board: Board | undefined, look: Look, pixels = 320): TemplateResult {
  if (!board) return html`<i class="thumbnail"></i>`;
  const paint = (canvas: HTMLCanvasElement): void => {
    const paintNow = async (): Promise<void> => {
      if (!canvas.isConnected) return;
      canvas.width = canvas.height = pixels;
      (board.tiles.length > MOST_TRACED ? paintPlan : paintWhole)(contextOf(canvas), board, look);
      // A canvas is rasterised with the frame, so each picture has a frame to itself.
      await new Promise(requestAnimationFrame);
    };
    // One picture that fails must not stop the rest.
    queue = queue.then(nextTask).then(paintNow).catch(reportError);
  };
  return html`<canvas
    class="thumbnail"
    width="1"
    height="1"
    aria-hidden="true"
    ${painted(paint, [board, look])}
  ></canvas>`;
}
