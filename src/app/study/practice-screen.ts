import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { GameOptions } from '../../engine/options.ts';
import { SETTINGS } from '../../storage/settings.ts';
import { SLIDERS } from '../../ui/icons.ts';
import { chosenGame, classicGames } from '../activities/classic/games.ts';
import { t } from '../language.ts';
import { configFor } from '../play/game-config.ts';
import type { ScreenData } from '../router.ts';
import { boardTitle } from '../ui/descriptions.ts';
import { sheetStyles } from '../ui/sheet.ts';
import {
  boardChoices,
  FORM_NAMES,
  optionFormStyles,
  optionsFrom,
  valuesOf,
  type FormValues,
} from './option-form.ts';
import { addressOf, readAddress, UNLISTED, type PracticeGame } from './practice-address.ts';
import { optionsSheet, type OptionsSheet } from './practice-options.ts';
import { scoresText } from './scores-text.ts';
import { RESTART, StudyScreen, tool } from './study-screen.ts';

const SHIELD = 'M12 3l8 3c0 8-3 12-8 15-5-3-8-7-8-15z';

/** A game that never counts, with rewind, slow motion and single steps. */
export class PracticeScreen extends StudyScreen<ScreenData['practice']> {
  static override styles = [
    ...StudyScreen.styles,
    sheetStyles,
    optionFormStyles,
    css`
      /* Clear of the tools, which stay in reach. */
      .panel .card {
        width: min(100%, 19rem, 70cqmin);
        margin-top: 14cqh;
      }
      .bar .seed {
        margin-block: -4px -2px;
        color: var(--muted);
        font-size: min(0.72rem, 18px);
        line-height: 1.2;
        text-align: center;
        user-select: text;
      }
      label.tool {
        position: relative;
        background: var(--raised);
      }
      label.tool b {
        font-size: 20px;
        line-height: 24px;
      }
      label.tool:has(:focus-visible) {
        outline: 3px solid var(--gold);
      }
      label.tool select {
        position: absolute;
        inset: 0;
        width: 100%;
        opacity: 0;
      }
    `,
  ];

  protected override readonly isPlayed = true;
  @state() private options: GameOptions = {};
  @state() private sheet: OptionsSheet | undefined;
  #board = { id: '', name: '' };

  protected async begin(): Promise<void> {
    const { store, router } = this.app;
    const { options, board } = await (router.argument
      ? readAddress(
          store,
          router.argument,
          (error, mayBeNewer) => void this.app.notices.reportLink(error, mayBeNewer),
        )
      : this.#chosenGame());
    if (!this.isConnected) return;
    this.#board = board;
    this.speed = this.app.settings.speed;
    this.showTargets = !this.data?.board;
    this.steersWhilePaused = true;
    this.#restart(options);
  }

  protected override render(): TemplateResult {
    const isHarmless = (this.options.collisions ?? 'normal') !== 'normal';
    const restart = (change: GameOptions) => (): void => this.#restart(change);
    const game = this.study(
      t('Practice'),
      html`
        <p class="seed wide">${t('Seed {seed}', { seed: this.options.seed ?? '' })}</p>
        ${this.leaveTool()} ${tool(t('Restart'), RESTART, restart({}))} ${this.#levelTool()}
        ${tool(t('Harmless'), SHIELD, restart({ collisions: isHarmless ? 'normal' : 'harmless' }), { pressed: isHarmless })}
        ${tool(t('Options'), SLIDERS, () => void this.attempt(() => this.#openOptions()))} ${this.gridTool()}
        ${this.targetsTool()} ${this.speedTool([1, 0.5, 0.25])} ${this.stepTool()} ${this.playTool()}
        ${this.rewindTool()}
      `,
      this.#gameOver(),
    );
    return html`${game}${this.sheet && this.#optionsSheet(this.sheet)}`;
  }

  async #chosenGame(): Promise<PracticeGame> {
    const trial = this.data?.board;
    const { options, meta } = configFor(this.app, classicGames, await chosenGame(this.app, trial));
    return { options, board: { id: trial ? UNLISTED : meta.boardId, name: boardTitle(meta) } };
  }

  async #openOptions(): Promise<void> {
    this.element.pause();
    const { id, name } = this.#board;
    const boards = await boardChoices(this.app.store);
    const values = { ...valuesOf(this.options, FORM_NAMES), board: id };
    this.sheet = { values, boards: id in boards ? boards : { [id]: name, ...boards }, report: '' };
  }

  #optionsSheet(shown: OptionsSheet): TemplateResult {
    const gameOf = async ({ board = '', ...values }: FormValues): Promise<PracticeGame> => {
      const change = await optionsFrom(
        this.app.store,
        board === this.#board.id ? values : { ...values, board },
      );
      return { options: { ...this.options, ...change }, board: { id: board, name: shown.boards[board] } };
    };
    const start = async (values: FormValues): Promise<void> => {
      const { options, board } = await gameOf(values);
      this.#board = board;
      if (this.isConnected) this.#restart(options);
    };
    return optionsSheet(shown, {
      start: (values) => void this.attempt(() => start(values)),
      addressOf: async (values) => addressOf(await gameOf(values)),
      attempt: (work) => void this.attempt(work),
      report: (report) => (this.sheet &&= { ...shown, report }),
      close: () => (this.sheet = undefined),
    });
  }

  #gameOver(): TemplateResult {
    const scores = (this.status === 'over' && this.element.state?.players.map(({ score }) => score)) || [0];
    return html`<section slot="game-over" class="panel" aria-label=${t('Result')}>
      <div class="card">
        <h2>${t('Game over')}</h2>
        <p>${t('Final score {scores}', { scores: scoresText(scores) })}</p>
        <p>${t('Hold Rewind to take it back.')}</p>
        <button class="primary" @click=${() => this.#restart({})}>${t('Play again')}</button>
      </div>
    </section>`;
  }

  /** A seed that was drawn stays, so that the address is this game for whoever opens it. */
  #restart(change: GameOptions): void {
    const options = { ...this.options, ...change };
    this.start(options);
    this.options = { ...options, seed: options.seed ?? this.element.game?.recording().options.seed };
    void this.attempt(() => this.#noteAddress());
  }

  async #noteAddress(): Promise<void> {
    const { options } = this;
    const { router } = this.app;
    const { route } = router;
    const address = await addressOf({ options, board: this.#board });
    if (this.options === options && router.route === route && route.name === 'practice')
      router.argument = address;
  }

  #levelTool(): TemplateResult {
    const { level = 1 } = this.options;
    const choose = ({ target }: Event): void =>
      this.#restart({ level: Number((target as HTMLSelectElement).value) });
    return html`<label class="tool">
      <b aria-hidden="true">${level}</b>${t('Level')}
      <select aria-label=${t('Level')} @change=${choose}>
        ${Array.from({ length: SETTINGS.level.max }, (_, index) => html`<option .selected=${index + 1 === level}>${index + 1}</option>`)}
      </select>
    </label>`;
  }
}

customElements.define('practice-screen', PracticeScreen);
