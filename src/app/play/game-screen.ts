// <pacman-game> as the app's screens use it: full size, and following the player's settings.
import { css, html, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { PacmanGame } from '../../element/pacman-game.ts';
import { seatingOf } from '../../element/seating.ts';
import { checkFields, namesOf, type Fields } from '../../engine/fields.ts';
import { OPTIONS, type GameOptions } from '../../engine/options.ts';
import type { PacmanEventMap, Status } from '../../index.ts';
import { PREFERENCES, VOLUMES, type Preferences } from '../../preferences.ts';
import type { Settings } from '../../storage/settings.ts';
import { learnKeyboardLayout } from '../../ui/key-names.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { Screen } from '../ui/screen.ts';
import { hintStyles, SteeringHint } from './steering-hint.ts';

// Not through the package's entry, which brings every language.
customElements.define('pacman-game', PacmanGame);

function preferencesOf(settings: Settings): Preferences {
  const pick = (table: Fields): object =>
    Object.fromEntries(namesOf(table).map((name) => [name, settings[name as keyof Settings]]));
  return { ...pick(PREFERENCES), volumes: pick(VOLUMES) };
}

/** A screen that is one game element. */
export abstract class GameScreen<Data> extends Screen<Data> {
  static override styles = [
    Screen.styles,
    panelStyles,
    hintStyles,
    css`
      :host {
        padding: 0;
        overflow: hidden;
      }
      pacman-game {
        aspect-ratio: auto;
        max-height: none;
      }
      pacman-game::part(frame) {
        touch-action: none;
        padding: var(--inset);
      }
      /* Until it has its game it would paint the default board, which nobody has asked for. */
      pacman-game:not(.begun)::part(frame),
      pacman-game::part(fullscreen) {
        display: none;
      }
      .panel {
        padding: var(--inset);
        border: 12px solid transparent;
      }
      .actions {
        display: flex;
        flex-wrap: wrap;
        gap: 8px;
      }
      .actions > * {
        flex: 1 1 auto;
        padding-inline: 10px;
      }
    `,
  ];

  @query('pacman-game', true) protected element!: PacmanGame;
  @state() protected status: Status = 'idle';
  // These are passed to the element.
  @state() protected speed = 1;
  @state() protected best = 0;
  @state() protected showTargets = false;
  @state() protected steersWhilePaused = false;

  /** Whether a person steers. Then Back pauses the game, and the screen stays on while it runs. */
  protected readonly isPlayed: boolean = false;
  /** In place of the player's own. */
  protected readonly fixedPreferences: Partial<Preferences> = {};
  /** The button of a panel that was last given the focus. */
  protected focused: HTMLElement | null = null;
  readonly #hint = new SteeringHint(this);
  #wakeLock: Promise<WakeLockSentinel | undefined> | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.app.game = this.app.router.onGuardedBack = null;
  }

  protected override firstUpdated(): void {
    const { element, app } = this;
    app.game = element;
    void learnKeyboardLayout();
    app.router.onGuardedBack = () => this.onBack();
    void app.ready.then(async () => {
      try {
        if (this.isConnected) await this.begin();
        element.classList.add('begun');
      } catch (error) {
        // First, while the address is still the link's.
        app.notices.report(error);
        if (this.isConnected) app.router.back();
      }
    });
  }

  protected override updated(): void {
    const hasPanel = this.isPlayed && (this.status === 'paused' || this.status === 'over');
    const button = hasPanel ? this.find('.panel .primary') : null;
    if (button === this.focused) return;
    this.focused = button;
    // The element shows the slot in an update of its own.
    void this.element.updateComplete.then(() => button?.focus({ preventScroll: true }));
  }

  /** The seats that are steered here. */
  protected get people(): readonly number[] {
    const { state, seats } = this.element;
    return seatingOf(state?.players.length ?? 1, seats, 'side').people;
  }

  /** Puts a game in the element. If it rejects, the player is told and taken back. */
  protected abstract begin(): Promise<void>;

  /** Starts a new game, within the tap that asked for it, since only then may sound start. */
  protected start(options: GameOptions): void {
    // Every option is set, or the last game's would stay.
    Object.assign(this.element, { ...checkFields(OPTIONS), seed: undefined, ...options });
    this.element.start();
    this.teachSteering();
  }

  /** For the game in hand, if its way of steering is new to the player. */
  protected teachSteering(): void {
    this.#hint.follow(this.element.game, this.people);
  }

  /** For a Back that the router's guard has caught. */
  protected onBack(): void {
    if (this.element.status === 'playing') this.element.pause();
    else this.app.router.back();
  }

  /** Called at once, in the order of the element's own changes. */
  protected onStatus(status: Status): void {
    this.status = status;
    // Before the element's own update, in which it takes the focus.
    this.element.classList.add('begun');
    if (this.isPlayed) this.#hint.follow(status === 'playing' ? this.element.game : null, this.people);
    if (status === 'playing' && this.isPlayed) {
      this.app.router.guard();
      // What was said of the screen before would lie over the board.
      this.app.notices.dismissPassing();
      // Missing or refused, the game plays as well as it can without.
      this.#wakeLock ??= (navigator as Partial<Navigator>).wakeLock?.request().catch(() => undefined);
    } else {
      void this.#wakeLock?.then((lock) => lock?.release());
      this.#wakeLock = undefined;
    }
  }

  /** `slots` are the element's children. */
  protected game(title: string, slots: unknown): TemplateResult {
    const { settings } = this.app;
    const onMute = ({ detail: { muted } }: PacmanEventMap['pacman-mute']): void => {
      if (muted !== this.app.settings.muted) this.app.change({ muted });
    };
    return html`<h1 class="unseen">${title}</h1>
      <pacman-game
        .muted=${settings.muted}
        .skin=${settings.skin}
        .controls=${settings.controls}
        .preferences=${guard([settings], () => ({ ...preferencesOf(settings), ...this.fixedPreferences }))}
        .speed=${this.speed}
        .best=${this.best}
        .showTargets=${this.showTargets}
        .steersWhilePaused=${this.steersWhilePaused}
        @pacman-status=${({ detail }: PacmanEventMap['pacman-status']) => this.onStatus(detail.status)}
        @pacman-mute=${onMute}
      >
        <span slot="start"></span>
        ${this.#hint.render()} ${slots}
      </pacman-game>`;
  }
}
