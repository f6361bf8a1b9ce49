import type { ReactiveController, ReactiveElement } from 'lit';
import type { Runner } from './runner.ts';

/** Gives a game that is being played the keyboard, and has the focus follow each change of panel. */
export class FocusController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #runner: Runner;
  #rendered: Pick<Runner, 'status' | 'game'> = { status: 'idle', game: null };
  #hadFocus = false;

  constructor(host: ReactiveElement, runner: Runner) {
    this.#host = host;
    this.#runner = runner;
    host.addController(this);
  }

  hostUpdate(): void {
    // The render may remove what has the focus.
    if (this.#runner.status !== this.#rendered.status) this.#hadFocus = this.#host.matches(':focus-within');
  }

  hostUpdated(): void {
    const { status, game, isPlayed } = this.#runner;
    if (status === this.#rendered.status && game === this.#rendered.game) return;
    this.#rendered = { status, game };
    if (status === 'playing' && isPlayed) this.#host.focus({ preventScroll: true });
    else if (this.#hadFocus) this.#focusPanel();
    this.#hadFocus = false;
  }

  /** Unless the focus is on the page's own controls. */
  #focusPanel(): void {
    const host = this.#host;
    const slot = host.renderRoot.querySelector<HTMLSlotElement>('.panels slot');
    const button = slot?.assignedElements().length === 0 && slot.querySelector('button');
    if (button) button.focus({ preventScroll: true });
    else if (!host.matches(':focus-within')) host.focus({ preventScroll: true });
  }
}
