// Keeps the renderer fitted to its box, in the page's colours, and showing the right game.
import type { Game } from '../engine/api.ts';
import type { Point } from '../engine/geometry.ts';
import type { GameEvent } from '../engine/state.ts';
import { Renderer } from '../render/renderer.ts';
import { COLOUR_NAMES, DEFAULT_LOOK, type Colours, type Look } from '../render/theme.ts';
import type { Tuning } from './preferences.ts';

const UNSET_COLOUR = 'rgba(0, 0, 0, 0)';

interface StageHost {
  /** The look has changed, or the picture needs drawing again. */
  onChange(): void;
  onError(error: unknown): void;
}

export class Stage {
  look: Look = DEFAULT_LOOK;
  readonly #host: StageHost;
  #renderer: Renderer | undefined;
  #probes: HTMLElement[] = [];
  #motionQuery: MediaQueryList | undefined;

  constructor(host: StageHost) {
    this.#host = host;
  }

  /** Returns the teardown. */
  attach(box: HTMLElement, probeBox: HTMLElement): () => void {
    const renderer = (this.#renderer ??= new Renderer(box));
    const changed = (): void => this.#host.onChange();
    const listening = new AbortController();
    const { signal } = listening;
    renderer.onInvalid = changed;

    // Each probe takes one custom property as its colour. That resolves any CSS value, and a transition on it
    // is the only notice a page gives that the property has changed.
    if (this.#probes.length === 0) {
      this.#probes = COLOUR_NAMES.map((name) => {
        const probe = probeBox.appendChild(document.createElement('i'));
        probe.style.color = `var(--pacman-${name}, transparent)`;
        return probe;
      });
    }
    probeBox.addEventListener('transitionend', () => this.readColours(), { signal });
    this.#motionQuery = matchMedia('(prefers-reduced-motion: reduce)');
    this.#motionQuery.addEventListener('change', changed, { signal });

    const fit = (): void => {
      const { width, height } = getComputedStyle(box);
      renderer.resize(parseFloat(width) || 0, parseFloat(height) || 0, devicePixelRatio);
      this.readColours();
    };
    const watchDensity = (): void => {
      const onChange = (): void => {
        fit();
        watchDensity();
      };
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, {
        once: true,
        signal,
      });
    };
    const observer = new ResizeObserver(fit);
    observer.observe(box);
    watchDensity();

    return () => {
      listening.abort();
      observer.disconnect();
      renderer.release();
    };
  }

  readColours(): void {
    const colours: Colours = {};
    this.#probes.forEach((probe, index) => {
      const { color } = getComputedStyle(probe);
      if (color && color !== UNSET_COLOUR) colours[COLOUR_NAMES[index]] = color;
    });
    if (JSON.stringify(colours) !== JSON.stringify(this.look.colours))
      this.#setLook({ ...this.look, colours });
    this.#host.onChange();
  }

  tune({ theme, motion }: Tuning, overlay: Renderer['overlay']): void {
    const reducedMotion = motion === 'system' ? this.#motionQuery?.matches === true : motion === 'reduced';
    if (theme !== this.look.theme || reducedMotion !== this.look.reducedMotion) {
      this.#setLook({ ...this.look, theme, reducedMotion });
    }
    if (this.#renderer) this.#renderer.overlay = overlay;
    this.#renderer?.setLook(this.look);
  }

  tick(game: Game, events: readonly GameEvent[]): void {
    this.#renderer?.tick(game, events);
  }

  draw(game: Game, alpha = 1): void {
    try {
      this.#renderer?.draw(game, alpha);
    } catch (error) {
      // The overlay runs the page's own behaviours.
      this.#host.onError(error);
    }
  }

  pointAt({ clientX, clientY }: MouseEvent): Point | undefined {
    return this.#renderer?.pointAt(clientX, clientY);
  }

  #setLook(look: Look): void {
    this.look = look;
    this.#renderer?.setLook(look);
  }
}
