// Keeps a Frenzy's gauges in step with the game: their numbers when they change, and the draining between renders.
import type { ReactiveController, ReactiveElement } from 'lit';
import { TICKS_PER_SECOND, type GameEvent, type GameState } from '../engine/state.ts';
import type { Landing } from './view/gauge.ts';

const LANDING_TICKS = 1.5 * TICKS_PER_SECOND;
/** With less than this share of its time left, a run is shown to be in danger. */
const LOW_SHARE = 0.4;
/** Each move of a bar costs the browser a pass over styles and layers, which a frame does not otherwise need. */
const BAR_STEPS = 120;

export class GaugeController implements ReactiveController {
  readonly #host: ReactiveElement;
  /** For each seat, how its latest gulp or run ended. */
  #landings: (Landing | undefined)[] = [];
  #state: GameState | undefined;
  #tick = 0;
  #readings = '';
  #bars: HTMLElement[] = [];
  readonly #shares = new WeakMap<HTMLElement, number>();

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

  /** Only moves the bars, which needs neither a render nor a layout. */
  draw({ frenzy }: GameState): void {
    if (!frenzy) return;
    this.#bars.forEach((bar, seat) => {
      const left = frenzy.runs.at(seat)?.ticksLeft ?? 0;
      const share = Math.ceil((left * BAR_STEPS) / frenzy.runTicks) / BAR_STEPS;
      if (share === this.#shares.get(bar)) return;
      this.#shares.set(bar, share);
      bar.style.transform = `translateX(${(share - 1) * 100}%)`;
      bar.classList.toggle('ebbing', share < LOW_SHARE);
    });
  }

  hostUpdated(): void {
    this.#bars = [...this.#host.renderRoot.querySelectorAll<HTMLElement>('.drain i')];
  }
}
