import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Status } from '../../element/events.ts';
import type { Game } from '../../engine/api.ts';
import { restoreGame } from '../../engine/game.ts';
import { stageOf } from '../../engine/journey/stage.ts';
import { loadDailyHistory } from '../../storage/daily-results.ts';
import { loadJourney } from '../../storage/journey.ts';
import { fixedMaze, mazeOf } from '../../storage/mazes.ts';
import { newId } from '../../storage/records.ts';
import type { Save } from '../../storage/saves.ts';
import { setSaveAside } from '../../storage/saving.ts';
import { bestScore } from '../../storage/tables.ts';
import { clickOnTap } from '../../ui/tap.ts';
import { medalStyles } from '../frenzy/medals.ts';
import { t } from '../language.ts';
import { nextGame } from '../next-game.ts';
import type { ScreenData } from '../router.ts';
import { today } from '../today.ts';
import { describeError } from '../ui/describe-error.ts';
import { Autosave } from './autosave.ts';
import {
  choiceOf,
  choiceOfRival,
  choiceOfSave,
  configFor,
  upToDate,
  type GameConfig,
} from './game-config.ts';
import { GameScreen } from './game-screen.ts';
import { resultPanel, resultStyles, type Result } from './result-panel.ts';
import { stagePanel } from './stage-panel.ts';

/** A game that counts: saved as it goes, and entered in the high scores. */
export class PlayScreen extends GameScreen<ScreenData['play']> {
  static override styles = [...GameScreen.styles, resultStyles, medalStyles];

  protected override readonly isPlayed = true;
  @state() private result: Result | undefined;
  /** What Restart and Play again start, and the score that it sets out to beat. */
  #next: Pick<Result, 'choice' | 'rivalScore'> | undefined;
  #autosave: Autosave | undefined;
  /** The panel that was last given the focus. */
  #focused: HTMLElement | null = null;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#autosave?.close();
  }

  protected async begin(): Promise<void> {
    const { game = { activity: 'modes' }, save, rival, result } = this.data ?? {};
    this.app.isNewVisit = false;
    if (save) await this.#continue(save);
    else if (result) {
      this.#next = result;
      this.best = result.toBeat;
      this.element.load(result.game);
      this.#show(result);
    } else {
      const { app } = this;
      if (game !== 'next') app.followsLink = false;
      const choice = rival
        ? choiceOfRival(rival)
        : await choiceOf(app, game === 'next' ? await nextGame(app) : game);
      this.#next = { choice, rivalScore: rival && Math.max(...rival.result.scores) };
      if (this.isConnected) this.#startNext();
    }
  }

  protected override onStatus(status: Status): void {
    super.onStatus(status);
    if (status === 'playing') this.#autosave?.run();
    else if (status === 'paused') this.#autosave?.hold();
    else if (status === 'over') this.#finish();
  }

  protected override render(): TemplateResult {
    return this.game(t('Frillwater'), this.result ? this.#resultPanel(this.result) : this.#pausePanel());
  }

  protected override updated(): void {
    const button = this.status === 'paused' || this.result ? this.find('.panel .primary') : null;
    if (button === this.#focused) return;
    this.#focused = button;
    // The element shows the slot in an update of its own.
    void this.element.updateComplete.then(() => button?.focus({ preventScroll: true }));
  }

  /** Goes on at the speed that is now set, which may make the game an assisted one. */
  async #continue(save: Save): Promise<void> {
    const { app, element } = this;
    const game = await this.#restore(save);
    const isSlower = game.state.stage !== null && save.meta.speed < app.settings.speed;
    const speed = isSlower ? save.meta.speed : app.settings.speed;
    // The finger that held the stick has long been lifted.
    if (game.rules.steering === 'stick') game.state.players.forEach((_, player) => game.steer(null, player));
    const meta = {
      ...save.meta,
      speed: Math.min(speed, save.meta.speed),
      assisted: save.meta.assisted || speed < 1,
    };
    // Nothing waits between loading and going on, or a pause in that gap would be undone.
    await this.#findBest(game, meta);
    if (!this.isConnected) return;
    this.#next = { choice: { ...choiceOfSave(save), isSlower } };
    app.change({ lastPlayed: this.#next.choice.activity });
    this.speed = speed;
    element.load(game);
    this.#autosave = new Autosave(app, game, meta, save);
    if (game.state.phase === 'over') this.#finish();
    else element.resume();
  }

  async #restore(save: Save): Promise<Game> {
    try {
      return restoreGame(save.snapshot);
    } catch (cause) {
      await setSaveAside(this.app.store, save);
      throw new Error(
        `${t('That game could not be continued, and has been set aside.')} ${describeError(cause)}`,
        {
          cause,
        },
      );
    }
  }

  #startNext(): void {
    const { app, element } = this;
    if (!this.#next) return;
    const choice = upToDate(this.#next.choice);
    if (choice !== this.#next.choice) this.#next = { choice };
    const { options, meta } = configFor(app, choice);
    if (choice.activity !== app.settings.lastPlayed) app.change({ lastPlayed: choice.activity });
    void this.#autosave?.finish();
    this.#autosave = undefined;
    this.#show(undefined);
    this.speed = meta.speed;
    this.start(options);
    const { game } = element;
    if (!game) return;
    this.#autosave = new Autosave(app, game, { ...meta, id: newId() });
    this.#autosave.run();
    void this.attempt(() => this.#findBest(game, meta));
  }

  async #findBest(game: Game, meta: GameConfig['meta']): Promise<void> {
    const { options } = game.recording();
    if (options.stage) return;
    const maze = fixedMaze(meta) ?? mazeOf(options);
    this.best = await bestScore(this.app.store, { ...options, maze, assisted: meta.assisted });
  }

  #finish(): void {
    const { game } = this.element;
    const autosave = this.#autosave;
    if (!game || !autosave || !this.#next) return;
    const { choice, rivalScore } = this.#next;
    const result: Result = { game, choice, rivalScore, toBeat: this.best, seconds: autosave.seconds };
    this.#autosave = undefined;
    this.#show(result);
    void this.attempt(async () => {
      const { store } = this.app;
      // The store runs these in order.
      const [before, placing, journey, daily] = await Promise.all([
        loadJourney(store),
        autosave.finish(),
        loadJourney(store),
        choice.activity === 'daily' ? loadDailyHistory(store, today()) : undefined,
      ]);
      const stored = { placing, daily, journey: { before, after: journey } };
      if (this.result === result && this.isConnected) this.#show({ ...result, ...stored });
    });
  }

  /** Back from its replay finds the result as it was. */
  #show(result: Result | undefined): void {
    this.result = result;
    this.app.router.remember('play', result && { result });
  }

  #resultPanel(result: Result): TemplateResult {
    const { app } = this;
    const { stage } = result.choice;
    if (!stage) return resultPanel(app, result, () => this.#startNext());
    return stagePanel(app, result, stage, (choice) => {
      if (choice.stage !== stage) app.followsLink = false;
      this.#next = { choice };
      this.#startNext();
    });
  }

  /** A go at a stage is short, so this ends it. */
  #leaveForMap(): void {
    void this.#autosave?.finish();
    this.app.router.backTo('journey');
  }

  #pausePanel(): TemplateResult {
    const stage = this.#next?.choice.stage;
    return html`<section slot="pause" class="panel" aria-label=${t('Paused')} ${clickOnTap()}>
      <div class="card">
        <h2>${t('Paused')}</h2>
        ${stage ? html`<p>${t.known(stageOf(stage).hint)}</p>` : nothing}
        <button class="primary" @click=${() => this.element.resume()}>${t('Resume')}</button>
        <div class="actions">
          <button @click=${() => this.#startNext()}>${t('Restart')}</button>
          ${stage ? html`<button @click=${() => this.#leaveForMap()}>${t('Map')}</button>` : html`<button @click=${() => this.element.end()}>${t('End game')}</button>`}
        </div>
        <button @click=${() => this.app.router.home()}>${t('Save and leave')}</button>
      </div>
    </section>`;
  }
}

customElements.define('play-screen', PlayScreen);
