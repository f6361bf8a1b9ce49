import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Game } from '../../../engine/api.ts';
import { resolveBoard } from '../../../engine/board/catalog.ts';
import { FRENZY_BOARDS } from '../../../engine/board/names.ts';
import { listSaves, type Save } from '../../../storage/saves.ts';
import { listTables, tableKey, type TableSummary } from '../../../storage/scores.ts';
import { boardPicture } from '../../../ui/picture.ts';
import { t } from '../../language.ts';
import { tableButton } from '../../scores/table-button.ts';
import { bestText, builtInName } from '../../ui/descriptions.ts';
import { playersChoice, playersStyles } from '../../ui/players-choice.ts';
import { Screen } from '../../ui/screen.ts';
import { howToPlay, lobbyStyles, SIDEWAYS, startButtons } from './lobby.ts';
import { gamePicture, previewGame } from './preview.ts';

const styles = css`
  .mazes {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 64px));
    gap: 4px;
    justify-content: center;
  }
  .mazes label {
    display: grid;
    padding: 5px 2px;
    border: 2px solid transparent;
    border-radius: 12px;
  }
  .mazes label:has(:checked) {
    border-color: var(--mint);
    background: var(--raised);
  }
  .mazes canvas {
    width: 100%;
  }
  .waiting {
    visibility: hidden;
  }
  h2 small {
    display: block;
    font-size: 0.75em;
  }
  @container ${SIDEWAYS} {
    .card {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
      gap: 4px 12px;
      align-items: center;
    }
    .card .game-picture {
      grid-row: span 3;
      height: calc(100cqh - 180px);
    }
    .mazes {
      grid-template-columns: repeat(5, clamp(44px, 12cqh, 80px));
    }
    .card .how {
      gap: 0;
    }
    .card .how .picture {
      width: clamp(28px, 7cqh, 40px);
    }
  }
`;

/** Without the boards' own food, which a Frenzy does not lay. */
const MAZES = FRENZY_BOARDS.map((id) => ({ id, board: { ...resolveBoard(id), dots: [], powers: [] } }));

export class FrenzyScreen extends Screen {
  static override styles = [Screen.styles, playersStyles, lobbyStyles, styles];

  @state() private tables: readonly TableSummary[] = [];
  /** The buttons wait for these, since a Continue would move the others from under a thumb. */
  @state() private saves: readonly Save[] | undefined;
  /** By board. */
  readonly #previews = new Map<string, Game>();

  protected override async load(): Promise<void> {
    const { store } = this.app;
    [this.saves, this.tables] = await Promise.all([listSaves(store), listTables(store)]);
  }

  protected override render(): TemplateResult {
    const { app } = this;
    const { players, frenzyBoard: maze } = app.settings;
    const shown = { rules: 'arcade', objective: 'frenzy', maze, players, assisted: false } as const;
    const key = tableKey(shown);
    const best = this.tables.find((table) => tableKey(table) === key)?.best;
    const save = this.saves?.find(
      ({ meta, snapshot }) =>
        meta.activity === 'frenzy' && meta.boardId === maze && snapshot.recording.options.players === players,
    );
    return html`<div class="page">
      ${this.header(t('Frenzy'), tableButton(app.router, { ...shown, boardId: maze, boardName: '' }))}
      <section class="card">
        ${gamePicture(this.#preview(maze), app.look)} ${this.#mazes()}
        <h2>
          ${builtInName(maze)}
          <small>${best ? bestText(best) : t('Three minutes. Score all you can.')}</small>
        </h2>
        ${howToPlay(app.look)}
      </section>
      <div class="start ${this.saves ? '' : 'waiting'}">
        ${playersChoice(app)} ${startButtons(app.router, { activity: 'frenzy' }, save)}
      </div>
    </div>`;
  }

  #preview(board: string): Game {
    const game = this.#previews.get(board) ?? previewGame({ objective: 'frenzy', board });
    this.#previews.set(board, game);
    return game;
  }

  #mazes(): TemplateResult {
    const { app } = this;
    return html`<div class="mazes" role="radiogroup" aria-label=${t('Board')}>
      ${MAZES.map(
        ({ id, board }) =>
          html`<label title=${builtInName(id) ?? id}>
            <input
              type="radio"
              name="maze"
              aria-label=${builtInName(id) ?? id}
              .checked=${app.settings.frenzyBoard === id}
              @change=${() => app.change({ frenzyBoard: id })}
            />
            ${boardPicture(board, app.look, 160)}
          </label>`,
      )}
    </div>`;
  }
}

customElements.define('frenzy-screen', FrenzyScreen);
