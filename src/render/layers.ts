import type { Point } from '../engine/geometry.ts';
import { POWER } from '../engine/state.ts';
import { contextOf, TURN, type Context } from './art/brush.ts';
import { pearl } from './art/props.ts';
import { showStill } from './bitmap.ts';
import { eachTile, paintGround, type Setting } from './ground/ground.ts';
import type { Area } from './ground/shore.ts';
import type { Stamp } from './scene.ts';
import type { Sprites } from './sprites.ts';
import type { View } from './view.ts';

/** A radius in pixels, above which four copies of every sprite would take too much memory. */
const LARGE_SPRITE = 72;
const BAND_ROWS = 2;
const MOST_REPAIRS = 256;

/**
 * The two canvases, for one setting at one size: the ground, which stays as it is, and above it the food and
 * the actors, of which only the pixels that were drawn on are repaired.
 */
export class Layers {
  /** The board's pixel at the canvases' top left. */
  #origin: Point | null = null;
  readonly #ground: HTMLCanvasElement;
  /** How far the ground that is showing has yet to move, in pixels. */
  #slide: Point = { x: 0, y: 0 };
  readonly #top: Context;
  /** Where the ground is still to be painted, in tiles. */
  readonly #bare: Area[] = [];
  /** In pixels. null when the whole of the top canvas is due. */
  #soiled: Area[] | null = null;
  #lilies: Point[] = [];
  #lily: ImageBitmap | undefined;

  constructor(
    ground: HTMLCanvasElement,
    top: HTMLCanvasElement,
    readonly setting: Setting,
    readonly view: View,
    readonly sprites: Sprites,
  ) {
    const size = { width: view.x.painted, height: view.y.painted };
    // A new level's ground looks better replacing the old than nothing, so what fits is kept.
    if (ground.width !== size.width || ground.height !== size.height) {
      showStill(ground, null);
      for (const canvas of [ground, top]) Object.assign(canvas, size);
    }
    this.#ground = ground;
    this.#top = contextOf(top);
  }

  /** Has the canvases start at another of the board's pixels, keeping what ground they can. */
  moveTo(x: number, y: number): void {
    const from = this.#origin;
    if (from?.x === x && from.y === y) return;
    this.#origin = { x, y };
    this.soil();
    const { width, height } = this.#ground;
    const [dx, dy] = from ? [from.x - x, from.y - y] : [width, 0];
    if (from) this.#slide = { x: this.#slide.x + dx, y: this.#slide.y + dy };
    const expose = (left: number, top: number, right: number, bottom: number): void =>
      void this.#bare.push(this.#areaOf(left, top, right, bottom));
    if (dx) expose(dx > 0 ? 0 : Math.max(width + dx, 0), 0, dx > 0 ? Math.min(dx, width) : width, height);
    if (dy) expose(0, dy > 0 ? 0 : Math.max(height + dy, 0), width, dy > 0 ? Math.min(dy, height) : height);
  }

  /** Paints the ground that is missing, or only a band of it. Returns whether it is now complete. */
  cover(oneBand: boolean): boolean {
    if (!this.#bare.length) return true;
    showStill(this.#ground, (ctx) => {
      ctx.drawImage(this.#ground, this.#slide.x, this.#slide.y);
      for (let area; (area = this.#bare.shift());) {
        const [left, top, right, bottom] = area;
        const end = oneBand ? Math.min(bottom, top + BAND_ROWS) : bottom;
        this.#useTiles(ctx);
        paintGround(ctx, this.setting, [left, top, right, end], this.sprites);
        if (end < bottom) this.#bare.unshift([left, end, right, bottom]);
        if (oneBand) break;
      }
    });
    this.#slide = { x: 0, y: 0 };
    return !this.#bare.length;
  }

  /** Marks the food on a tile, or everything, for repair. */
  soil(tile?: Point): void {
    if (tile) this.#soilAround(this.#pixelOf(tile.x, tile.y), this.sprites.radius);
    else this.#soiled = null;
  }

  /** Leaves only food on the top canvas. `lily` is the power pellets' picture at this moment. */
  repair(food: readonly number[], lily: ImageBitmap): void {
    const ctx = this.#top;
    const { board, palette } = this.setting;
    const { radius } = this.sprites;
    const dot = this.sprites.get('pearl', () => pearl(palette));
    if (lily !== this.#lily) for (const tile of this.#lilies) this.soil(tile);
    this.#lily = lily;
    const isWhole = !this.#soiled;
    if (isWhole) this.#lilies = [];

    ctx.resetTransform();
    ctx.globalAlpha = 1;
    for (const [left, top, right, bottom] of this.#soiled ?? [[0, 0, ctx.canvas.width, ctx.canvas.height]]) {
      ctx.clearRect(left, top, right - left, bottom - top);
      const spare = radius - this.view.tile / 2;
      eachTile(
        board,
        this.#areaOf(left - spare, top - spare, right + spare, bottom + spare),
        (x, y, cell) => {
          if (!food[cell]) return;
          const isLily = food[cell] === POWER;
          if (isWhole && isLily) this.#lilies.push({ x, y });
          // Only the middle of a pearl's sprite has anything on it, and only what was cleared may be drawn again.
          const reach = isLily ? radius : Math.ceil(radius / 5);
          const at = this.#pixelOf(x, y);
          const fromX = Math.max(left, at.x - reach);
          const fromY = Math.max(top, at.y - reach);
          const width = Math.min(right, at.x + reach) - fromX;
          const height = Math.min(bottom, at.y + reach) - fromY;
          if (width <= 0 || height <= 0) return;
          const sprite = isLily ? lily : dot;
          const [cutX, cutY] = [fromX - at.x + radius, fromY - at.y + radius];
          ctx.drawImage(sprite, cutX, cutY, width, height, fromX, fromY, width, height);
        },
      );
    }
    this.#soiled = [];
  }

  readonly stamp: Stamp = (key, art, placing) => {
    const { angle = 0, scale = 1, opacity = 1 } = placing;
    const ctx = this.#top;
    const at = this.#pixelOf(placing.x, placing.y);
    const { x, y } = at;
    const { radius } = this.sprites;
    const reach = Math.ceil(radius * scale) + 1;
    if (scale <= 0 || opacity <= 0 || x < -reach || y < -reach) return;
    if (x > this.view.x.painted + reach || y > this.view.y.painted + reach) return;
    // A plain copy costs a fraction of a turned one, so small sprites are kept facing all four ways.
    const quarters = radius > LARGE_SPRITE ? 0 : Math.round((angle * 4) / TURN);
    const rest = angle - (quarters * TURN) / 4;
    const turn = Math.abs(rest) < 0.07 ? 0 : rest;
    const [cos, sin] = [Math.cos(turn) * scale, Math.sin(turn) * scale];
    ctx.setTransform(cos, sin, -sin, cos, x, y);
    ctx.globalAlpha = opacity;
    ctx.drawImage(this.sprites.get(key, art, quarters & 3), -radius, -radius);
    this.#soilAround(at, reach);
  };

  /** Lends the top canvas, in tiles. */
  lend(use: (ctx: Context) => void): void {
    const ctx = this.#top;
    this.soil();
    ctx.globalAlpha = 1;
    ctx.save();
    this.#useTiles(ctx);
    use(ctx);
    ctx.restore();
  }

  /** The place, in tiles, of a pixel of the canvases. */
  placeOf(x: number, y: number): Point {
    const start = this.#pixelOf(-0.5, -0.5);
    return { x: (x - start.x) / this.view.tile - 0.5, y: (y - start.y) / this.view.tile - 0.5 };
  }

  #soilAround({ x, y }: Point, reach: number): void {
    // Ticks may go on for long with nothing drawn.
    if (this.#soiled?.push([x - reach, y - reach, x + reach, y + reach]) === MOST_REPAIRS) this.soil();
  }

  #pixelOf(x: number, y: number): Point {
    const { tile, inset } = this.view;
    return {
      x: Math.round((x + 0.5) * tile) + inset - (this.#origin?.x ?? 0),
      y: Math.round((y + 0.5) * tile) + inset - (this.#origin?.y ?? 0),
    };
  }

  /** The tiles that a rectangle of pixels touches. */
  #areaOf(left: number, top: number, right: number, bottom: number): Area {
    const from = this.placeOf(left, top);
    const to = this.placeOf(right, bottom);
    return [Math.round(from.x), Math.round(from.y), Math.ceil(to.x + 0.5), Math.ceil(to.y + 0.5)];
  }

  #useTiles(ctx: Context): void {
    const { tile } = this.view;
    const { x, y } = this.#pixelOf(-0.5, -0.5);
    ctx.setTransform(tile, 0, 0, tile, x + tile / 2, y + tile / 2);
  }
}
