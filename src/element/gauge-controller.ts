// Keeps a Frenzy's gauges in step with the game: their numbers when they change, and the draining in every frame.
import type { ReactiveController, ReactiveElement } from 'lit';
import { TICKS_PER_SECOND, type GameEvent, type GameState } from '../engine/state.ts';
import type { Landing } from './view/gauge.ts';

const LANDING_TICKS = 1.5 * TICKS_PER_SECOND;
/** With less than this share of its time left, a run is shown to be in danger. */
const LOW_SHARE = 0.4;

export class GaugeController implements ReactiveController {
  readonly #host: ReactiveElement;
  /** For each seat, how its latest gulp or run ended. */
  #landings: (Landing | undefined)[] = [];
  #state: GameState | undefined;
  #tick = 0;
  #readings = '';
  #bars: HTMLElement[] = [];

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Call after every step of the engine. */
  tick(state: GameState, events: readonly GameEvent[]): void {
    const { frenzy, tick } = state;
    if (!frenzy) return;
    if (state !== this.#state || tick !== this.#tick + 1) this.#landings = [];
    [this.#state, this.#tick] = [state, tick];
    for (const event of events) if (event.type === 'gulp') this.#landings[event.player] = { ...event, tick };
    this.#landings = this.#landings.map((each) =>
      each && tick < each.tick + LANDING_TICKS ? each : undefined,
    );
    // Not all of these come with an event.
    const readings = [
      Math.ceil((frenzy.countdown ?? 0) / TICKS_PER_SECOND),
      ...frenzy.runs.flatMap(({ length, shoal }, seat) => [length, shoal, this.#landings[seat]?.tick]),
    ].join();
    if (readings !== this.#readings) this.#host.requestUpdate();
    this.#readings = readings;
  }

  /** For each seat, a gulp that has just ended. A jump leaves none. */
  landingsIn(state: GameState | undefined): readonly (Landing | undefined)[] {
    return state === this.#state && state?.tick === this.#tick ? this.#landings : [];
  }

  /** Only moves the bars, which needs neither a render nor a layout. `alpha` is how far the tick has come. */
  draw({ frenzy }: GameState, alpha: number): void {
    if (!frenzy) return;
    this.#bars.forEach((bar, seat) => {
      const left = frenzy.runs.at(seat)?.ticksLeft ?? 0;
      const share = left > 0 ? Math.min(1, (left + 1 - alpha) / frenzy.runTicks) : 0;
      bar.style.transform = `translateX(${((share - 1) * 100).toFixed(2)}%)`;
      bar.classList.toggle('ebbing', share < LOW_SHARE);
    });
  }

  hostUpdated(): void {
    this.#bars = [...this.#host.renderRoot.querySelectorAll<HTMLElement>('.drain i')];
  }
}
