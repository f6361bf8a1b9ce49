import { css, html, nothing, type TemplateResult } from 'lit';
import { loadExtras } from '../../element/extras-source.ts';
import type { Game } from '../../engine/api.ts';
import { messageOf } from '../../engine/errors.ts';
import { restoreMatch } from '../../engine/restore.ts';
import { dailyStats } from '../../storage/daily.ts';
import { newId } from '../../storage/records.ts';
import { setSaveAside, type Save } from '../../storage/saves.ts';
import { bestScore } from '../../storage/tables.ts';
import type { ScreenData } from '../router.ts';
import { GameScreen } from './game-screen.ts';
import { finishAbandoned, Keeper } from './keeper.ts';
import {
  isStale,
  planAgain,
  planForToday,
  planFromChoices,
  planFromRival,
  planFromSave,
  type Plan,
} from './plan.ts';
import { resultPanel, resultStyles, type Result } from './result-panel.ts';

/** The hint goes once a first game has this many points. */
const HINT_UNTIL_SCORE = 150;

/** A game that counts: saved as it goes, and entered in the high scores. */
export class PlayScreen extends GameScreen<ScreenData['play']> {
  static override styles = [
    ...GameScreen.styles,
    resultStyles,
    css`
      .hint {
        position: absolute;
        inset: auto 0 0;
        padding: 0 10px max(3px, 9cqh - 48px);
        color: var(--gold);
        font-size: min(1rem, 4cqmin);
        font-weight: 700;
        text-align: center;
        text-shadow:
          0 0 3px var(--ground),
          0 0 3px var(--ground),
          0 0 6px var(--ground);
        pointer-events: none;
      }
      /* After End game, the element shows the next game's score behind the result. */
      pacman-game:has(.panel[slot='start'])::part(score) {
        visibility: hidden;
      }
    `,
  ];

  #plan: Plan | undefined;
  #keeper: Keeper | undefined;
  #result: Result | undefined;
  /** The panel that was last given the focus. */
  #focused: HTMLElement | null = null;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#keeper?.close();
  }

  protected override get isOver(): boolean {
    return this.#result !== undefined;
  }

  protected async begin(): Promise<void> {
    const { app, element } = this;
    const { save, rival } = this.data ?? {};
    this.guardPlay();
    element.addEventListener('pacman-resume', () => this.#keeper?.run());
    element.addEventListener('pacman-pause', () => this.#keeper?.hold());
    element.addEventListener('pacman-game-over', () => this.#finish());
    element.addEventListener('pacman-score', ({ detail }) => {
      if (!app.settings.hintSeen && detail.score >= HINT_UNTIL_SCORE) app.change({ hintSeen: true });
    });

    const game = save && (await this.#restore(save));
    const plan = save
      ? planFromSave(app, save)
      : await (rival ? planFromRival(app, rival) : planFromChoices(app));
    if (typeof plan.options.board === 'string') await loadExtras();
    if (!this.isConnected) return;
    this.#plan = plan;
    Object.assign(element, plan.options, { speed: app.settings.speed });
    if (!save || !game) {
      this.#start();
      return;
    }

    element.load(game);
    this.#keep(save.meta.id);
    await this.#findBest();
    if (game.state.phase === 'over') this.#finish();
    else element.resume();
  }

  protected override render(): TemplateResult {
    const result = this.#result;
    const panel = result ? resultPanel(this.app, result, () => this.#again()) : this.#pausePanel();
    return this.game('Frillwater', html`${panel}${this.#hint()}`);
  }

  protected override updated(): void {
    const button = this.element.paused || this.#result ? this.find('.panel .primary') : null;
    if (button === this.#focused) return;
    this.#focused = button;
    // The element shows the slot in an update of its own.
    void this.element.updateComplete.then(() => button?.focus({ preventScroll: true }));
  }

  async #restore({ meta, snapshot }: Save): Promise<Game> {
    const isEndless = snapshot.recording.revisions.generator !== null;
    const restore = isEndless ? (await import('../../engine/index.ts')).restoreGame : restoreMatch;
    try {
      return restore(snapshot);
    } catch (cause) {
      await setSaveAside(this.app.store, meta.id);
      throw new Error(`That game could not be continued, and has been set aside. ${messageOf(cause)}`, {
        cause,
      });
    }
  }

  /** Starts within the tap where it can, since only then may sound start. */
  #again(): void {
    void this.attempt(async () => {
      const { app, element } = this;
      if (!this.#plan || !element.game) return;
      this.#plan = planAgain(app, this.#plan, element.game.board);
      if (isStale(this.#plan)) {
        this.#plan = await planForToday(app, this.#plan);
        Object.assign(element, this.#plan.options);
      }
      if (this.isConnected) this.#start();
    });
  }

  #start(): void {
    const id = newId();
    void this.#keeper?.finish();
    this.#keeper = this.#result = undefined;
    this.element.start();
    this.#keep(id)?.run();
    void this.attempt(async () => {
      await finishAbandoned(this.app, id);
      await this.#findBest();
    });
  }

  #keep(id: string): Keeper | undefined {
    const { game } = this.element;
    if (game && this.#plan) this.#keeper = new Keeper(this.app, game, { ...this.#plan.meta, id });
    return this.#keeper;
  }

  async #findBest(): Promise<void> {
    if (!this.#plan) return;
    const { options, meta } = this.#plan;
    const { store } = this.app;
    const daily = meta.day ? await dailyStats(store, meta.day) : undefined;
    const best =
      daily?.[meta.assisted ? 'assistedBest' : 'best'] ?? (await bestScore(store, { ...options, ...meta }));
    this.element.best = best;
  }

  #finish(): void {
    const { game, best, speed } = this.element;
    const keeper = this.#keeper;
    if (!game || !keeper) return;
    const rivalScores = this.data?.rival?.result.scores;
    const result: Result = { game, toBeat: best, speed, rivalScore: rivalScores && Math.max(...rivalScores) };
    this.#keeper = undefined;
    this.#result = result;
    this.requestUpdate();
    void this.attempt(async () => (result.placing = await keeper.finish()));
  }

  #end(): void {
    this.#finish();
    this.element.stop();
  }

  #pausePanel(): TemplateResult {
    return html`<section slot="pause" class="panel" aria-label="Paused">
      <div class="card">
        <h2>Paused</h2>
        <button class="primary" @click=${() => this.element.resume()}>Resume</button>
        <div class="actions">
          <button @click=${() => this.#again()}>Restart</button>
          <button @click=${() => this.#end()}>End game</button>
        </div>
        <button @click=${() => this.app.router.back()}>Save and leave</button>
      </div>
    </section>`;
  }

  #hint(): TemplateResult | typeof nothing {
    const { hintSeen, controls } = this.app.settings;
    const game = this.#keeper && this.element.game;
    if (hintSeen || controls === 'dpad' || !game || this.element.paused) return nothing;
    const isPair = game.state.players.length === 2;
    const gesture = `${game.rules.steering === 'stick' ? 'Hold and drag' : 'Swipe'} ${isPair ? 'on your half' : 'anywhere'}`;
    const keys = isPair ? 'Use WASD and the arrow keys' : 'Use the arrow keys';
    return html`<p slot="controls" class="hint">
      ${matchMedia('(pointer: coarse)').matches ? gesture : keys} to steer
    </p>`;
  }
}

customElements.define('play-screen', PlayScreen);
