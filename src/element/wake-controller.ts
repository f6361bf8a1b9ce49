import type { ReactiveController, ReactiveElement } from 'lit';

/** In CSS pixels: how far ahead of the screen an element wakes. */
const MARGIN = 300;

/** Lets an element sleep, with no game and no canvas, until it first nears the screen or is needed. */
export class WakeController implements ReactiveController {
  isAwake = false;
  readonly #host: ReactiveElement;
  #observer: IntersectionObserver | undefined;
  #hadFocus = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  wake(): void {
    if (this.isAwake) return;
    this.isAwake = true;
    this.#hadFocus = !!this.#host.shadowRoot?.activeElement;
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

  /** The observer reports only after a frame, which an element in view should not spend asleep. */
  hostUpdate(): void {
    if (this.isAwake || this.#host.hasUpdated) return;
    const view = this.#host.ownerDocument.defaultView;
    // Only the observer knows where an iframe lies.
    if (!view || view !== view.top) return;
    const { top, bottom, left, right, width } = this.#host.getBoundingClientRect();
    if (width > 0 && bottom > 0 && right > 0 && top < view.innerHeight && left < view.innerWidth) this.wake();
  }

  /** The sleeping element's Play button has been replaced. */
  hostUpdated(): void {
    if (this.#hadFocus)
      this.#host.renderRoot.querySelector<HTMLElement>('.panels button')?.focus({ preventScroll: true });
    this.#hadFocus = false;
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }
}
