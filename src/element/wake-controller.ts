import type { ReactiveController, ReactiveElement } from 'lit';

/** In CSS pixels: how far ahead of the screen an element wakes. */
const MARGIN = 300;
const PLAY_BUTTON = 'slot[name=start] button';

/** Lets an element sleep, with no game and no canvas, until it first nears the screen or is needed. */
export class WakeController implements ReactiveController {
  isAwake = false;
  readonly #host: ReactiveElement;
  #observer: IntersectionObserver | undefined;
  #focusedPlay: Element | null = null;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  wake(): void {
    if (this.isAwake) return;
    this.isAwake = true;
    this.#observer?.disconnect();
    this.#host.requestUpdate();
  }

  hostConnected(): void {
    if (this.isAwake) return;
    this.#observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && this.wake(),
      { rootMargin: `${MARGIN}px` },
    );
    this.#observer.observe(this.#host);
  }

  hostUpdate(): void {
    const active = this.#host.shadowRoot?.activeElement;
    this.#focusedPlay = active?.matches(PLAY_BUTTON) ? active : null;
    // The observer reports only after a frame, which an element in view should not spend asleep.
    if (this.isAwake || this.#host.hasUpdated) return;
    const view = this.#host.ownerDocument.defaultView;
    // Only the observer knows where an iframe lies.
    if (!view || view !== view.top) return;
    const { top, bottom, left, right, width } = this.#host.getBoundingClientRect();
    if (width > 0 && bottom > 0 && right > 0 && top < view.innerHeight && left < view.innerWidth) this.wake();
  }

  /** Waking replaces the Play button, and so does a demo whose board arrives after that. */
  hostUpdated(): void {
    if (this.#focusedPlay?.isConnected === false)
      this.#host.renderRoot.querySelector<HTMLElement>(PLAY_BUTTON)?.focus({ preventScroll: true });
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }
}
