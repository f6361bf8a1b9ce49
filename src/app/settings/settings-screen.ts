import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { resolveBoard } from '../../engine/board/catalog.ts';
import { DEFAULT_SETTINGS } from '../../storage/settings.ts';
import { CODE, icon } from '../../ui/icons.ts';
import { learnKeyboardLayout } from '../../ui/key-names.ts';
import { t } from '../language.ts';
import { loadBoard } from '../load-board.ts';
import { answers } from '../recovery.ts';
import type { ScreenData } from '../router.ts';
import { controlStyles } from '../ui/control-styles.ts';
import { Screen } from '../ui/screen.ts';
import { BackupController } from './backup-controller.ts';
import { difficultyGroup } from './difficulty.ts';
import { KeyEditor } from './key-editor.ts';
import { languageGroup, lookGroup, namesGroup, soundGroup, touchGroup } from './preference-groups.ts';
import { settingsStyles } from './settings-styles.ts';

const EMBED_PAGE = './embed.html';

export class SettingsScreen extends Screen<ScreenData['settings']> {
  static override styles = [Screen.styles, controlStyles, settingsStyles];

  readonly #keys = new KeyEditor(this);
  readonly #backup = new BackupController(this);
  /** The chosen board. */
  @state() private board = resolveBoard(DEFAULT_SETTINGS.board);

  override connectedCallback(): void {
    super.connectedCallback();
    void learnKeyboardLayout().then(() => this.requestUpdate());
    if (this.data?.exports) this.#backup.export();
  }

  protected override render(): TemplateResult {
    const { app } = this;
    return html`<div class="page">
      ${this.header(t('Settings'))}
      <div class="columns">
        <div>
          ${languageGroup(app)}${difficultyGroup(app, this.board)}${touchGroup(app)}${soundGroup(app)}
        </div>
        <div>
          ${lookGroup(app)}${namesGroup(app)}${this.#keys.render()}${this.#backup.render()}
          <a class="button" href=${EMBED_PAGE} @click=${this.#openEmbedPage}
            >${icon(CODE)}${t('Put the game on your site')}</a
          >
        </div>
      </div>
    </div>`;
  }

  /** That page is not cached, and an installed app has no way back from the browser's error page. */
  readonly #openEmbedPage = async (event: MouseEvent): Promise<void> => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (!(await answers(EMBED_PAGE))) this.app.notices.show({ text: t('That page needs a connection.') });
    else if (this.isConnected) location.assign(EMBED_PAGE);
  };

  protected override async load(): Promise<void> {
    await this.app.ready;
    // The first screen reports a board that cannot be opened.
    const opened = await loadBoard(this.app.store, this.app.settings.board).catch(() => undefined);
    if (opened) this.board = opened.board;
  }
}

customElements.define('settings-screen', SettingsScreen);
