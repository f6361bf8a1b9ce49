import { html, type TemplateResult } from 'lit';
import { icon } from '../../element/view/icon.ts';
import { GHOST_NAMES } from '../../engine/state.ts';
import { openBoard } from '../open-board.ts';
import { Screen } from '../ui/screen.ts';
import { lookGroup, namesGroup, soundGroup, touchGroup } from './comfort.ts';
import { difficultyGroup } from './difficulty.ts';
import { fieldStyles } from './field-styles.ts';
import { CODE } from './icons.ts';
import { KeyEditor } from './key-editor.ts';
import { learnKeyboardLayout } from './key-names.ts';
import { settingsStyles } from './settings-styles.ts';
import { Transfer } from './transfer.ts';

export class SettingsScreen extends Screen {
  static override styles = [Screen.styles, fieldStyles, settingsStyles];

  #keys: KeyEditor | undefined;
  #transfer: Transfer | undefined;
  /** How many ghosts the chosen board has. */
  #usualGhosts: number = GHOST_NAMES.length;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#keys = new KeyEditor(this.app);
    this.#transfer = new Transfer(this.app);
    void this.attempt(learnKeyboardLayout);
    void this.attempt(() => this.#countGhosts());
  }

  protected override render(): TemplateResult {
    const { app } = this;
    return html`<div class="page">
      ${this.header('Settings')}
      <div class="columns">
        <div>${difficultyGroup(app, this.#usualGhosts)}${touchGroup(app)}${soundGroup(app)}</div>
        <div>
          ${lookGroup(app)}${namesGroup(app)}${this.#keys?.render()}${this.#transfer?.render()}
          <a class="button" href="./embed.html">${icon(CODE)}Put the game on your site</a>
        </div>
      </div>
    </div>`;
  }

  async #countGhosts(): Promise<void> {
    await this.app.ready;
    // The first screen reports a board that cannot be opened.
    const opened = await openBoard(this.app.store, this.app.settings.board).catch(() => undefined);
    if (opened) this.#usualGhosts = opened.board.ghostStarts.length;
  }
}

customElements.define('settings-screen', SettingsScreen);
