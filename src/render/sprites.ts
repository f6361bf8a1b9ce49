import { contextOf, REACH, TURN, type Art } from './art/brush.ts';

/** Art painted once at one size, to be copied from then on. */
export class Sprites {
  /** Half a sprite's side, in whole pixels. */
  readonly radius: number;
  readonly #canvases = new Map<string, HTMLCanvasElement>();

  /** `size` is a character's, in pixels. */
  constructor(readonly size: number) {
    this.radius = Math.ceil((REACH * size) / 100);
  }

  /** `key` names the art, which is made only the first time. */
  get(key: string, art: () => Art, quarterTurns = 0): HTMLCanvasElement {
    const { radius, size } = this;
    const id = `${key}/${quarterTurns}`;
    let canvas = this.#canvases.get(id);
    if (!canvas) {
      canvas = document.createElement('canvas');
      canvas.width = canvas.height = radius * 2;
      const ctx = contextOf(canvas);
      ctx.translate(radius, radius);
      if (quarterTurns) {
        ctx.rotate((quarterTurns * TURN) / 4);
        ctx.drawImage(this.get(key, art), -radius, -radius);
      } else {
        ctx.scale(size / 100, size / 100);
        art()(ctx);
      }
      this.#canvases.set(id, canvas);
    }
    return canvas;
  }

  release(): void {
    // Safari frees a canvas's memory promptly only when it shrinks.
    for (const canvas of this.#canvases.values()) canvas.width = 0;
    this.#canvases.clear();
  }
}
