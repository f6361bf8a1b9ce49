import { css, html, LitElement, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { tokens } from '../ui/tokens.ts';
import { linkedActivity } from './activities/all.ts';
import { AppState } from './app-state.ts';
import { CodeLoader } from './code-loader.ts';
import { goBackOnEscape } from './escape-key.ts';
import { addFont } from './font.ts';
import { t } from './language.ts';
import type { Route } from './router.ts';
import { SCREENS } from './screens.ts';
import { NEWER_TEXT } from './ui/describe-error.ts';
import { notices, noticeStyles } from './ui/notices.ts';
import type { Screen } from './ui/screen.ts';

/** How long a slow phone takes to show a game. */
const STARTING_MS = 1000;

/** Shows the route's screen, and the notices above it. */
export class AppShell extends LitElement {
  static override styles = [
    tokens,
    noticeStyles,
    css`
      :host,
      main {
        position: fixed;
        inset: 0;
        background: var(--ground);
      }
      :host([theme='high-contrast']) {
        --pacman-background: #000a0e;
        --pacman-text: #fff;
        --edge: #cfe;
      }
    `,
  ];

  readonly app = new AppState(linkedActivity);
  readonly #loader = new CodeLoader(this.app);
  #route: Route | undefined;
  /** The screen that the app was opened on could not be loaded. */
  #hasFailed = false;
  @state() private screen: Screen<unknown> | undefined;

  constructor() {
    super();
    this.app.subscribe(() => this.requestUpdate());
    goBackOnEscape(this.app.router);

    // From the cache it costs nothing. Over the network it waits until the game has come.
    if ((navigator as Partial<Navigator>).serviceWorker?.controller) addFont();
  }

  protected override async scheduleUpdate(): Promise<void> {
    if (!this.hasUpdated) await this.app.hasLanguage;
    await super.scheduleUpdate();
  }

  protected override firstUpdated(): void {
    // The first screen is painted before anything else is run.
    requestAnimationFrame(() => setTimeout(() => void this.#loadTheRest()));
  }

  protected override willUpdate(): void {
    const { router, look } = this.app;
    if (this.getAttribute('theme') !== look.theme) this.setAttribute('theme', look.theme);
    if (router.route !== this.#route) void this.#open((this.#route = router.route));
  }

  protected override render(): TemplateResult {
    return html`<main>${this.screen}</main>
      ${notices(this.app)}`;
  }

  async #loadTheRest(): Promise<void> {
    const { router } = this.app;
    await this.#loader.loadAll(
      () => !this.screen || router.route.name === 'home',
      () => this.#prepareGame(),
    );
    if (this.#hasFailed) await this.#open(router.route);
  }

  /** Once the game's code is here, a game comes before the rest: one that has been asked for, or the one that would be. */
  async #prepareGame(): Promise<void> {
    const { app } = this;
    if (app.router.route.name === 'home')
      await (await import('./play/rehearsal.ts')).rehearse(app).catch(() => undefined);
    if (app.router.route.name === 'play') await new Promise((resolve) => setTimeout(resolve, STARTING_MS));
  }

  async #open(route: Route): Promise<void> {
    this.#hasFailed = false;
    // Every share link has this form, and one of a kind that no screen takes is a later release's.
    if (route.name === 'home' && /^#[a-z]+=\d+\.[\w-]{8}/.test(location.hash))
      this.app.notices.offerUpdate(t(NEWER_TEXT));
    try {
      const loading = SCREENS[route.name]();
      const Class = loading instanceof Promise ? await loading : loading;
      if (route !== this.#route) return;
      this.screen = Object.assign(new Class(), { app: this.app, data: route.data });
    } catch {
      if (route !== this.#route) return;
      this.#loader.reportFailure();
      // With no screen to go back to, the address stays: it may hold a shared board or replay.
      this.#hasFailed = !this.screen;
      if (this.screen) this.app.router.back();
    }
  }
}
