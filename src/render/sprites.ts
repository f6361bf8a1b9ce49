import { REACH, TURN, type Art } from './art/brush.ts';
import { bitmapOf } from './bitmap.ts';

/** Art painted once at one size, to be copied from then on. */
export class Sprites {
  /** Half a sprite's side, in whole pixels. */
  readonly radius: number;
  /** By name, then by quarter turns. */
  readonly #bitmaps = new Map<string, (ImageBitmap | undefined)[]>();

  /** `size` is a character's, in pixels. */
  constructor(readonly size: number) {
    this.radius = Math.ceil((REACH * size) / 100);
  }

  /** `key` names the art, which is made only the first time. */
  get(key: string, art: () => Art, quarterTurns = 0): ImageBitmap {
    const { radius, size } = this;
    let turns = this.#bitmaps.get(key);
    if (!turns) this.#bitmaps.set(key, (turns = []));
    return (turns[quarterTurns] ??= bitmapOf(radius * 2, radius * 2, (ctx) => {
      ctx.translate(radius, radius);
      if (quarterTurns) {
        ctx.rotate((quarterTurns * TURN) / 4);
        ctx.drawImage(this.get(key, art), -radius, -radius);
      } else {
        ctx.scale(size / 100, size / 100);
        art()(ctx);
      }
    }));
  }

  release(): void {
    for (const bitmap of [...this.#bitmaps.values()].flat()) bitmap?.close();
    this.#bitmaps.clear();
  }
}
