// What every screen shares: the store, the settings, the route and the notices.
import type { PacmanGame } from '../element/pacman-game.ts';

import type { RulesId } from '../engine/revisions.ts';
import { DEFAULT_LOOK, type Look } from '../render/look.ts';
import { ACTIVITY_IDS, type ActivityId } from '../storage/activities.ts';
import { DEFAULT_SETTINGS, loadSettings, patchSettings, type Settings } from '../storage/settings.ts';
import { openStore, type Store } from '../storage/store.ts';
import { copiedChoice, t, useLanguage } from './language.ts';
import { readLinkOptions, settingsFrom, type LinkOptions } from './link-options.ts';
import { arrivedBy } from './navigation.ts';
import { NoticeBoard } from './notice-board.ts';
import { Router } from './router.ts';
import { RULE_SET_CARDS } from './rule-sets.ts';

export class AppState {
  readonly #listeners = new Set<() => void>();
  readonly #motionQuery = matchMedia('(prefers-reduced-motion: reduce)');
  /** Settles once there is a language to show the first screen in. */
  readonly hasLanguage: Promise<void> = this.#useLanguage(copiedChoice());
  readonly notices = new NoticeBoard(this.hasLanguage, () => this.changed());
  readonly router = new Router(window, () => this.#adopt({}));
  readonly store: Store = openStore({
    onFailure: (failure) => void this.notices.reportStorage(failure),
    word: (mark) => t(mark),
    readHeld: async (text) => (await import('../storage/specs.ts')).readHeld(text),
  });
  /** Everything was cached during this visit. */
  isNewlyCached = false;
  /** Set while the app can be installed: it shows the browser's prompt, or the steps. */
  install: (() => void) | null = null;
  /** The stored settings, under the address's choices. */
  settings: Readonly<Settings> = DEFAULT_SETTINGS;
  look: Look = DEFAULT_LOOK;
  /** Goes up whenever what a screen has read from storage may be out of date. */
  revision = 0;
  /** Settles once the stored settings are in. */
  readonly ready: Promise<void>;
  /** From the address. A choice made by hand takes its place. */
  linkOptions: LinkOptions;
  /** Whose game the address names, until another game is picked. Play then starts that one. */
  linkedActivity: ActivityId | undefined;
  /** The address has been opened, not reloaded, and nothing has been played since. */
  isNewVisit = arrivedBy('navigate');
  /** The element of the screen that is showing, if it has one. */
  game: PacmanGame | null = null;
  #linkSettings: Partial<Settings>;
  #ownSettings = DEFAULT_SETTINGS;
  /** Changes made while the stored settings were being read. */
  #changedMeanwhile: Partial<Settings> = {};

  constructor(activityOf: (options: LinkOptions) => ActivityId | undefined) {
    this.linkOptions = readLinkOptions(
      location.search,
      (error, mayBeNewer) => void this.notices.reportLink(error, mayBeNewer),
    );
    if (Object.keys(this.linkOptions).length > 0) this.linkedActivity = activityOf(this.linkOptions);
    this.#linkSettings = settingsFrom(this.linkOptions, this.linkedActivity === 'classic');
    this.#motionQuery.addEventListener('change', () => this.#adopt({}));
    this.#adopt({});
    this.ready = this.reloadSettings();
    this.#watchDate();
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) void this.reloadSettings().then(() => this.invalidate());
    });
  }

  /** Returns the teardown. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  changed(): void {
    for (const listener of [...this.#listeners]) listener();
  }

  /** Has screens read storage again: another tab may have changed it, or the day has. */
  invalidate(): void {
    this.revision++;
    this.changed();
  }

  /** Another game has been picked, so the player's own settings apply again. */
  leaveLink(): void {
    this.linkedActivity = undefined;
    this.linkOptions = {};
    this.#linkSettings = {};
    this.#adopt({});
  }

  /** Whether the player has chosen that board, even if the address puts another in its place. */
  hasChosen(boardId: string): boolean {
    return this.#ownSettings.board === boardId;
  }

  /** Makes it the board that Play starts, whatever the rule set. null goes back to the rule set's own. */
  chooseBoard(id: string | null): void {
    const { rules } = this.settings;
    this.#turnToClassic({ rules, board: id ?? RULE_SET_CARDS[rules].board, boardChosen: id !== null });
  }

  chooseRules(rules: RulesId): void {
    const { board, boardChosen } = this.linkOptions.board ? this.settings : this.#ownSettings;
    this.#turnToClassic({ rules, board: boardChosen ? board : RULE_SET_CARDS[rules].board, boardChosen });
  }

  async reloadSettings(): Promise<void> {
    this.#changedMeanwhile = {};
    const stored = await loadSettings(this.store);
    this.#adopt({ ...stored, ...this.#changedMeanwhile });
    await this.#useLanguage(copiedChoice(this.settings.language));
  }

  /** Takes effect at once, and is remembered. */
  change(patch: Partial<Settings>): void {
    Object.assign(this.#changedMeanwhile, patch);
    for (const name of Object.keys(patch)) {
      for (const fromLink of [this.linkOptions, this.#linkSettings]) Reflect.deleteProperty(fromLink, name);
    }
    if ('hunter' in patch) delete this.linkOptions.behaviors;
    this.#adopt(patch);
    if ('language' in patch) void this.#useLanguage(copiedChoice(patch.language));
    void patchSettings(this.store, patch);
  }

  /** Whoever picks a rule set or a board expects Play to start it. */
  #turnToClassic(choice: Partial<Settings>): void {
    this.leaveLink();
    this.change({ ...choice, lastPlayed: 'classic' });
  }

  /** If its file does not arrive, the app stays as it is, and the next return to the tab tries again. */
  async #useLanguage(choice: Settings['language']): Promise<void> {
    if (await useLanguage(choice).catch(() => false)) this.invalidate();
  }

  #watchDate(): void {
    const untilMidnight = new Date().setHours(24, 0, 0, 0) - Date.now();
    setTimeout(() => {
      this.#watchDate();
      this.invalidate();
    }, untilMidnight);
  }

  #adopt(patch: Partial<Settings>): void {
    this.#ownSettings = { ...this.#ownSettings, ...patch };
    // Another activity's screen shows what its own Play would start.
    const isElsewhere = ACTIVITY_IDS.some(
      (id) => id === this.router.route.name && id !== this.linkedActivity,
    );
    const settings = { ...this.#ownSettings, ...(!isElsewhere && this.#linkSettings) };
    if (JSON.stringify(settings) !== JSON.stringify(this.settings)) this.settings = settings;
    const { theme, skin, colour, hat, wake, motion } = settings;
    const reducedMotion = motion === 'system' ? this.#motionQuery.matches : motion === 'reduced';
    const look = { theme, skin, colour, hat, wake, reducedMotion, colours: {} };
    if (JSON.stringify(look) !== JSON.stringify(this.look)) this.look = look;
    this.changed();
  }
}
