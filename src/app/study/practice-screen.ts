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
import { optionsSheet, type OptionsSheet } from './practice-options.ts';
import { scoresText } from './scores-text.ts';
import { RESTART, StudyScreen, tool } from './study-screen.ts';

const SHIELD = 'M12 3l8 3c0 8-3 12-8 15-5-3-8-7-8-15z';
/** Stands for the board that is being tried out from the editor. */
const TRIAL = 'trial';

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
    const { options, meta } = configFor(this.app, classicGames, await chosenGame(this.app, this.data?.board));
    if (!this.isConnected) return;
    this.#board = { id: this.data?.board ? TRIAL : meta.boardId, name: boardTitle(meta) };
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

  async #openOptions(): Promise<void> {
    this.element.pause();
    const { id, name } = this.#board;
    const boards = await boardChoices(this.app.store);
    const values = { ...valuesOf(this.options, FORM_NAMES), board: id };
    this.sheet = { values, boards: id in boards ? boards : { [id]: name, ...boards }, report: '' };
  }

  #optionsSheet(shown: OptionsSheet): TemplateResult {
    const start = async ({ board = '', ...values }: FormValues): Promise<void> => {
      const change = await optionsFrom(
        this.app.store,
        board === this.#board.id ? values : { ...values, board },
      );
      this.#board = { id: board, name: shown.boards[board] };
      if (this.isConnected) this.#restart(change);
    };
    return optionsSheet(shown, {
      start: (values) => void this.attempt(() => start(values)),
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

  #restart(change: GameOptions): void {
    this.options = { ...this.options, ...change };
    this.start(this.options);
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
