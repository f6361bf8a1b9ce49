import type { Game } from '../engine/api.ts';
import { Interpolator } from './interpolator.ts';
import type { RivalView } from './scene/rival.ts';

/** A game to show beside the one being played. */
export interface ShownRival {
  game: Game;
  seat: number;
  name: string;
}

/** Smooths a rival's moves. Its game may stand still or leap while the player's goes on by one tick. */
export class RivalTrack {
  #interpolator: Interpolator | undefined;
  #hasMoved = false;

  /** Call after every tick of the player's game. */
  tick({ game }: ShownRival): void {
    this.#hasMoved = this.#interpolator?.follows(game, 1) === true;
    if (this.#hasMoved) this.#interpolator?.advance();
  }

  view({ game, seat, name }: ShownRival, alpha: number): RivalView {
    if (!this.#interpolator?.follows(game, 0))
      this.#interpolator = new Interpolator(game, ({ players }) => [players[seat]]);
    const [pose] = this.#interpolator.poses(this.#hasMoved ? alpha : 1);
    return { player: game.state.players[seat], pose, name };
  }
}
