// Keeps the renderer fitted to its box and in the page's colours.
import type { ReactiveController, ReactiveElement } from 'lit';
import type { Game } from '../engine/api.ts';
import type { Point } from '../engine/geometry.ts';
import type { GameEvent } from '../engine/state.ts';
import { localSpaceOf } from '../input/local-space.ts';
import { isWide } from '../input/touch.ts';
import { PREFERENCES, type HatName } from '../preferences.ts';
import { COLOUR_NAMES, DEFAULT_LOOK, type Colours, type Look } from '../render/look.ts';
import { overlayOf } from '../render/overlay/overlay.ts';
import { Renderer } from '../render/renderer.ts';
import type { ShownRival } from '../render/rival-track.ts';
import type { Sitting } from '../render/scene/frame.ts';
import { keepPainted } from '../ui/picture.ts';
import type { Driver } from './drivers.ts';
import type { LanguageController } from './language-controller.ts';
import type { PicturesController } from './pictures-controller.ts';
import type { GameProperties } from './properties.ts';
import type { SettingsController } from './settings-controller.ts';
import { applyPageColours } from './view/page-colours.ts';

/** One that no page would choose, since `transparent` is a choice. */
const UNSET_COLOUR = 'rgba(1, 2, 3, 0)';
const PROBED = [...COLOUR_NAMES, 'text', 'accent'] as const;

type CanvasHost = ReactiveElement & Pick<GameProperties, 'showTargets' | 'showGrid' | 'hats'>;

export class CanvasController implements ReactiveController {
  look: Look = DEFAULT_LOOK;
  /** Whether the HUD lies beside the board. */
  isWide = false;
  readonly #host: CanvasHost;
  readonly #settings: SettingsController;
  readonly #pictures: PicturesController;
  readonly #language: LanguageController;
  #renderer: Renderer | undefined;
  /** Of the game being drawn. */
  #driver: Driver | null = null;
  /** The room for the board, in CSS pixels. */
  #room = { width: 0, height: 0 };
  #probes: HTMLElement[] = [];
  #colours: Colours = {};
  #motionQuery: MediaQueryList | undefined;
  #listening: AbortController | undefined;

  constructor(
    host: CanvasHost,
    settings: SettingsController,
    pictures: PicturesController,
    language: LanguageController,
  ) {
    this.#host = host;
    this.#settings = settings;
    this.#pictures = pictures;
    this.#language = language;
    host.addController(this);
  }

  tick(game: Game, events: readonly GameEvent[], rival: ShownRival | null): void {
    if (!this.#renderer) return;
    this.#renderer.rival = rival;
    this.#renderer.tick(game, events);
  }

  /** Call after every update. */
  show(sittings: readonly Sitting[], rival: ShownRival | null): void {
    if (this.#renderer) Object.assign(this.#renderer, { sittings, rival });
  }

  celebrate(game: Game): void {
    this.#renderer?.celebrate(game);
  }

  /** Throws what a behaviour throws, since the overlay runs them. */
  draw(game: Game, alpha: number, driver: Driver | null): void {
    this.#driver = driver;
    this.#renderer?.draw(game, alpha);
  }

  /** The place on the board under a pointer, however the page has turned, scaled or mirrored the element. */
  pointAt(event: MouseEvent): Point | undefined {
    const box = this.#host.renderRoot.querySelector<HTMLElement>('.playfield');
    if (!box) return undefined;
    const { x, y } = localSpaceOf(box).pointOf(event);
    return this.#renderer?.pointAt(x, y);
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    const { theme, skin, colour, hat, wake, motion } = this.#settings.current;
    const reducedMotion = motion === 'system' ? this.#motionQuery?.matches === true : motion === 'reduced';
    const { hats } = this.#host;
    const look = {
      theme,
      skin,
      colour,
      hat,
      hats: Array.isArray(hats)
        ? (hats as HatName[]).map((each) => (PREFERENCES.hat.accepts(each) ? each : 'none'))
        : undefined,
      wake,
      colours: this.#colours,
      pictures: this.#pictures.current,
      reducedMotion,
    };
    if (JSON.stringify(look) !== JSON.stringify(this.look)) this.look = look;
  }

  hostUpdated(): void {
    if (!this.#listening && this.#host.isConnected) this.#attach();
    if (!this.#renderer) return;
    this.#renderer.overlay = overlayOf(
      this.#host,
      this.#language.t,
      (game, ticks) => this.#driver?.forecast?.(ticks) ?? game.forecast(ticks),
    );
    this.#renderer.formatNumber = (value) => this.#language.t.number(value);
    this.#renderer.setLook(this.look);
    this.#renderer.resize(
      this.#room.width,
      this.#room.height,
      devicePixelRatio,
      this.#settings.current.fit === 'whole',
    );
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.#listening = undefined;
    this.#room = { width: 0, height: 0 };
    this.#renderer?.release();
  }

  #attach(): void {
    const [box, probeBox] = ['.playfield', '.probes'].map((part) =>
      this.#host.renderRoot.querySelector<HTMLElement>(part),
    );
    if (!box || !probeBox) return;
    const renderer = (this.#renderer ??= new Renderer(box));
    const redraw = (): void => this.#host.requestUpdate();
    const { signal } = (this.#listening = new AbortController());
    keepPainted(box, () => {
      renderer.invalidate();
      redraw();
    });

    // Each probe takes one custom property as its colour. That resolves any CSS value, and a transition on it
    // is the only notice a page gives that the property has changed.
    if (this.#probes.length === 0) {
      this.#probes = PROBED.map((name) => {
        const probe = probeBox.appendChild(document.createElement('i'));
        probe.style.color = `var(--pacman-${name}, ${UNSET_COLOUR})`;
        return probe;
      });
      // One more gives notice of `image-rendering`, which the page's own pictures follow.
      probeBox.appendChild(document.createElement('i')).style.transition =
        'image-rendering 1ms allow-discrete';
    }
    probeBox.addEventListener('transitionend', () => this.#readColours(), { signal });
    this.#motionQuery = matchMedia('(prefers-reduced-motion: reduce)');
    this.#motionQuery.addEventListener('change', redraw, { signal });

    const fit = (): void => {
      const { width, height } = getComputedStyle(box);
      this.#room = { width: parseFloat(width) || 0, height: parseFloat(height) || 0 };
      this.isWide = isWide({ width: this.#host.clientWidth, height: this.#host.clientHeight });
      this.#readColours();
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
    signal.addEventListener('abort', () => observer.disconnect());
    watchDensity();
  }

  #readColours(): void {
    const colours: Colours = {};
    this.#probes.forEach((probe, index) => {
      const { color } = getComputedStyle(probe);
      if (color && color !== UNSET_COLOUR) colours[PROBED[index]] = color;
    });
    this.#colours = colours;
    const frame = this.#host.renderRoot.querySelector<HTMLElement>('.frame');
    if (frame) applyPageColours(frame, colours);
    this.#host.requestUpdate();
  }
}
