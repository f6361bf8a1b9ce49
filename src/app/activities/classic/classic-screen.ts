import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { RULES_IDS, type RulesId } from '../../../engine/revisions.ts';
import { CHEVRON_RIGHT, icon, SCREEN, TARGET } from '../../../ui/icons.ts';
import { boardPicture, picture } from '../../../ui/picture.ts';
import { t } from '../../language.ts';
import type { LoadedBoard } from '../../load-board.ts';
import { RULE_SET_CARDS } from '../../rule-sets.ts';
import { tableButton } from '../../scores/table-button.ts';
import { today } from '../../today.ts';
import { boardTitle } from '../../ui/descriptions.ts';
import { Screen } from '../../ui/screen.ts';
import { chosenRecord } from './chosen-record.ts';
import { classicStyles } from './classic-styles.ts';
import { playersChoice, playersStyles } from '../../ui/players-choice.ts';

/** Arcade and Free or, from Learn, the two rule sets for lessons, with the board and the number of players. */
export class ClassicScreen extends Screen {
  static override styles = [Screen.styles, playersStyles, classicStyles];

  @state() private board: LoadedBoard | undefined;
  @state() private record = '';
  /** The choices that the board and the record were looked up for. */
  #shownFor = '';

  protected override willUpdate(): void {
    super.willUpdate();
    const { settings, revision } = this.app;
    const choices = [settings.rules, settings.board, settings.players, revision, today()].join();
    if (choices !== this.#shownFor) void this.attempt(() => this.#lookUp((this.#shownFor = choices)));
  }

  protected override render(): TemplateResult {
    const { router, look, settings } = this.app;
    const isLesson = (id: RulesId): boolean => RULE_SET_CARDS[id].lesson !== undefined;
    const isLearning = isLesson(settings.rules);
    const { rules, players } = settings;
    const table = this.board && {
      rules,
      players,
      assisted: false,
      maze: this.board.maze,
      boardId: settings.board,
      boardName: this.board.name,
    };
    return html`<div class="page">
      ${this.header(t(isLearning ? 'Lab and Classroom' : 'Classic'), tableButton(router, table))}
      <div class="scene">${boardPicture(this.board?.board, look, 720, 1, 1.2)}</div>
      <div class="rule-sets" role="radiogroup" aria-label=${t('Mode')}>
        ${RULES_IDS.filter((id) => isLesson(id) === isLearning).map((id) => this.#card(id))}
      </div>
      <div class="pair">
        <button class="board" @click=${() => router.go('boards')}>
          <span
            ><b class="unseen">${t('Board:')}</b>
            <bdi
              >${this.board && boardTitle({ boardId: this.app.settings.board, boardName: this.board.name })}</bdi
            >
            <small>${this.record || t('Change board')}</small></span
          >
          ${icon(CHEVRON_RIGHT)}
        </button>

        ${playersChoice(this.app)}
      </div>
      <div class="study" ?hidden=${!isLearning}>
        <button @click=${() => router.go('practice')}>${icon(TARGET)}${t('Practice')}</button>
        <button @click=${() => router.go('demo')}>${icon(SCREEN)}${t('Watch a demo')}</button>
      </div>
      <button class="primary" @click=${() => router.go('play', {})}>${t('Play')}</button>
    </div>`;
  }

  async #lookUp(choices: string): Promise<void> {
    const { board, record } = await chosenRecord(this.app);
    if (choices !== this.#shownFor) return;
    this.board = board;
    this.record = record;
  }

  #card(id: RulesId): TemplateResult {
    const { name, blurb, mascot } = RULE_SET_CARDS[id];
    const { settings, look } = this.app;
    return html`<label>
      <input
        type="radio"
        name="rules"
        aria-label=${t(name)}
        aria-describedby=${id}
        .checked=${settings.rules === id}
        @change=${() => this.app.chooseRules(id)}
      />
      ${picture({ ghost: mascot }, look, 128)}<b>${t(name)}</b><small id=${id}>${t(blurb)}</small>
    </label>`;
  }
}

customElements.define('classic-screen', ClassicScreen);
