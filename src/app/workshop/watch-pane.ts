// A program's game, with the tools of Practice.
import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { TICKS_PER_SECOND } from '../../engine/state.ts';
import { DPAD, FULL_SCREEN, SLIDERS, TROPHY } from '../../ui/icons.ts';
import { t } from '../language.ts';
import { scrubber, scrubberStyles } from '../study/scrubber.ts';
import { RESTART, StudyScreen, tool } from '../study/study-screen.ts';
import { singleStep } from '../study/time-controls.ts';
import { ProgramDriver, type WatchSetup } from './program-driver.ts';
import { Sandbox } from './sandbox.ts';

/** A phone has no room for another tool, and no projector. */
const NOT_A_PHONE = '(width >= 600px) and (height >= 480px)';

export interface Showing extends WatchSetup {
  /** Whose game it is. */
  caption: () => string;
}

/** What the pane asks of the Workshop. */
export interface WatchHost {
  log: (text: string) => void;
  fail: (error: unknown) => void;
  /** With the code as it is now. */
  restart: (isPlayed: boolean) => void;
  openSetup: () => void;
  showComparison: () => void;
  back: () => void;
}

export class WatchPane extends StudyScreen<WatchHost> {
  static override styles = [
    ...StudyScreen.styles,
    scrubberStyles,
    css`
      :host,
      pacman-game::part(frame) {
        --inset: 0px;
      }
      .bar:has(.rewind) {
        grid-template-columns: repeat(auto-fit, minmax(min(48%, max(3.2rem, 17.5%)), 1fr));
      }
      /* With Full screen there are ten tools, which fill two rows of five. */
      .bar .rewind:nth-child(10) {
        grid-column: auto;
      }
      /* Or five rows of two, in a narrow column beside the board. */
      @container (aspect-ratio > 1.15) and (width <= 1100px) {
        .bar:has(.rewind:nth-child(10)) {
          grid-template-columns: repeat(2, minmax(0, 1fr));
        }
      }
      /* A replay's seven fit one row under the board. */
      @container (aspect-ratio <= 1.15) {
        .bar:has(> button:nth-of-type(7):last-child) {
          grid-template-columns: repeat(7, minmax(0, 1fr));
        }
      }
      /* The limit on a watched game is no part of it, and a replay has its slider. */
      pacman-game::part(time) {
        display: none;
      }
      .bar p {
        font-size: 0.8rem;
        text-align: center;
      }
      .billing {
        display: none;
      }
      /* For a projector. */
      :host(:fullscreen) {
        display: grid;
        grid-template-rows: auto minmax(0, 1fr);
        background: var(--ground);
      }
      :host(:fullscreen) .billing {
        display: block;
        padding: 1vmin 2vmin;
        color: var(--gold);
        font-size: max(1.1rem, 4.5vmin);
        text-align: center;
      }
      :host(:fullscreen) .bar p {
        display: none;
      }
      .panel {
        background: none;
        pointer-events: none;
      }
      .panel .card {
        width: auto;
      }
    `,
  ];

  @state() private showing: Showing | undefined;
  @state() private watched: ProgramDriver | undefined;
  /** Where a replay is, to the second. */
  @state() private second = 0;
  #sandbox: Sandbox | undefined;
  /** Then there is nothing to play past the last frame. */
  #hasFailed = false;
  /** Lines of the console that wait for the game to reach their tick. */
  #lines: { text: string; tick: number }[] = [];

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sandbox?.stop();
  }

  /** Whether it holds a game of a comparison. */
  get isReplay(): boolean {
    return this.showing?.length !== undefined;
  }

  /** Runs the program. It never rejects: the host is told of a failure. */
  async show(showing: Showing): Promise<void> {
    this.stop();
    const sandbox = (this.#sandbox = new Sandbox(showing.texts, (text, tick) => {
      this.#lines.push({ text, tick });
      this.#logUpTo(this.watched?.game.state.tick ?? 0);
    }));
    const onFailure = (error: unknown): void => {
      if (sandbox === this.#sandbox && this.isConnected) this.#showFailure(error);
    };
    this.showing = showing;
    // What shows until the program has answered, or if it never does.
    const { rules, board, ghosts } = showing.options;
    Object.assign(this.element, { rules, board, ghosts });
    try {
      const watched = await ProgramDriver.open(sandbox, showing, {
        onTick: (tick) => this.#onTick(tick),
        onUndo: (tick) => (this.#lines = this.#lines.filter((line) => line.tick <= tick)),
        onFailure,
      });
      if (sandbox === this.#sandbox) this.#load(watched);
    } catch (error) {
      onFailure(error);
    }
  }

  /** Goes on with the game, for someone who has come back to it. */
  resume(): void {
    if (this.watched && !this.watched.isPlayed && this.watched.game.state.phase !== 'over')
      this.element.resume();
  }

  stop(): void {
    this.#sandbox?.stop();
    this.#sandbox = this.watched = undefined;
    this.#lines = [];
    this.#hasFailed = false;
    if (this.hasUpdated) this.element.stop();
  }

  protected begin(): Promise<void> {
    this.showTargets = this.steersWhilePaused = true;
    return Promise.resolve();
  }

  protected override onBack(): void {
    this.data?.back();
  }

  protected override render(): TemplateResult {
    const score = t.number(this.watched?.game.state.players[0].score ?? 0);
    const gameOver = html`<section slot="game-over" class="panel" aria-label=${t('Result')}>
      <div class="card">
        <h2>${t('Game over')}</h2>
        <p>${t('Final score {scores}', { scores: score })}</p>
      </div>
    </section>`;
    return html`<h2 class="billing">${this.showing?.caption()}</h2>
      ${this.study(t('Watch'), this.#tools(), gameOver)}`;
  }

  #tools(): TemplateResult | typeof nothing {
    const { showing, watched, data: host } = this;
    if (!showing || !host) return nothing;
    const { isPlayed, length, caption } = showing;
    const seek = (tick: number): void => {
      this.element.pause();
      void watched?.fetchFrames().then(() => this.element.seek(tick));
    };
    const speeds = watched?.isPlayed ? [1, 0.5, 0.25] : [1, 2, 4, 0.25, 0.5];
    const toggle = (): void =>
      void (this.matches(':fullscreen') ? document.exitFullscreen() : this.requestFullscreen()).catch(
        () => undefined,
      );
    const shared = html`${document.fullscreenEnabled && matchMedia(NOT_A_PHONE).matches ? tool(t('Full screen'), FULL_SCREEN, toggle) : nothing}
    ${this.gridTool()} ${this.targetsTool()} ${this.speedTool(speeds)}
    ${this.stepTool(() => void this.#step())} ${this.playTool()}`;
    if (length !== undefined) {
      return html`<p class="wide">${caption()}</p>
        ${scrubber(Math.min(this.second * TICKS_PER_SECOND, length), length, seek)}
        ${tool(t('Table'), TROPHY, () => this.#leave(host.showComparison))} ${shared}`;
    }
    return html`${tool(t('Set-up'), SLIDERS, () => this.#leave(host.openSetup))}
    ${tool(t('You play'), DPAD, () => host.restart(!isPlayed), { pressed: watched?.isPlayed ?? isPlayed, disabled: watched?.isBot })}
    ${tool(t('Restart'), RESTART, () => host.restart(isPlayed))} ${shared} ${this.rewindTool()}`;
  }

  /** For what shows outside the pane. */
  #leave(next: () => void): void {
    if (this.matches(':fullscreen')) void document.exitFullscreen();
    next();
  }

  #load(watched: ProgramDriver): void {
    const { element } = this;
    this.watched = watched;
    this.second = 0;
    if (watched.isPlayed) this.speed = Math.min(this.speed, 1);
    element.load(watched);
    element.resume();
    // Otherwise the keyboard stays in the editor.
    if (watched.isPlayed) element.focus();
  }

  async #step(): Promise<void> {
    const { watched, element } = this;
    element.pause();
    await watched?.fetchFrames();
    if (!watched || watched !== this.watched) return;
    singleStep(element);
    watched.hold();
  }

  #onTick(tick: number): void {
    this.#logUpTo(tick);
    if (this.#hasFailed && tick === this.watched?.lastTick) this.element.pause();
    if (this.showing?.length) this.second = Math.ceil(tick / TICKS_PER_SECOND);
  }

  #logUpTo(tick: number): void {
    const later = this.#lines.findIndex((line) => line.tick > tick);
    for (const { text } of this.#lines.splice(0, later < 0 ? Infinity : later)) this.data?.log(text);
  }

  /** The board shows the moment at which the program failed. */
  #showFailure(error: unknown): void {
    if (this.watched) {
      this.element.pause();
      this.element.seek(this.watched.lastTick);
      this.#hasFailed = true;
    }
    this.#logUpTo(Infinity);
    this.#leave(() => this.data?.fail(error));
  }
}

customElements.define('watch-pane', WatchPane);
