import { contextOf, REACH, type Art } from './art/brush.ts';

/** Art painted once at one size, to be copied from then on. */
export class Sprites {
  /** Half a sprite's side, in whole pixels. */
  readonly radius: number;
  readonly #scale: number;
  readonly #canvases = new Map<string, HTMLCanvasElement>();

  /** `size` is a character's, in pixels. */
  constructor(size: number) {
    this.#scale = size / 100;
    this.radius = Math.ceil(REACH * this.#scale);
  }

  get(key: string, art: () => Art): HTMLCanvasElement {
    let canvas = this.#canvases.get(key);
    if (!canvas) {
      canvas = document.createElement('canvas');
      canvas.width = canvas.height = this.radius * 2;
      const ctx = contextOf(canvas);
      ctx.setTransform(this.#scale, 0, 0, this.#scale, this.radius, this.radius);
      art()(ctx);
      this.#canvases.set(key, canvas);
    }
    return canvas;
  }

  release(): void {
    // Safari frees a canvas's memory promptly only when it shrinks.
    for (const canvas of this.#canvases.values()) canvas.width = 0;
    this.#canvases.clear();
  }
}
