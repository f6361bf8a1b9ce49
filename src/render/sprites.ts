import { TURN, type Art, type Context } from './art/brush.ts';
import { bitmapOf } from './bitmap.ts';

export interface Sprite {
  /** Sprites with one key have the same art, which is painted only the first time. */
  key: string;
  art: Art;
  /** How far the art goes from its centre, in any direction. */
  reach: number;
  /** How it is turned when it is drawn: clockwise, in radians. */
  angle?: number;
}

/** How many angles a sprite can be kept at. */
export const ANGLES = 16;
/** Beyond this many pixels of turned copies, 32 MB, the oldest are let go. */
const MOST_TURNED_PIXELS = 8_000_000;

/** Of one sprite, by angle. */
type Copies = (ImageBitmap | undefined)[];

interface Turned {
  copies: Copies;
  steps: number;
  pixels: number;
}

/** Art painted once at one size, to be copied from then on. */
export class Sprites {
  readonly #bitmaps = new Map<string, Copies>();

  /** The oldest first. */
  #turned: Turned[] = [];
  #turnedPixels = 0;

  /** `size` is a character's, in pixels. */
  constructor(readonly size: number) {}

  /** Half the side of a sprite's bitmap, in whole pixels. */
  radiusOf({ reach }: Sprite): number {
    return Math.ceil((reach * this.size) / 100);
  }

  /** `steps` turns it, in `ANGLES` to a full turn. */
  get(sprite: Sprite, steps = 0): ImageBitmap {
    const radius = this.radiusOf(sprite);
    let copies = this.#bitmaps.get(sprite.key);
    if (!copies) this.#bitmaps.set(sprite.key, (copies = []));
    if (steps && !copies[steps]) this.#makeRoom({ copies, steps, pixels: (radius * 2) ** 2 });
    return (copies[steps] ??= bitmapOf(radius * 2, radius * 2, (ctx) => {
      ctx.translate(radius, radius);
      if (steps) {
        ctx.rotate((steps * TURN) / ANGLES);
        ctx.drawImage(this.get(sprite), -radius, -radius);
      } else {
        ctx.scale(this.size / 100, this.size / 100);
        sprite.art(ctx);
      }
    }));
  }

  /** Draws one unturned, on a context that is in tiles. */
  stamp(ctx: Context, sprite: Sprite, x: number, y: number): void {
    const half = this.radiusOf(sprite) / ctx.getTransform().a;
    ctx.drawImage(this.get(sprite), x - half, y - half, half * 2, half * 2);
  }

  release(): void {
    for (const bitmap of [...this.#bitmaps.values()].flat()) bitmap?.close();
    this.#bitmaps.clear();
    this.#turned = [];
    this.#turnedPixels = 0;
  }

  #makeRoom(copy: Turned): void {
    this.#turnedPixels += copy.pixels;
    while (this.#turnedPixels > MOST_TURNED_PIXELS && this.#turned.length > 0) {
      const [{ copies, steps, pixels }] = this.#turned.splice(0, 1);
      copies[steps]?.close();
      copies[steps] = undefined;
      this.#turnedPixels -= pixels;
    }
    this.#turned.push(copy);
  }
}
