import type { ReactiveController } from 'lit';
import type { GameState } from '../engine/state.ts';
import type { Translator } from '../language/translator.ts';
import { explainChoice, ghostNear } from '../render/overlay/explain.ts';
import type { CanvasController } from './canvas-controller.ts';
import type { GameProperties } from './properties.ts';
import type { Runner } from './runner.ts';

/** A finger that goes further, in px, is steering or scrolling. */
const TAP_SLOP = 10;

const isTap = (down: PointerEvent | undefined, up: PointerEvent): boolean =>
  down?.pointerId === up.pointerId &&
  Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY) < TAP_SLOP;

const isOnControl = (event: Event): boolean =>
  event
    .composedPath()
    .some((node) => (node as Partial<Element>).matches?.('button, a, input, select, .dpad'));

/** While a game is paused with its targets shown, says why the ghost that was tapped took its last turn. */
export class ExplainController implements ReactiveController {
  readonly #host: GameProperties;
  readonly #runner: Runner;
  #index = -1;

  constructor(host: GameProperties, runner: Runner, canvas: CanvasController) {
    this.#host = host;
    this.#runner = runner;
    host.addController(this);
    // Not `click`, which a touch does not give while it can steer.
    let landing: PointerEvent | undefined;
    host.addEventListener('pointerdown', (event) => (landing = event));
    host.addEventListener('pointerup', (event) => {
      const state = this.#state;
      if (!state || !isTap(landing, event) || isOnControl(event)) return;
      const point = canvas.pointAt(event);
      if (!point) return;
      const tapped = ghostNear(state, point);
      this.#choose(state.ghosts.findIndex((ghost) => ghost === tapped));
    });
  }

  /** '' while there is nothing to explain. */
  text(t: Translator): string {
    const ghosts = this.#state?.ghosts ?? [];
    if (ghosts.length === 0) return '';
    return this.#index in ghosts
      ? explainChoice(ghosts[this.#index], t)
      : t('Tap a chaser to see why it turned.');
  }

  next(): void {
    this.#choose((this.#index + 1) % (this.#state?.ghosts.length ?? 1));
  }

  hostUpdate(): void {
    if (!this.#state) this.#index = -1;
  }

  get #state(): GameState | undefined {
    const { status, game } = this.#runner;
    return status === 'paused' && this.#host.showTargets ? game?.state : undefined;
  }

  #choose(index: number): void {
    this.#index = index;
    this.#host.requestUpdate();
  }
}
