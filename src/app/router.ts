// Which screen is showing, kept in step with the browser's history so that Back does what people expect.
import type { Recording } from '../engine/api.ts';
import type { Board } from '../engine/board/board.ts';
import type { Save } from '../storage/saves.ts';

/** What each screen may be handed. It lasts for one visit to the screen, and not over a reload. */
export interface ScreenData {
  home: undefined;
  boards: undefined;
  /** Without data, the editor opens its draft. `id` is that of the own board being changed. */
  editor: { board: Board; id: string | null };
  scores: undefined;
  settings: undefined;
  help: undefined;
  /** A new game with the current choices, unless one of these is given. */
  play: { save?: Save; rival?: Recording };
  /** `board` is one to try out, in place of the chosen one. */
  practice: { board?: Board };
  demo: undefined;
  /** Without data, the recording is in the address. */
  replay: { recording: Recording; title?: string };
  /** A board that is in the address. */
  board: undefined;
}

export type ScreenName = keyof ScreenData;
export type Route = { [Name in ScreenName]: { name: Name; data?: ScreenData[Name] } }[ScreenName];

/** What the history keeps for each of the app's entries. */
interface Entry {
  /** How many of the app's entries lie behind this one. */
  depth: number;
  /** An extra entry above a game, so that the first Back only pauses it. */
  guard?: boolean;
}

const NAMES: readonly ScreenName[] = [
  'boards',
  'editor',
  'scores',
  'settings',
  'help',
  'play',
  'practice',
  'demo',
  'replay',
  'board',
];

const entry = (): Entry => (history.state as Entry | null) ?? { depth: 0 };
const addressOf = (name: ScreenName): string =>
  location.pathname + location.search + (name === 'home' ? '' : `#${name}`);

export class Router {
  route: Route = { name: 'home' };
  /** Called when Back has been caught by `guard`. */
  onGuardedBack: (() => void) | null = null;
  readonly #onChange: () => void;
  #entry = entry();
  #hash = location.hash;
  #isLeaving = false;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.#readAddress();
    addEventListener('popstate', () => this.#onPop());
  }

  go<Name extends ScreenName>(name: Name, data?: ScreenData[Name], { replace = false } = {}): void {
    const { depth, guard } = entry();
    if (replace || guard) history.replaceState({ depth } satisfies Entry, '', addressOf(name));
    else history.pushState({ depth: depth + 1 } satisfies Entry, '', addressOf(name));
    this.route = { name, data } as Route;
    this.#note();
    this.#onChange();
  }

  /** To the screen before, or to the first screen if the app was opened on this one. */
  back(): void {
    const { depth, guard } = entry();
    const steps = guard ? 2 : 1;
    if (this.#isLeaving) return;
    this.#isLeaving = depth >= steps;
    if (this.#isLeaving) history.go(-steps);
    else this.go('home', undefined, { replace: true });
  }

  /** Makes the next Back call `onGuardedBack` and stay on this screen. */
  guard(): void {
    const { depth, guard } = entry();
    if (!guard && !this.#isLeaving) history.pushState({ depth: depth + 1, guard: true } satisfies Entry, '');
    this.#note();
  }

  #note(): void {
    this.#entry = entry();
    this.#hash = location.hash;
  }

  #onPop(): void {
    const staysOnScreen =
      location.hash === this.#hash && (this.#entry.guard || entry().guard) && !this.#isLeaving;
    this.#isLeaving = false;
    if (staysOnScreen) this.onGuardedBack?.();
    else this.#readAddress();
    this.#note();
    this.#onChange();
  }

  #readAddress(): void {
    const [word, ...payload] = location.hash.slice(1).split('=');
    const name = NAMES.find((known) => known === word) ?? 'home';
    // A game never starts from the address alone: the first screen offers to continue it.
    const isSpent =
      name === 'play' || name === 'practice' || ((name === 'replay' || name === 'board') && !payload.length);
    if (isSpent) history.replaceState({ depth: 0 } satisfies Entry, '', addressOf('home'));
    this.route = { name: isSpent ? 'home' : name };
    this.#note();
  }
}
