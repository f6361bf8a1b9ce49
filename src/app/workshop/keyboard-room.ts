// A phone's keyboard covers the page without making it shorter, so the browser takes the editor to be in view.
import type { ReactiveController, ReactiveElement } from 'lit';

/** Tells its host's styles how much is out of sight, as `--unseen-top` and `--unseen-bottom`, and by `keyboard`. */
export class KeyboardRoom implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #onResize: () => void;

  constructor(host: ReactiveElement, onResize: () => void) {
    this.#host = host;
    this.#onResize = onResize;
    host.addController(this);
  }

  hostConnected(): void {
    for (const type of ['resize', 'scroll']) visualViewport?.addEventListener(type, this);
  }

  hostDisconnected(): void {
    for (const type of ['resize', 'scroll']) visualViewport?.removeEventListener(type, this);
  }

  handleEvent({ type, target }: Event): void {
    const { height, offsetTop, scale } = target as VisualViewport;
    const host = this.#host;
    // A pinch makes the viewport smaller too, and must leave the layout alone.
    const covered = Math.max(0, Math.floor(host.offsetHeight - height * scale));
    const top = Math.min(offsetTop, covered);
    host.style.setProperty('--unseen-top', `${top}px`);
    host.style.setProperty('--unseen-bottom', `${covered - top}px`);
    host.toggleAttribute('keyboard', covered > 1);
    if (type === 'resize') this.#onResize();
  }
}
