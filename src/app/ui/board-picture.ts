import { html, type TemplateResult } from 'lit';
import { painted } from '../../element/view/picture.ts';
import type { Board } from '../../engine/board/board.ts';
import { contextOf } from '../../render/art/brush.ts';
import { paintBoard } from '../../render/pictures.ts';
import type { Look } from '../../render/theme.ts';

/** A square thumbnail, blank until there is a board. `pixels` is the canvas's own size. */
export function boardPicture(board: Board | undefined, look: Look, pixels: number): TemplateResult {
  const paint = (canvas: HTMLCanvasElement): void => {
    canvas.width = canvas.height = pixels;
    if (board) paintBoard(contextOf(canvas), board, look);
  };
  return html`<canvas class="board-picture" aria-hidden="true" ${painted(paint, [board, look])}></canvas>`;
}
