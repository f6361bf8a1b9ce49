// The ground, painted once in square chunks from which any part of the canvas can be restored.
import type { Point } from '../../engine/geometry.ts';
import type { Context } from '../art/brush.ts';
import { bitmapOf } from '../bitmap.ts';
import { HOTTEST_STEP, warmed } from '../heat.ts';
import { Sprites } from '../sprites.ts';
import type { View } from '../view.ts';
import { paintGround, widened, type BoardStyle } from './ground.ts';
import type { Area } from './shore.ts';

/** About a chunk's side, in pixels: small enough to paint within a frame of a slow phone. */
const CHUNK_PIXELS = 240;
/** How many chunks beyond the canvas are kept. Those beside it are painted ahead of need. */
const KEPT_MARGIN = 3;

const CHUNKS_PER_STEP = 256 * 256;

const keyOf = (i: number, j: number, step: number): number => step * CHUNKS_PER_STEP + j * 256 + i;

/** Its areas are in pixels, from the top left of the board's margin. */
export class GroundCache {
  readonly #chunks = new Map<number, ImageBitmap>();
  readonly #decorations: Sprites;
  readonly #tiles: number;
  readonly #side: number;
  /** Where the first chunk begins: a tile outside the board, so that chunks meet where tiles do. */
  readonly #start: number;
  /** The area round which nothing is missing. */
  #prepared = '';
  /** The step of heat that is shown, then those that are held ready. */
  #steps = [0];

  /** `backdrop` is the colour behind the board's round corners, or null if the ground may be seen through. */
  constructor(
    readonly style: BoardStyle,
    readonly view: View,
    readonly backdrop: string | null,
  ) {
    this.#decorations = new Sprites(view.tile * style.figure);
    this.#tiles = Math.ceil(CHUNK_PIXELS / view.tile);
    this.#side = this.#tiles * view.tile;
    this.#start = view.inset - view.tile;
  }

  /**
   * Sets the step of heat, and returns whether that changed. With `mayChange`, the step above is made ahead of need
   * from the coolest and the hottest, so that neither a rise nor a lapse has anything to paint.
   */
  warm(step: number, mayChange: boolean): boolean {
    const [before] = this.#steps;
    this.#steps = mayChange ? [step, 0, HOTTEST_STEP, Math.min(step + 1, HOTTEST_STEP)] : [step];
    return step !== before;
  }

  /** Copies an area to a canvas whose top left is at `origin`. It first paints any of it that is missing. */
  copy(ctx: Context, area: Area, origin: Point): void {
    const [left, top, right, bottom] = area;
    const side = this.#side;
    const [step] = this.#steps;
    if (!this.backdrop) ctx.clearRect(left - origin.x, top - origin.y, right - left, bottom - top);
    for (const { x: i, y: j } of this.#chunksIn(area)) {
      const [x, y] = [this.#start + i * side, this.#start + j * side];
      const [fromX, fromY] = [Math.max(left, x), Math.max(top, y)];
      const [width, height] = [Math.min(right, x + side) - fromX, Math.min(bottom, y + side) - fromY];
      const bitmap = this.#chunk(i, j, step);
      ctx.drawImage(
        bitmap,
        fromX - x,
        fromY - y,
        width,
        height,
        fromX - origin.x,
        fromY - origin.y,
        width,
        height,
      );
    }
  }

  /** Paints one chunk that is missing in or beside an area, and frees those that are far from it. */
  prepare(area: Area): void {
    const wanted = [...area, ...this.#steps].join();
    if (wanted === this.#prepared) return;
    const around = (chunks: number): [i: number, j: number, step: number][] => {
      const near = this.#chunksIn(widened(area, this.#side * chunks));
      return this.#steps.flatMap((step) => near.map(({ x, y }): [number, number, number] => [x, y, step]));
    };
    const missing = around(1).find((chunk) => !this.#chunks.has(keyOf(...chunk)));
    if (missing) this.#chunk(...missing);
    else this.#prepared = wanted;
    const kept = new Set(around(KEPT_MARGIN).map((chunk) => keyOf(...chunk)));
    for (const [key, bitmap] of this.#chunks) {
      if (kept.has(key)) continue;
      bitmap.close();
      this.#chunks.delete(key);
    }
  }

  release(): void {
    for (const bitmap of this.#chunks.values()) bitmap.close();
    this.#chunks.clear();
    this.#decorations.release();
  }

  #chunksIn([left, top, right, bottom]: Area): Point[] {
    const chunkAt = (pixel: number): number => Math.floor((pixel - this.#start) / this.#side);
    const [lastI, lastJ] = [Math.min(right, this.view.x.whole), Math.min(bottom, this.view.y.whole)].map(
      (end) => chunkAt(end - 1),
    );
    const chunks: Point[] = [];
    for (let y = chunkAt(Math.max(top, 0)); y <= lastJ; y++) {
      for (let x = chunkAt(Math.max(left, 0)); x <= lastI; x++) chunks.push({ x, y });
    }
    return chunks;
  }

  #chunk(i: number, j: number, step: number): ImageBitmap {
    const key = keyOf(i, j, step);
    const heat = step / HOTTEST_STEP;
    const bitmap =
      this.#chunks.get(key) ?? (heat > 0 && heat < 1 ? this.#blend(i, j, heat) : this.#paint(i, j, heat));
    this.#chunks.set(key, bitmap);
    return bitmap;
  }

  /** Two copies cost far less than painting the shores again. */
  #blend(i: number, j: number, heat: number): ImageBitmap {
    const paint = (ctx: Context): void => {
      // Adding the two is right where the ground is seen through, too.
      ctx.globalCompositeOperation = 'lighter';
      ctx.globalAlpha = 1 - heat;
      ctx.drawImage(this.#chunk(i, j, 0), 0, 0);
      ctx.globalAlpha = heat;
      ctx.drawImage(this.#chunk(i, j, HOTTEST_STEP), 0, 0);
    };
    return bitmapOf(this.#side, this.#side, paint, !this.backdrop);
  }

  #paint(i: number, j: number, heat: number): ImageBitmap {
    const { backdrop, style, view } = this;
    const side = this.#side;
    const [left, top] = [i * this.#tiles - 1, j * this.#tiles - 1];
    const paint = (ctx: Context): void => {
      ctx.fillStyle = warmed(backdrop ?? 'transparent', style.skin.warming > 0 ? heat : 0);
      ctx.fillRect(0, 0, side, side);
      ctx.scale(view.tile, view.tile);
      ctx.translate(0.5 - left, 0.5 - top);
      paintGround(ctx, style, [left, top, left + this.#tiles, top + this.#tiles], this.#decorations, heat);
    };
    return bitmapOf(side, side, paint, !backdrop);
  }
}
