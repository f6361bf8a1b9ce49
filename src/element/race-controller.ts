// Keeps a Race for the element's `rival`, and has the gap shown afresh.
import type { ReactiveController } from 'lit';
import type { Game } from '../engine/api.ts';
import type { ErrorController } from './error-controller.ts';
import type { GameProperties } from './properties.ts';
import { Race, type Rival } from './race.ts';

/** The player's own points bring a render anyway. This is the longest that the rival's wait for one. */
const STALE_TICKS = 30;

export class RaceController implements ReactiveController {
  readonly #host: GameProperties;
  readonly #errors: ErrorController;
  #made: { rival?: Rival | null; race: Race | null } = { race: null };
  #ticksUnshown = 0;

  constructor(host: GameProperties, errors: ErrorController) {
    this.#host = host;
    this.#errors = errors;
    host.addController(this);
  }

  /** A page may set the rival and start a game before the next update. */
  get race(): Race | null {
    const { rival } = this.#host;
    if (rival === this.#made.rival) return this.#made.race;
    this.#made = { rival, race: null };
    this.#errors.clear('rival');
    try {
      this.#made.race = rival ? new Race(rival) : null;
    } catch (error) {
      this.#errors.report('rival', error);
    }
    return this.#made.race;
  }

  /** Call after every step of the engine. */
  tick(game: Game): void {
    const { race } = this;
    race?.follow(game);
    if (race && ++this.#ticksUnshown === STALE_TICKS) this.#host.requestUpdate();
  }

  hostUpdated(): void {
    this.#ticksUnshown = 0;
  }
}
