// Runs the element's game backwards for as long as a button is held.
import type { PacmanGame } from '../../element/pacman-game.ts';
import type { Playback } from '../../engine/api.ts';
import { replay, restoreGame } from '../../engine/index.ts';
import { TICKS_PER_SECOND } from '../../engine/state.ts';

/** Seconds of play undone in the first second. It gathers pace the longer it is held. */
const PACE = 2;
/** Even a tap goes back this far. */
const LEAST_TICKS = TICKS_PER_SECOND;

export class Rewinder {
  readonly #element: PacmanGame;
  #playback: Playback | undefined;
  #frame = 0;

  constructor(element: PacmanGame) {
    this.#element = element;
  }

  get isActive(): boolean {
    return this.#playback !== undefined;
  }

  begin(): void {
    const element = this.#element;
    if (!element.game || this.#playback) return;
    element.pause();
    const playback = (this.#playback = replay(element.game.recording()));
    playback.seek(playback.length);
    const began = performance.now();
    const onFrame = (): void => {
      const seconds = (performance.now() - began) / 1000;
      playback.seek(playback.length - seconds * PACE * (1 + seconds / 4) * TICKS_PER_SECOND);
      element.load(playback);
      this.#frame = requestAnimationFrame(onFrame);
    };
    this.#frame = requestAnimationFrame(onFrame);
  }

  /** Leaves the element paused on a game that can be played on. */
  end(): void {
    const playback = this.#playback;
    if (!playback) return;
    cancelAnimationFrame(this.#frame);
    this.#playback = undefined;
    playback.seek(Math.min(playback.game.state.tick, playback.length - LEAST_TICKS));
    // Playing on from the middle of being caught would be no second chance.
    while (['dying', 'over'].includes(playback.game.state.phase))
      playback.seek(playback.game.state.tick - LEAST_TICKS);
    const game = restoreGame(playback.game.snapshot());
    game.state.players.forEach((_, player) => game.steer(null, player));
    this.#element.load(game);
  }
}
