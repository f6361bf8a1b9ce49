import { TICKS_PER_SECOND } from '../engine/state.ts';

/** A longer gap between frames is a hitch: the game slows rather than leaps. In milliseconds. */
const LONGEST_FRAME = 100;

interface Beats {
  /** Runs first in each frame. */
  poll(): void;
  tick(): void;
  /** `alpha` is how far the next tick has come, from 0 to 1. */
  draw(alpha: number): void;
}

/** Turns frames at any rate into sixty ticks a second. */
export class Clock {
  speed = 1;
  readonly #beats: Beats;
  #request = 0;
  #lastFrame: number | null = null;
  /** Ticks that time has earned and the game has not yet taken. */
  #owed = 0;

  constructor(beats: Beats) {
    this.#beats = beats;
  }

  run(on: boolean): void {
    if (on === (this.#request !== 0)) return;
    cancelAnimationFrame(this.#request);
    this.#request = on ? requestAnimationFrame(this.#frame) : 0;
    this.#lastFrame = null;
    // A stopped game shows its latest tick, so the next one is due at once.
    this.#owed = 1;
  }

  readonly #frame = (now: number): void => {
    const request = (this.#request = requestAnimationFrame(this.#frame));
    const elapsed = Math.min(now - (this.#lastFrame ?? now), LONGEST_FRAME);
    this.#lastFrame = now;
    this.#owed += (elapsed * this.speed * TICKS_PER_SECOND) / 1000;
    this.#beats.poll();
    // Any beat may stop or restart the clock, which changes the request.
    while (this.#request === request && this.#owed >= 1) {
      this.#owed--;
      this.#beats.tick();
    }
    if (this.#request === request) this.#beats.draw(this.#owed);
  };
}
