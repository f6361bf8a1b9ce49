import type { ReactiveControllerHost } from 'lit';
import { isCoded, messageOf } from '../engine/errors.ts';
import type { Emit } from './events.ts';

/** What can be at fault: the live settings, the next game's options, the rival, or something done to the game in hand. */
type Source = 'settings' | 'setup' | 'rival' | 'play';

/** The element's errors. Each is shown for as long as it lasts, and the page is told of it once. */
export class ErrorController {
  readonly #host: ReactiveControllerHost;
  readonly #emit: Emit;
  readonly #errors = new Map<Source, Error>();

  constructor(host: ReactiveControllerHost, emit: Emit) {
    this.#host = host;
    this.#emit = emit;
  }

  /** The latest, while there is one. */
  get latest(): Error | undefined {
    return [...this.#errors.values()].at(-1);
  }

  has(source: Source): boolean {
    return this.#errors.has(source);
  }

  clear(source: Source): void {
    if (this.#errors.delete(source)) this.#host.requestUpdate();
  }

  report(source: Source, error: unknown): void {
    const message = messageOf(error);
    if (this.#errors.get(source)?.message === message) return;
    const isKnown = [...this.#errors.values()].some((known) => known.message === message);
    this.#errors.delete(source);
    this.#errors.set(source, error instanceof Error ? error : new Error(message));
    this.#host.requestUpdate();
    if (isKnown) return;
    this.#emit(
      'pacman-error',
      isCoded(error) ? { message, code: error.code, values: error.values } : { message },
    );
  }

  /** Tells the page alone, of a fault that the game can do without mending. */
  warn(message: string): void {
    this.#emit('pacman-error', { message });
  }

  /** Runs the action, and reports what it throws: nothing is thrown into the page. */
  guard(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.report('play', error);
    }
  }
}
