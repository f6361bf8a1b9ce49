// The canvas. It notes where each thing is drawn, and in the next frame restores only those rectangles.
import { tileOf } from '../engine/board/board.ts';
import type { Point } from '../engine/geometry.ts';
import { DOT, POWER } from '../engine/state.ts';
import { FONT, TURN, type Context } from './art/brush.ts';
import type { Camera } from './camera.ts';
import { eachTile, widened } from './ground/ground.ts';
import type { GroundCache } from './ground/ground-cache.ts';
import type { Area } from './ground/shore.ts';
import { ANGLES, type Sprite, type Sprites } from './sprites.ts';

/** A place in tiles, and how a sprite is put there. */
export interface Placement extends Point {
  /** Added to the sprite's own. The sum may be rounded to one of `ANGLES`. */
  angle?: number;
  /** A further turn, which is never rounded. */
  tilt?: number;
  scale?: number;
  opacity?: number;
}

/** A circle's outline, or a part of it. Lengths are in tiles, and angles clockwise from the right. */
export interface Arc extends Point {
  radius: number;
  width: number;
  colour: string;
  opacity?: number;
  from?: number;
  to?: number;
}

/** Lengths are in tiles. Its ends and corners are round. */
export interface Line {
  points: readonly Point[];
  width: number;
  colour: string;
  opacity?: number;
}

/** Outlined text that fills a box round a centre. Lengths are in tiles. */
export interface Lettering extends Point {
  text: string;
  width: number;
  height: number;
  colour: string;
  ink: string;
  scale: number;
  opacity: number;
}

/** How the food looks at this moment. */
export type FoodSprites = Record<'dot' | 'power', Sprite>;

/** A sprite that mostly stays put, at a place in tiles. It is drawn again only when it changes or is uncovered. */
export interface Resting extends Point {
  sprite: Sprite;
  isUnderFood?: boolean;
}

/** A character's size in pixels, above which too few turned copies would fit in memory to be of use. */
const LARGE_FIGURE = 160;
const MAX_DIRTY_AREAS = 200;
/** Restoring one rectangle more costs about as much as this many pixels, so near ones are merged. */
const AREA_OVERHEAD = 3000;

const sizeOf = ([left, top, right, bottom]: Area): number => (right - left) * (bottom - top);

const union = (a: Area, b: Area): Area => [
  Math.min(a[0], b[0]),
  Math.min(a[1], b[1]),
  Math.max(a[2], b[2]),
  Math.max(a[3], b[3]),
];

const squareAround = ({ x, y }: Point, reach: number): Area => [x - reach, y - reach, x + reach, y + reach];

const stepsOf = (angle = 0): number => Math.round((angle * ANGLES) / TURN) & (ANGLES - 1);

export class Surface {
  /** In pixels. null when the whole canvas is due. */
  #dirty: Area[] | null = null;
  #looks: FoodSprites | undefined;
  /** As it is on the canvas. */
  #food: number[] = [];
  /** In pixels. */
  #resting: readonly Resting[] = [];

  constructor(
    readonly ctx: Context,
    readonly camera: Camera,
    readonly ground: GroundCache,
    readonly sprites: Sprites,
  ) {}

  invalidate(): void {
    this.#dirty = null;
  }

  /** Leaves only the ground, the food and what is resting on the canvas. */
  restore(food: readonly number[], looks: FoodSprites, resting: readonly Resting[]): void {
    const { ctx, camera, ground } = this;
    const { board } = ground.style;
    this.#noteFood(food, looks);
    this.#noteResting(resting);

    ctx.resetTransform();
    ctx.globalAlpha = 1;
    const { origin, view } = camera;
    for (const area of this.#dirty ?? [[0, 0, view.x.painted, view.y.painted]]) {
      const [left, top, right, bottom] = area;
      ground.copy(ctx, [left + origin.x, top + origin.y, right + origin.x, bottom + origin.y], origin);
      for (const each of this.#resting) if (each.isUnderFood) this.#drawWithin(area, each.sprite, each);
      eachTile(board, camera.tilesIn(widened(area, this.sprites.radiusOf(looks.power) + 1)), (x, y, cell) => {
        if (food[cell])
          this.#drawWithin(area, food[cell] === DOT ? looks.dot : looks.power, camera.pixelOf(x, y));
      });
      for (const each of this.#resting) if (!each.isUnderFood) this.#drawWithin(area, each.sprite, each);
    }
    this.#dirty = [];
  }

  drawSprite(sprite: Sprite, placement: Placement): void {
    const { tilt = 0, scale = 1, opacity = 1 } = placement;
    const { ctx, sprites } = this;
    const angle = (sprite.angle ?? 0) + (placement.angle ?? 0);
    const at = this.camera.pixelOf(placement.x, placement.y);
    const radius = sprites.radiusOf(sprite);
    // Without a GPU, a turned copy costs twenty plain ones, so sprites are kept ready turned.
    const isKeptTurned = scale === 1 && tilt === 0 && sprites.size <= LARGE_FIGURE;
    const steps = isKeptTurned ? stepsOf(angle) : 0;
    const turn = isKeptTurned ? 0 : angle + tilt;
    const [cos, sin] = [Math.cos(turn) * scale, Math.sin(turn) * scale];
    const reach = Math.ceil(radius * (Math.abs(cos) + Math.abs(sin))) + 1;
    if (scale <= 0 || opacity <= 0 || !this.#markDirty(squareAround(at, reach))) return;
    ctx.setTransform(cos, sin, -sin, cos, at.x, at.y);
    ctx.globalAlpha = Math.min(opacity, 1);
    ctx.drawImage(sprites.get(sprite, steps), -radius, -radius);
  }

  drawArc({ x, y, radius, width, colour, opacity = 1, from = 0, to = TURN }: Arc): void {
    if (radius <= 0 || width <= 0 || opacity <= 0) return;
    const { ctx, camera } = this;
    const { tile } = camera.view;
    const centre = camera.pixelOf(x, y);
    const around = (angle: number): Area =>
      squareAround(
        {
          x: Math.round(centre.x + Math.cos(angle) * radius * tile),
          y: Math.round(centre.y + Math.sin(angle) * radius * tile),
        },
        Math.ceil((width * tile) / 2) + 2,
      );
    // An arc's box is that of its ends and of the compass points that it passes.
    let area = union(around(from), around(to));
    for (let quarter = Math.ceil((from * 4) / TURN); quarter < (to * 4) / TURN; quarter++) {
      area = union(area, around((quarter * TURN) / 4));
    }
    if (!this.#markDirty(area)) return;
    ctx.setTransform(tile, 0, 0, tile, centre.x, centre.y);
    ctx.globalAlpha = Math.min(opacity, 1);
    ctx.strokeStyle = colour;
    ctx.lineWidth = width;
    ctx.lineCap = 'round';
    ctx.beginPath();
    ctx.arc(0, 0, radius, from, to);
    ctx.stroke();
  }

  drawLine({ points, width, colour, opacity = 1 }: Line): void {
    const { ctx, camera } = this;
    const pixels = points.map(({ x, y }) => camera.pixelOf(x, y));
    const thickness = width * camera.view.tile;
    const area = pixels.map((at) => squareAround(at, Math.ceil(thickness / 2) + 2)).reduce(union);
    if (opacity <= 0 || !this.#markDirty(area)) return;
    ctx.resetTransform();
    ctx.globalAlpha = Math.min(opacity, 1);
    ctx.strokeStyle = colour;
    ctx.lineWidth = thickness;
    ctx.lineCap = ctx.lineJoin = 'round';
    ctx.beginPath();
    for (const { x, y } of pixels) ctx.lineTo(x, y);
    ctx.stroke();
  }

  /** Not a sprite, since a game has hundreds of numbers that are each seen once. */
  drawText({ x, y, text, colour, ink, scale, opacity, ...box }: Lettering): void {
    const { ctx, camera } = this;
    const [width, height] = [box.width, box.height].map((length) => length * camera.view.tile);
    const at = camera.pixelOf(x, y);
    const [across, down] = [width, height].map((length) => Math.ceil(length / 2) + 2);
    const area: Area = [at.x - across, at.y - down, at.x + across, at.y + down];
    if (scale <= 0 || opacity <= 0 || !this.#markDirty(area)) return;
    const size = Math.floor(height * 0.85);
    // The box is all that will be restored, whatever the font's own measures are.
    ctx.save();
    ctx.resetTransform();
    ctx.beginPath();
    ctx.rect(area[0], area[1], across * 2, down * 2);
    ctx.clip();
    ctx.setTransform(scale, 0, 0, scale, at.x, at.y);
    ctx.globalAlpha = opacity;
    ctx.font = `900 ${size}px ${FONT}`;
    ctx.textAlign = 'center';
    ctx.lineJoin = 'round';
    ctx.lineWidth = size / 4;
    ctx.strokeStyle = ink;
    ctx.fillStyle = colour;
    ctx.strokeText(text, 0, size * 0.33, width - size / 4);
    ctx.fillText(text, 0, size * 0.33, width - size / 4);
    ctx.restore();
  }

  /** Calls `use` with a context that is in tiles. It may draw anywhere. */
  withTileContext<Result>(use: (ctx: Context) => Result): Result {
    const { ctx } = this;
    this.invalidate();
    ctx.globalAlpha = 1;
    ctx.save();
    this.camera.useTiles(ctx);
    try {
      return use(ctx);
    } finally {
      ctx.restore();
    }
  }

  /** Marks what has come, gone or changed its look. Events would not do, since a room's correction has none. */
  #noteFood(food: readonly number[], looks: FoodSprites): void {
    const [before, drawn] = [this.#looks, this.#food];
    this.#looks = looks;
    if (before?.dot.reach !== looks.dot.reach) this.invalidate();
    const [isNewDot, isNewPower] = [looks.dot.key !== before?.dot.key, looks.power.key !== before?.power.key];
    for (let cell = 0; cell < food.length; cell++) {
      const now = food[cell];
      if (now === drawn[cell] && !(now === DOT ? isNewDot : now === POWER && isNewPower)) continue;
      const sprite = now === POWER || drawn[cell] === POWER ? looks.power : looks.dot;
      const { x, y } = tileOf(this.ground.style.board, cell);
      if (this.#dirty)
        this.#markDirty(squareAround(this.camera.pixelOf(x, y), this.sprites.radiusOf(sprite)));
      drawn[cell] = now;
    }
  }

  /** Marks what has come, gone or moved by a pixel. */
  #noteResting(resting: readonly Resting[]): void {
    const before = this.#resting;
    const now = (this.#resting = resting.map(({ sprite, isUnderFood, x, y }) => ({
      sprite,
      isUnderFood,
      ...this.camera.pixelOf(x, y),
    })));
    for (let index = 0; index < Math.max(before.length, now.length); index++) {
      const [old, fresh] = [before.at(index), now.at(index)];
      if (old?.sprite.key === fresh?.sprite.key && old?.x === fresh?.x && old?.y === fresh?.y) continue;
      for (const each of [old, fresh])
        if (each) this.#markDirty(squareAround(each, this.sprites.radiusOf(each.sprite)));
    }
  }

  /** Only what has been restored may be drawn on again, or soft edges would harden. */
  #drawWithin([left, top, right, bottom]: Area, sprite: Sprite, at: Point): void {
    const radius = this.sprites.radiusOf(sprite);
    const [x, y] = [Math.max(left, at.x - radius), Math.max(top, at.y - radius)];
    const [width, height] = [Math.min(right, at.x + radius) - x, Math.min(bottom, at.y + radius) - y];
    if (width <= 0 || height <= 0) return;
    this.ctx.drawImage(
      this.sprites.get(sprite, stepsOf(sprite.angle)),
      x - at.x + radius,
      y - at.y + radius,
      width,
      height,
      x,
      y,
      width,
      height,
    );
  }

  /** Returns whether any of the area is on the canvas. */
  #markDirty(area: Area): boolean {
    const { x, y } = this.camera.view;
    if (area[2] <= 0 || area[3] <= 0 || area[0] >= x.painted || area[1] >= y.painted) return false;
    const dirty = this.#dirty;
    if (!dirty) return true;
    const near = dirty.findLastIndex(
      (old) => sizeOf(union(old, area)) <= sizeOf(old) + sizeOf(area) + AREA_OVERHEAD,
    );
    if (near >= 0) dirty[near] = union(dirty[near], area);
    // Ticks may go on for long with nothing drawn.
    else if (dirty.push(area) === MAX_DIRTY_AREAS) this.invalidate();
    return true;
  }
}
