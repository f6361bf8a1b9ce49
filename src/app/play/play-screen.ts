import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Status } from '../../element/events.ts';
import { seatingOf } from '../../element/seating.ts';
import type { Game } from '../../engine/api.ts';
import { LiveGame, restoreGame } from '../../engine/game.ts';
import { olderRevision } from '../../engine/revisions.ts';
import { createSetup } from '../../engine/setup.ts';
import { TICKS_PER_SECOND } from '../../engine/state.ts';
import type { ActivityId } from '../../storage/activities.ts';
import { settleTallies } from '../../storage/deeds.ts';
import { newId } from '../../storage/records.ts';
import { setSaveAside, type Save } from '../../storage/saves.ts';
import { bestScore, loadReplay, tableOf } from '../../storage/scores.ts';
import type { Tallies } from '../../storage/tallies.ts';
import { clickOnTap } from '../../ui/tap.ts';
import type { ActivityGames } from '../activities/activity.ts';
import { ACTIVITIES, nextActivity } from '../activities/all.ts';
import { medalStyles } from '../activities/daily/medals.ts';
import { rivalName } from '../friends/runs.ts';
import { t } from '../language.ts';
import type { ScreenData } from '../router.ts';
import { describeError } from '../ui/describe-error.ts';
import { LATE_TEXT } from '../ui/descriptions.ts';
import { Autosave } from './autosave.ts';
import type { GameChoice, NextGame, Result } from './choice.ts';
import {
  choiceLike,
  choiceOfRival,
  configFor,
  isGameOf,
  namesIn,
  seatingFor,
  upToDate,
  type GameConfig,
} from './game-config.ts';
import { GameScreen } from './game-screen.ts';
import { resultStyles } from './result-panel.ts';

/** A game that counts: saved as it goes, and entered in the high scores. */
export class PlayScreen extends GameScreen<ScreenData['play']> {
  static override styles = [...GameScreen.styles, resultStyles, medalStyles];

  protected override readonly isPlayed = true;
  @state() private result: Result | undefined;
  /** The game in hand, and so what Restart and Play again start. */
  #choice: GameChoice | undefined;
  /** Those of the activity that is being played. */
  #games: ActivityGames | undefined;
  #autosave: Autosave | undefined;
  /** A game that has ended, or been won, while it is stored and until its result is shown. */
  #ending: { speed: number; stored: Promise<Pick<Result, 'placing' | 'progress' | 'tallies'>> } | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#autosave?.close();
  }

  protected async begin(): Promise<void> {
    const { app } = this;
    const { game = { activity: 'classic' }, save, rival, result } = this.data ?? {};
    app.isNewVisit = false;
    // A stage is won with its last points, though the game goes on to celebrate.
    this.element.addEventListener('pacman-score', () => this.element.state?.stars && this.#store());
    if (save) await this.#continue(save);
    else if (result) {
      await this.#useActivity(result.choice.activity);
      this.#use(result.choice);
      this.best = result.toBeat;
      this.element.load(result.game);
      this.#show(result);
    } else {
      // Classic's screen shows the address's game, and so starts it.
      const isLinked =
        game === 'next' ||
        (!rival && game.activity === 'classic' && !game.staged && app.linkedActivity === 'classic');
      if (!isLinked) app.leaveLink();
      const like = rival && choiceOfRival(rival);
      const next: NextGame = game === 'next' ? { activity: await nextActivity(app) } : game;
      const games = await this.#useActivity((like ?? next).activity);
      const choice = like ?? (await games.choose(app, next));
      if (!this.isConnected) return;
      this.#start(choice);
    }
  }

  protected override onStatus(status: Status): void {
    super.onStatus(status);
    if (status === 'playing') this.#autosave?.run();
    else if (status === 'paused') this.#autosave?.hold();
    else if (status === 'over') this.#finish();
  }

  protected override render(): TemplateResult {
    const { app, result } = this;
    const panel = result
      ? this.#games?.resultPanel(app, result, (choice) => this.#start(choice))
      : this.#pausePanel();
    return this.game(t('Frillwater'), panel);
  }

  /** Puts the game's people and its rival in the element. */
  #use(choice: GameChoice): void {
    const { rival, seats = [], activity } = choice;
    const { element, app } = this;
    if (rival !== this.#choice?.rival)
      element.rival = rival ? { recording: rival.recording, name: rivalName(rival) } : null;
    Object.assign(element, {
      seats,
      names: namesIn(app.settings, choice),
      seating: seatingFor(app.settings, activity),
    });
    this.#choice = choice;
  }

  async #useActivity(id: ActivityId): Promise<ActivityGames> {
    return (this.#games = await ACTIVITIES[id].games());
  }

  /** Goes on at the speed that is now set, which may make the game an assisted one. */
  async #continue(save: Save): Promise<void> {
    const { app, element } = this;
    if (!isGameOf(app.linkOptions, save)) app.leaveLink();
    await this.#useActivity(save.meta.activity);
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
    const recording = meta.rival && (await loadReplay(app.store, meta.rival.id));
    const choice = recording
      ? choiceOfRival({ ...meta.rival, recording })
      : choiceLike(save.snapshot.recording.options, meta);
    // Nothing waits between loading and going on, or a pause in that gap would be undone.
    await this.#findBest(game, meta);
    if (!this.isConnected) return;
    this.#use({ ...choice, isLate: meta.isLate, isSlower, wins: meta.wins });
    app.change({ lastPlayed: meta.activity });
    this.speed = speed;
    element.load(game, { seconds: meta.seconds ?? game.state.tick / TICKS_PER_SECOND / save.meta.speed });
    this.#autosave = new Autosave(app, game, meta, element, { continues: save });
    if (game.state.phase === 'over') this.#finish();
    else element.resume();
    if (game.state.stars > 0) this.#store();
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

  #start(wanted: GameChoice): void {
    const { app, element } = this;
    if (!this.#games) return;
    const choice = upToDate(wanted);

    const { options, meta } = configFor(app, this.#games, choice);
    if (choice.activity !== app.settings.lastPlayed) app.change({ lastPlayed: choice.activity });
    void this.#autosave?.finish();
    this.#autosave = this.#ending = undefined;
    this.#show(undefined);
    this.speed = meta.speed;
    this.#use(choice);
    const raced = choice.rival?.recording;
    if (raced && olderRevision(raced.options, raced.revisions)) {
      element.load(new LiveGame(createSetup(options, raced.revisions)));
      element.resume();
    } else this.start(options);
    const { game } = element;
    if (!game) return;
    if (choice.isLate && !wanted.isLate) app.notices.show({ text: t(LATE_TEXT) });
    this.#autosave = new Autosave(app, game, { ...meta, id: newId() }, element, { isTrial: choice.isTrial });
    this.#autosave.run();
    void this.attempt(() => this.#findBest(game, meta));
  }

  async #findBest(game: Game, meta: GameConfig['meta']): Promise<void> {
    // Set directly too, so that the element forgets the last game's best even if this table's is the same as before.
    if (!game.state.stage)
      this.element.best = this.best = await bestScore(this.app.store, tableOf(game.recording(), meta));
  }

  #store(): void {
    const autosave = this.#autosave;
    if (!autosave) return;
    this.#autosave = undefined;
    // The store runs these in order.
    const progress = (): Promise<unknown> | undefined => this.#games?.loadProgress?.(this.app.store);
    const tallies = (): Promise<Tallies> => settleTallies(this.app.store);
    const stored = Promise.all([progress(), tallies(), autosave.finish(), progress(), tallies()]).then(
      ([before, talliesBefore, placing, after, talliesAfter]) => ({
        placing,
        progress: { before, after },
        tallies: { before: talliesBefore, after: talliesAfter },
      }),
      (error: unknown) => {
        this.app.notices.report(error);
        return {};
      },
    );
    this.#ending = { speed: autosave.speed, stored };
  }

  #finish(): void {
    this.#store();
    const { game, seconds } = this.element;
    if (!game || !this.#ending || !this.#choice) return;
    const { speed, stored } = this.#ending;
    const result: Result = { game, choice: this.#choice, toBeat: this.best, seconds, speed };
    this.#ending = undefined;
    this.#show(result);

    void stored.then((more) => {
      if (this.result !== result || !this.isConnected) return;
      const whole = { ...result, ...more };
      this.#show(whole);
      void this.#games?.celebrate?.(this.app, whole, this.signal)?.then(() => this.focused?.focus());
    });
  }

  /** Back from its replay finds the result as it was. */
  #show(result: Result | undefined): void {
    this.result = result;
    this.app.router.remember('play', result && { result });
  }

  #quit(): void {
    void this.#autosave?.finish();
    if (this.#choice) this.app.router.backTo(this.#choice.activity);
  }

  #seatingButton(choice: GameChoice, { state }: Game): TemplateResult | typeof nothing {
    if (seatingOf(state.players.length, choice.seats ?? [], 'side').people.length < 2) return nothing;
    const isFacing = this.element.seating === 'facing';
    const change = (): void => {
      this.app.change({ seating: isFacing ? 'side' : 'facing' });
      this.#use(choice);
    };
    return html`<button @click=${change}>${t(isFacing ? 'Sit side by side' : 'Sit face to face')}</button>`;
  }

  #pausePanel(): TemplateResult {
    const choice = this.#choice;
    const game = choice && this.element.game;
    const reminder = choice && game && this.#games?.reminder?.(choice, game);
    const quitLabel = this.#games?.quitLabel;
    return html`<section slot="pause" class="panel" aria-label=${t('Paused')} ${clickOnTap()}>
      <div class="card">
        <h2>${t('Paused')}</h2>
        ${reminder ? html`<p>${reminder}</p>` : nothing}
        <button class="primary" @click=${() => this.element.resume()}>${t('Resume')}</button>
        <div class="actions">
          <button @click=${() => choice && this.#start(choice)}>${t('Restart')}</button>
          ${quitLabel ? html`<button @click=${() => this.#quit()}>${t(quitLabel)}</button>` : html`<button @click=${() => this.element.end()}>${t('End game')}</button>`}
        </div>
        ${choice && game ? this.#seatingButton(choice, game) : nothing}
        <button @click=${() => (choice?.isTrial ? this.app.router.back() : this.app.router.home())}>
          ${t(this.#autosave?.isWorthSaving ? 'Save and leave' : 'Leave')}
        </button>
      </div>
    </section>`;
  }
}

customElements.define('play-screen', PlayScreen);
