import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Board } from '../../engine/board/board.ts';
import { resolveBoard } from '../../engine/board/catalog.ts';
import { optionsOf } from '../../engine/recorded-options.ts';
import { endSave } from '../../storage/finish-game.ts';
import { listSaves, saveKey, type Save } from '../../storage/saves.ts';
import { thumbnail } from '../boards/thumbnail.ts';
import { t } from '../language.ts';
import { boardTitle, describeEnded, describeSave, formatWhen } from '../ui/descriptions.ts';
import { Screen } from '../ui/screen.ts';

const styles = css`
  ul {
    display: grid;
    gap: 10px;
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    align-items: center;
    padding-right: 6px;
    border-radius: 22px;
    background: var(--surface);
  }
  li > button:first-child {
    flex: 1 1 12rem;
    justify-content: start;
    gap: min(12px, 2cqw);
    padding: 10px 0 10px min(10px, 2cqw);
    background: none;
    text-align: left;
  }
  span {
    display: grid;
    gap: 2px;
  }
  b {
    font-size: clamp(0.85rem, 4cqw, 1rem);
  }
  small {
    font-weight: 500;
  }
  .thumbnail {
    flex: none;
    width: 56px;
    height: 56px;
  }
`;

/** A damaged save is reported when it is continued. */
function boardOf({ snapshot: { recording } }: Save): Board | undefined {
  try {
    const { board, seed } = optionsOf(recording.options);
    return resolveBoard(board, { seed, level: recording.result.level });
  } catch {
    return undefined;
  }
}

/** Every unfinished game, to go on with or to end. */
export class SavesScreen extends Screen {
  static override styles = [Screen.styles, styles];

  @state() private games: { save: Save; board: Board | undefined }[] | undefined;

  protected override async load(): Promise<void> {
    this.games = (await listSaves(this.app.store)).map((save) => ({ save, board: boardOf(save) }));
  }

  protected override render(): TemplateResult {
    const { router, look } = this.app;
    const row = ({ save, board }: { save: Save; board: Board | undefined }): TemplateResult =>
      html`<li>
        <button @click=${() => router.go('play', { save }, { replace: true })}>
          ${thumbnail(board, look, 160)}
          <span
            ><b class="unseen">${t('Continue')}</b> <b>${describeSave(save)}</b>
            <small>${formatWhen(save.savedAt)}</small></span
          >
        </button>
        <button
          aria-label=${t('End the game on {board}', { board: boardTitle(save.meta) })}
          @click=${() => this.attempt(() => this.#end(save))}
        >
          ${t('End')}
        </button>
      </li>`;
    return html`<div class="page">
      ${this.header(t('Saved games'))}
      <ul>
        ${repeat(this.games ?? [], ({ save }) => saveKey(save), row)}
      </ul>
      <small
        >${this.games?.length === 0 ? t('There are none now.') : nothing}
        ${t('Each is kept until you end it. Its score is then recorded.')}</small
      >
    </div>`;
  }

  async #end(save: Save): Promise<void> {
    const { app } = this;
    app.notices.show({ text: describeEnded(await endSave(app.store, save, app.settings.names)) });
    await this.load();
    this.find('h1')?.focus();
  }
}

customElements.define('saves-screen', SavesScreen);
