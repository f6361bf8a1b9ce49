// Which screen is showing, kept in step with the browser's history so that Back does what people expect.
import type { Board } from '../engine/board/board.ts';
import { ACTIVITY_IDS, type ActivityId } from '../storage/activities.ts';
import type { Save } from '../storage/saves.ts';
import type { NamedTable } from '../storage/scores.ts';
import type { NextGame, Result, Run } from './play/choice.ts';

/** What each screen may be handed. It lasts for one visit to the screen, and not over a reload. */
export interface ScreenData extends Record<ActivityId, undefined> {
  home: undefined;
  boards: undefined;
  /** A board from outside, or what `openBoard` takes. Without data, that is in the address. */
  editor: { board: Board } | { source: string };
  saves: undefined;
  /** Without data, it shows the latest table. */
  scores: { table: NamedTable };
  party: undefined;
  /** It `opens` a new one, or `returns` to the seat that is kept. Without data, the code is in the address, or is asked for. */
  room: { opens?: boolean; returns?: boolean };
  learn: undefined;
  feats: undefined;
  /** `exports` opens it on a backup being made. */
  settings: { exports: boolean };
  help: undefined;
  /** Which program, or a shared one's text, is in the address. */
  workshop: undefined;
  /** A new game of the chosen rule set and board, unless one of these is given. 'next' is the first screen's Play. */
  play: { game?: NextGame | 'next'; save?: Save; rival?: Run; result?: Result };
  /** `board` is one to try out, in place of the chosen one. A game that has begun is in the address. */
  practice: { board?: Board };
  demo: undefined;
  /** A run's card. Without data, the run is in the address. */
  replay: Run;
  watch: Run;
  /** A board or a stage that is in the address. */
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
  ...ACTIVITY_IDS,
  'boards',
  'editor',
  'saves',
  'scores',
  'feats',
  'settings',
  'help',
  'workshop',
  'play',
  'practice',
  'demo',
  'replay',
  'watch',
  'party',
  'room',
  'learn',
  'board',
];

/** An address of earlier releases, and a link that another's screen opens. */
const OTHER_NAMES = new Map([
  ['modes', 'classic'],
  ['stage', 'board'],
]);

/** The parts of a window that the router uses. */
export interface Browser {
  history: Pick<History, 'state' | 'pushState' | 'replaceState' | 'go'>;
  location: Pick<Location, 'pathname' | 'search' | 'hash'>;
  addEventListener(type: 'popstate', listener: () => void): void;
}

export class Router {
  route: Route = { name: 'home' };
  /** Called when Back has been caught by `guard`. */
  onGuardedBack: (() => void) | null = null;
  readonly #browser: Browser;
  readonly #onChange: () => void;
  /** Where the history stood before the latest `popstate`. */
  #last: Entry & { hash: string } = { depth: 0, hash: '' };
  /** Set while the history is being moved: where the app means to end up. */
  #leavingFor: 'back' | 'home' | null = null;
  /** What screens have asked to be handed when the history returns to them, by depth. */
  readonly #remembered: (Route | undefined)[] = [];
  /** The screens that were left for a deeper one, by depth. */
  readonly #behind: ScreenName[] = [];

  constructor(browser: Browser, onChange: () => void) {
    this.#browser = browser;
    this.#onChange = onChange;
    this.#readAddress({ isLoad: true });
    browser.addEventListener('popstate', () => this.#onPop());
  }

  go<Name extends ScreenName>(name: Name, data?: ScreenData[Name], { replace = false } = {}): void {
    const { depth, guard } = this.#entry;
    if (replace || guard) this.#write('replaceState', { depth }, name);
    else {
      this.#behind[depth] = this.route.name;
      this.#write('pushState', { depth: depth + 1 }, name);
    }
    this.#remembered.splice(this.#entry.depth);
    this.route = { name, data } as Route;
    this.#onChange();
  }

  /** To the screen before, or to the first screen if the app was opened on this one. */
  back(): void {
    const { depth, guard } = this.#entry;
    const steps = guard ? 2 : 1;
    if (depth >= steps) this.#leave('back', steps);
    else this.home();
  }

  /** Back if this screen was opened from that one, and otherwise to that one in its place. */
  backTo(name: ScreenName): void {
    const { depth, guard } = this.#entry;
    this.remember(this.route.name, undefined);
    if (this.#behind[depth - (guard ? 2 : 1)] === name) this.back();
    else this.go(name, undefined, { replace: true });
  }

  /** To the first screen, with none of the app's screens left behind it. */
  home(): void {
    const { depth } = this.#entry;
    if (depth > 0) this.#leave('home', depth);
    else this.go('home', undefined, { replace: true });
  }

  /** What follows the screen's name in the address, after `=`. */
  get argument(): string {
    return decodeURIComponent(this.#browser.location.hash.replace(/^[^=]*=?|%(?![0-7][\dA-F])/gi, ''));
  }

  set argument(value: string) {
    if (this.#leavingFor) return;
    const text = value.replace(/[^=&,]+/g, encodeURIComponent);
    this.#browser.history.replaceState(this.#entry, '', `#${this.route.name}${text && `=${text}`}`);
    this.#note();
  }

  /** Has this screen handed the data when the history returns to it. undefined forgets it. */
  remember<Name extends ScreenName>(name: Name, data: ScreenData[Name] | undefined): void {
    const { depth, guard } = this.#entry;
    this.#remembered[guard ? depth - 1 : depth] = data && ({ name, data } as Route);
  }

  /** Makes the next Back call `onGuardedBack` and stay on this screen. */
  guard(): void {
    const { depth, guard } = this.#entry;
    if (!guard && !this.#leavingFor) this.#write('pushState', { depth: depth + 1, guard: true });
  }

  get #entry(): Entry {
    return (this.#browser.history.state as Entry | null) ?? { depth: 0 };
  }

  /** Without a name, the address stays as it is. */
  #write(method: 'pushState' | 'replaceState', entry: Entry, name?: ScreenName): void {
    const { history, location } = this.#browser;
    history[method](
      entry,
      '',
      name && location.pathname + location.search + (name === 'home' ? '' : `#${name}`),
    );
    this.#note();
  }

  #note(): void {
    this.#last = { ...this.#entry, hash: this.#browser.location.hash };
  }

  #leave(goal: 'back' | 'home', steps: number): void {
    if (this.#leavingFor) return;
    this.#leavingFor = goal;
    this.#browser.history.go(-steps);
  }

  #onPop(): void {
    const goal = this.#leavingFor;
    const { history, location } = this.#browser;
    const { hash } = this.#last;
    // The argument may have changed above the guard. An address that was typed has no state.
    const isSameScreen = history.state
      ? location.hash.split('=')[0] === hash.split('=')[0]
      : location.hash === hash;
    const isGuarded = this.#last.guard && this.#entry.depth === this.#last.depth - 1;
    this.#leavingFor = null;
    if (goal === 'home') this.#showHome();
    else if (!goal && isSameScreen && isGuarded) {
      history.replaceState(this.#entry, '', hash);
      this.onGuardedBack?.();
    } else this.#readAddress({ isLoad: false });
    this.#note();
    this.#onChange();
  }

  #showHome(): void {
    this.#write('replaceState', { depth: 0 }, 'home');
    this.#remembered.length = 0;
    if (this.route.name !== 'home') this.route = { name: 'home' };
  }

  #readAddress({ isLoad }: { isLoad: boolean }): void {
    const [word, ...payload] = this.#browser.location.hash.slice(1).split('=');
    const name = NAMES.find((known) => known === (OTHER_NAMES.get(word) ?? word)) ?? 'home';
    const { depth, guard } = this.#entry;
    const remembered = guard ? undefined : this.#remembered.at(depth);
    // A game that counts never starts from the address alone: the first screen offers to continue it.
    const isSpent =
      name === 'play' ||
      name === 'watch' ||
      (['practice', 'replay', 'board'].includes(name) && !payload.length);
    if (remembered?.name === name) this.route = { ...remembered };
    else if (!isSpent) this.route = { name };
    else if (depth === 0) this.#showHome();
    // Left in place, a spent entry would be a Back that does nothing.
    else if (isLoad && name === 'play') this.home();
    else this.back();
    this.#note();
  }
}
