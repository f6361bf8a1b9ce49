import type { Context } from './art/brush.ts';

/**
 * A canvas for a picture that seldom changes. It shows a finished bitmap and has no 2D context, because a browser
 * without a GPU copies every 2D canvas on the page in every frame, changed or not.
 */
export class Backdrop {
  readonly canvas = document.createElement('canvas');
  readonly #screen = this.canvas.getContext('bitmaprenderer');

  /** Wipes the picture, unless the size stays the same. */
  resize(width: number, height: number): void {
    if (this.canvas.width === width && this.canvas.height === height) return;
    this.#screen?.transferFromImageBitmap(null);
    Object.assign(this.canvas, { width, height });
  }

  /** Moves the picture by some pixels, and paints over it. */
  change(dx: number, dy: number, paint: (ctx: Context) => void): void {
    const easel = new OffscreenCanvas(this.canvas.width, this.canvas.height);
    // The two kinds of 2D context differ only in what nothing here uses.
    const ctx = easel.getContext('2d') as unknown as Context;
    ctx.drawImage(this.canvas, dx, dy);
    paint(ctx);
    this.#screen?.transferFromImageBitmap(easel.transferToImageBitmap());
  }
}
