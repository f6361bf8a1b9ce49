import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Board } from '../../engine/board/board.ts';
import { checkBoard, type BoardProblem } from '../../engine/board/check.ts';
import { isNewerError } from '../../engine/newer.ts';
import { readFragment } from '../../storage/links.ts';
import { icon, PENCIL, PLUS, TICK } from '../../ui/icons.ts';
import { goalStyles } from '../../ui/stage-goals.ts';
import { t } from '../language.ts';
import { NEWER_TEXT, UPDATE_TEXT } from '../ui/describe-error.ts';
import { Screen } from '../ui/screen.ts';
import { sheetStyles } from '../ui/sheet.ts';
import { keepBoard, NOT_STORED, playStage, sharedBoard } from './board-actions.ts';
import { placedProblem, stageTerms } from './parts.ts';
import { describeBoardError } from './problems.ts';
import { thumbnail } from './thumbnail.ts';

const styles = css`
  .page {
    grid-template-rows: auto 1fr;
    gap: 0;
    min-height: 100%;
    padding-bottom: 14px;
  }
  .shared {
    display: flex;
    flex-wrap: wrap;
    gap: 12px 32px;
    place-content: center;
    align-items: center;
  }
  .thumbnail {
    width: min(100%, max(160px, 100cqh - var(--words, 300px)), 420px);
    aspect-ratio: 1;
    filter: drop-shadow(0 8px 28px #8be6c326);
  }
  /* A stage's goals need some of the height. */
  .shared:has(.goals) {
    --words: 430px;
  }
  .about {
    flex: 0 1 20rem;
    display: grid;
    gap: 10px;
    text-align: center;
  }
  .pair {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
  }
  .pair button {
    flex: 1 1 auto;
  }
  h2 {
    font-size: 1.5rem;
    font-weight: 800;
    line-height: 1.15;
  }
  .problem {
    justify-content: center;
  }
  @container (aspect-ratio > 1.3) {
    .thumbnail {
      width: min(42cqw, 100cqh - 80px, 360px);
    }
    .about {
      flex-basis: min(20rem, 42cqw);
    }
  }
  /* On a phone held sideways, a stage's goals need the width, and its buttons one row. */
  @container (aspect-ratio > 1.3) and (height < 420px) {
    .shared:has(.goals) {
      column-gap: 16px;
    }
    .shared:has(.goals) .thumbnail {
      width: 26cqw;
    }
    .about:has(.goals) {
      flex-basis: min(28rem, 64cqw);
      grid-template-columns: minmax(0, 1fr) auto;
      gap: 6px 10px;
    }
    .about:has(.goals) .pair svg {
      display: none;
    }
    .about:has(.goals) > :not(.primary, .pair) {
      grid-column: 1 / -1;
    }
  }
`;

/** The board or the stage that a link carries. Nothing is stored until the player asks. */
export class SharedBoardScreen extends Screen {
  static override styles = [Screen.styles, sheetStyles, goalStyles, styles];

  @state() private board: Board | undefined;
  @state() private problems: BoardProblem[] = [];
  @state() private failure = '';
  @state() private isKept = false;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#read();
  }

  protected override render(): TemplateResult {
    const content = this.board ? this.#offer(this.board) : this.failure ? this.#failureMessage() : nothing;
    return html`<div class="page">
      ${this.header(t(this.board?.stage ? 'Stage' : 'Shared board'))}
      <div class="shared">${content}</div>
    </div>`;
  }

  async #read(): Promise<void> {
    try {
      const shared = await readFragment(location.hash);
      if (!shared || shared.kind === 'replay') throw new Error(t('There is no board in it.'));
      this.board = sharedBoard(shared);
      this.problems = checkBoard(this.board);
    } catch (error) {
      this.failure = isNewerError(error) ? t(NEWER_TEXT) : describeBoardError(error);
      if (isNewerError(error)) this.app.notices.offerUpdate(t(UPDATE_TEXT));
    }
  }

  #offer(board: Board): TemplateResult {
    const { app } = this;
    const isPlayable = this.problems.every(({ severity }) => severity !== 'error');
    const play = async (): Promise<void> => {
      const { id } = await keepBoard(app.store, board);
      if (!board.stage) app.chooseBoard(id);
      if (!this.isConnected) return;
      if (board.stage) playStage(app, board, id, true);
      else app.router.go('play', {}, { replace: true });
    };
    const keep = async (): Promise<void> => {
      const { id } = await keepBoard(app.store, board);
      this.isKept = !app.store.isMemoryOnly('boards', id);
      app.notices.show({ text: this.isKept ? t('Added to your boards.') : t(NOT_STORED) });
    };
    return html`${thumbnail(board, app.look, 720)}
      <div class="about">
        <h2><bdi>${board.name}</bdi></h2>
        ${board.stage ? stageTerms(board.stage) : nothing}
        <small
          >${t('{width}×{height} tiles.', { width: board.width, height: board.height })}
          ${isPlayable ? t('Playing adds it to your boards.') : t('It cannot be played yet.')}</small
        >
        ${this.problems.map((problem) => placedProblem(problem))}
        ${isPlayable ? html`<button class="primary" @click=${() => this.attempt(play)}>${t('Play')}</button>` : nothing}
        <div class="pair">
          <button aria-disabled=${this.isKept} @click=${() => this.attempt(keep)}>
            ${icon(this.isKept ? TICK : PLUS)}${this.isKept ? t('Kept') : t('Keep')}
          </button>
          <button @click=${() => app.router.go('editor', { board })}>${icon(PENCIL)}${t('Edit')}</button>
        </div>
      </div>`;
  }

  #failureMessage(): TemplateResult {
    return html`<div class="about">
      <h2>${t('This link cannot be opened')}</h2>
      <p role="alert">${this.failure}</p>
      <button class="primary" @click=${() => this.app.router.go('home', undefined, { replace: true })}>
        ${t('Go to the game')}
      </button>
    </div>`;
  }
}

customElements.define('shared-board-screen', SharedBoardScreen);
