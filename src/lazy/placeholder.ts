// `<pacman-game>` before the game has arrived. It is a defined element with all the game's members, because a framework
// sets a property only if it finds one, and because only a definition reaches into every shadow root.
import type { PacmanGame } from '../element/pacman-game.ts';
import { ATTRIBUTES, IDLE, METHODS, PROPERTIES } from './members.ts';
import { makePoster, type ShowPoster } from './poster.ts';

/** How far ahead of the screen the game is fetched. */
const FETCH_MARGIN = '400px';

type Waiting = [element: HTMLElement, steps: Backlog['steps']];

/** What the full script finds, if the tag is taken. */
export interface PlaceholderClass extends CustomElementConstructor {
  observedAttributes?: string[];
  handOver?: (prototype: PacmanGame) => Waiting[];
}

/** All that has been asked of one element. */
interface Backlog {
  /** Attributes, properties and calls, to be played back in their order. */
  steps: (() => unknown)[];
  values: Partial<PacmanGame>;
  wantsStart?: boolean;
  show?: ShowPoster;
}

/** `fetchGame` runs the full script. Loading twice is harmless, and so is importing where there is no DOM. */
export function definePlaceholder(fetchGame: () => Promise<unknown>): void {
  if (typeof customElements === 'undefined' || customElements.get('pacman-game')) return;

  const backlogs = new WeakMap<HTMLElement, Backlog>();
  // Held weakly, since the game may never be fetched.
  const made: WeakRef<HTMLElement>[] = [];
  const elements = (): HTMLElement[] => made.flatMap((ref) => ref.deref() ?? []);
  const backlogOf = (element: HTMLElement): Backlog => backlogs.get(element) as Backlog;
  let game: PacmanGame | undefined;
  let state: 'waiting' | 'fetching' | 'failed' = 'waiting';
  let onArrival: (value?: unknown) => void;
  const arrival = new Promise((resolve) => (onArrival = resolve));

  function show(element: HTMLElement): void {
    const { show, wantsStart = false, values } = backlogOf(element);
    const hasFailed = state === 'failed';
    show?.(wantsStart && !hasFailed, hasFailed, values.strings?.Play);
  }

  function request(): void {
    if (game) return;
    const settle = (): void => {
      // A script that ran and took nothing over is not the game.
      if (game) return;
      state = 'failed';
      const detail = { message: 'The game could not be loaded.' };
      for (const element of elements()) {
        show(element);
        element.dispatchEvent(new CustomEvent('pacman-error', { detail, bubbles: true, composed: true }));
      }
    };
    if (state !== 'fetching') fetchGame().then(settle, settle);
    state = 'fetching';
    elements().forEach(show);
  }

  const observer = new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && request(),
    { rootMargin: FETCH_MARGIN },
  );

  // The browser keeps the three callbacks that it finds here, so they pass on to the game's once it has come.
  class Placeholder extends HTMLElement {
    declare start: () => void;

    static observedAttributes = ATTRIBUTES.map((name) => name.replace(/[A-Z]/g, '-$&').toLowerCase());

    static handOver(prototype: PacmanGame): Waiting[] {
      game = prototype;
      observer.disconnect();
      onArrival();
      return elements().map((element) => [element, backlogOf(element).steps]);
    }

    constructor() {
      super();
      if (game) return;
      backlogs.set(this, { steps: [], values: { ...IDLE } });
      made.push(new WeakRef(this));
    }

    get updateComplete(): Promise<boolean> {
      return arrival.then(() => this.updateComplete);
    }

    connectedCallback(): void {
      if (game) {
        game.connectedCallback.call(this);
        return;
      }
      // What a page set before this script ran would hide the member of that name.
      for (const name of PROPERTIES.filter((each) => Object.hasOwn(this, each))) {
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      backlogOf(this).show = makePoster(this, () => this.start());
      show(this);
      observer.observe(this);
    }

    disconnectedCallback(): void {
      observer.unobserve(this);
      game?.disconnectedCallback.call(this);
    }

    attributeChangedCallback(...change: [string, string | null, string | null]): void {
      const apply = (): void => game?.attributeChangedCallback.apply(this, change);
      if (game) apply();
      else backlogOf(this).steps.push(apply);
    }
  }

  for (const name of [...PROPERTIES, ...Object.keys(IDLE)]) {
    Object.defineProperty(Placeholder.prototype, name, {
      configurable: true,
      get(this: HTMLElement): unknown {
        return Reflect.get(backlogOf(this).values, name);
      },
      set(this: HTMLElement, value: unknown) {
        const { steps, values } = backlogOf(this);
        Reflect.set(values, name, value);
        steps.push(() => Reflect.set(this, name, value));
        show(this);
      },
    });
  }
  for (const name of METHODS) {
    Reflect.set(Placeholder.prototype, name, function (this: PacmanGame, ...values: unknown[]) {
      const focused = document.activeElement;
      const step = (): void => {
        Reflect.apply(Reflect.get(this, name), this, values);
        // A visitor who has moved on meanwhile keeps the keyboard.
        if (name === 'start' && ![focused, document.body].includes(document.activeElement)) this.pause();
      };
      // A page may have kept this function.
      if (game) {
        step();
        return;
      }
      const backlog = backlogOf(this);
      // Impatient taps start one game.
      if (name !== 'start' || !backlog.wantsStart) backlog.steps.push(step);
      backlog.wantsStart = name === 'start';
      request();
    });
  }
  customElements.define('pacman-game', Placeholder);
}
