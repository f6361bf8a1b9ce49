// <pacman-game> as the app's screens use it: full size, and following the player's settings.
import { css, html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { extrasSource } from '../../element/extras-source.ts';
import type { PacmanGame } from '../../element/pacman-game.ts';
import type { Preferences } from '../../element/preferences.ts';
import '../../element/register.ts';
import { panelStyles } from '../../element/view/panel-styles.ts';
import type { Settings } from '../../storage/settings.ts';
import { Screen } from '../ui/screen.ts';

extrasSource.load = () => import('../../element/extras.ts');

function preferencesOf({
  music,
  effects,
  keys,
  hand,
  sensitivity,
  haptics,
  motion,
  theme,
}: Settings): Preferences {
  return { volumes: { music, effects }, keys: keys ?? undefined, hand, sensitivity, haptics, motion, theme };
}

/** A screen that is one game element. */
export abstract class GameScreen<Data> extends Screen<Data> {
  static override styles = [
    Screen.styles,
    panelStyles,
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

  #muting: MutationObserver | undefined;

  protected get element(): PacmanGame {
    return this.find('pacman-game') as PacmanGame;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#muting?.disconnect();
    this.app.router.onGuardedBack = null;
  }

  protected override firstUpdated(): void {
    const { element, app } = this;
    this.#muting = new MutationObserver(() => {
      if (element.muted !== app.settings.muted) app.change({ muted: element.muted });
    });
    this.#muting.observe(element, { attributeFilter: ['muted'] });
    for (const type of ['pacman-pause', 'pacman-resume', 'pacman-start', 'pacman-game-over']) {
      element.addEventListener(type, () => this.requestUpdate());
    }
    void this.attempt(async () => {
      await app.ready;
      try {
        if (this.isConnected) await this.begin();
      } catch (error) {
        if (this.isConnected) app.router.back();
        throw error;
      }
    });
  }

  /** Puts a game in the element. If it rejects, the player is told and taken back. */
  protected abstract begin(): Promise<void>;

  /** For a game that a person plays: Back pauses it, and the screen stays on. */
  protected guardPlay(): void {
    const { element, app } = this;
    let wakeLock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = (): void => {
      void wakeLock?.then((lock) => lock?.release());
      wakeLock = undefined;
    };
    const hold = (): void => {
      app.router.guard();
      // Missing or refused, the game plays as well as it can without.
      wakeLock ??= (navigator as Partial<Navigator>).wakeLock?.request().catch(() => undefined);
    };
    for (const type of ['pacman-start', 'pacman-resume']) element.addEventListener(type, hold);
    for (const type of ['pacman-pause', 'pacman-game-over']) element.addEventListener(type, release);
    app.router.onGuardedBack = () => (element.paused || this.isOver ? app.router.back() : element.pause());
  }

  protected get isOver(): boolean {
    return this.element.state?.phase === 'over';
  }

  /** `slots` are the element's children. */
  protected game(title: string, slots: unknown): TemplateResult {
    const { settings } = this.app;
    return html`<h1 class="unseen">${title}</h1>
      <pacman-game
        .muted=${settings.muted}
        .controls=${settings.controls}
        .preferences=${guard([settings], () => preferencesOf(settings))}
      >
        <span slot="start"></span>
        ${slots}
      </pacman-game>`;
  }
}
