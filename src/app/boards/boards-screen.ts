import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Board } from '../../engine/board/board.ts';
import { renameBoard, restoreBoard } from '../../storage/boards.ts';
import { daysLeft } from '../../storage/creations.ts';
import {
  BIN,
  CHEVRON_RIGHT,
  DOWNLOAD,
  FOLDER,
  icon,
  LABEL,
  MORE,
  PENCIL,
  PLUS,
  SHARE,
  TICK,
} from '../../ui/icons.ts';
import { BLANK } from '../editor/open-board.ts';
import { t } from '../language.ts';
import { Screen } from '../ui/screen.ts';
import { menuItem, sheet, sheetStyles } from '../ui/sheet.ts';
import { deleteWithUndo, errorIn, exportBoard, playStage, shareBoard } from './board-actions.ts';
import { BoardList, type Entry } from './board-list.ts';
import { boardsStyles } from './boards-styles.ts';
import { ImportSheet } from './import-sheet.ts';
import { importStyles } from './import-styles.ts';
import { nameForm } from './parts.ts';
import { sourcesIn } from './sources.ts';
import { thumbnail } from './thumbnail.ts';

export class BoardsScreen extends Screen {
  static override styles = [Screen.styles, sheetStyles, boardsStyles, importStyles];

  readonly #list = new BoardList(this);
  #imports!: ImportSheet;
  @state() private sheet: { entry: Entry; kind: 'menu' | 'rename' } | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#imports = new ImportSheet(this.app, {
      update: () => {
        this.requestUpdate();
        return this.updateComplete;
      },
      find: (selector) => this.find(selector),
    });
    const { signal } = this;
    addEventListener('dragover', (event) => event.preventDefault(), { signal });
    addEventListener('drop', (event) => this.#receive(event, event.dataTransfer), { signal });
    addEventListener('paste', (event) => this.#receive(event, event.clipboardData), { signal });
  }

  protected override load(): Promise<void> {
    return this.#list.refresh();
  }

  protected override render(): TemplateResult {
    const { generated, own, builtIn, drafts, deleted } = this.#list;
    const cards = (entries: readonly Entry[]): unknown =>
      repeat(
        entries,
        ({ id }) => id,
        (entry) => this.#card(entry),
      );
    // The lower part waits for the player's boards, so that nothing moves under a thumb.
    return html`<div class="page">
        ${this.header(t('Boards'))}
        <ul class="featured">
          ${cards(generated)}
        </ul>
        ${
          own &&
          html`<h2 tabindex="-1">${t('Your boards')}</h2>
            <div class="menu">
              <button @click=${() => this.app.router.go('editor', { source: BLANK })}>
                ${icon(PLUS)}${t('New board')}
              </button>
              <button @click=${() => this.#imports.show(true)}>${icon(FOLDER)}${t('Import')}</button>
            </div>
            ${repeat(
              drafts,
              ({ id }) => id,
              (entry) => this.#draft(entry),
            )}
            ${
              own.length
                ? html`<ul class="cards">
                    ${cards(own)}
                  </ul>`
                : nothing
            }
            <h2>${t('Built-in boards')}</h2>
            <ul class="cards">
              ${cards(builtIn)}
            </ul>
            ${deleted.length > 0 ? this.#deleted(deleted) : nothing}`
        }
      </div>
      ${keyed(this.sheet, this.#renderSheet())} ${this.#imports.render()}`;
  }

  #receive(event: Event, transfer: DataTransfer | null): void {
    const [target] = event.composedPath();
    const isTyping = target instanceof HTMLElement && target.matches('textarea, input:not([type=file])');
    if (isTyping && !transfer?.files.length) return;
    event.preventDefault();
    void this.#imports.take(sourcesIn(transfer));
  }

  #card(entry: Entry): TemplateResult {
    const { id, name, blurb, record, board } = entry;
    const isChosen = this.app.settings.board === id;
    const more = html`<button
      class="icon more"
      aria-label=${t('Options for {name}', { name })}
      @click=${() => this.#open(entry, 'menu')}
    >
      ${icon(MORE)}
    </button>`;
    return html`<li data-id=${id}>
      <button class="card" aria-current=${isChosen} @click=${() => this.attempt(() => this.#choose(entry))}>
        ${thumbnail(board, this.app.look)}
        <span
          ><b><bdi>${name}</bdi></b>
          <small>${blurb}</small> ${record && html`<small class="record">${record}</small>`}</span
        >
        ${isChosen ? html`<i class="chosen">${icon(TICK)}</i>` : nothing}
      </button>
      ${this.#list.generated.includes(entry) ? nothing : more}
    </li>`;
  }

  #draft({ id, name, board }: Entry): TemplateResult {
    return html`<button
      class="draft"
      data-id=${id}
      @click=${() => this.app.router.go('editor', { source: id })}
    >
      ${thumbnail(board, this.app.look, 128)}
      <span><b>${t('Continue your draft')}</b> <small>${t('{name}, not yet saved', { name })}</small></span>
      ${icon(CHEVRON_RIGHT)}
    </button>`;
  }

  #deleted(entries: readonly Entry[]): TemplateResult {
    const { app } = this;
    const row = ({ id, name, board, own }: Entry): TemplateResult => {
      const days = own ? daysLeft(own) : 0;
      const kept =
        own && 'boardId' in own
          ? t('A draft, kept for {days, plural, one {# more day} other {# more days}}', { days })
          : t('Kept for {days, plural, one {# more day} other {# more days}}', { days });
      const restore = async (): Promise<void> => {
        await restoreBoard(app.store, id);
        app.notices.show({ text: t('“{name}” is back in your boards.', { name }) });
        app.invalidate();
      };
      return html`<div class="result" data-id=${id}>
        ${thumbnail(board, app.look, 128)}
        <p>
          <b><bdi>${name}</bdi></b
          ><small>${kept}</small>
        </p>
        <button aria-label=${t('Restore {name}', { name })} @click=${() => this.attempt(restore)}>
          ${t('Restore')}
        </button>
      </div>`;
    };
    return html`<h2>${t('Recently deleted')}</h2>
      <div class="results deleted">${repeat(entries, ({ id }) => id, row)}</div>`;
  }

  #open(entry: Entry, kind: 'menu' | 'rename'): void {
    this.sheet = { entry, kind };
  }

  #renderSheet(): TemplateResult | typeof nothing {
    const shown = this.sheet;
    if (!shown) return nothing;
    const { entry, kind } = shown;
    const { app } = this;
    const onClose = (): void => {
      if (this.sheet === shown) this.sheet = undefined;
    };
    const withBoard = (run: (board: Board) => unknown) => () =>
      this.attempt(async () => run(await this.#list.read(entry)));
    if (kind === 'rename') {
      const rename = async (name: string): Promise<void> => {
        await renameBoard(app.store, entry.id, name);
        this.app.invalidate();
      };
      return sheet(
        t('Rename'),
        onClose,
        nameForm(entry.name, t('Rename'), (name) => this.attempt(() => rename(name))),
      );
    }
    const edit = (): void => app.router.go('editor', { source: entry.id });
    return sheet(
      entry.name,
      onClose,
      html`<div class="menu">
        ${menuItem(entry.own ? t('Edit') : t('Edit a copy'), PENCIL, edit)}
        ${entry.own && menuItem(t('Rename'), LABEL, () => this.#open(entry, 'rename'))}
        ${menuItem(
          t('Share link'),
          SHARE,
          withBoard((board) => shareBoard(app, board)),
        )}
        ${menuItem(
          t('Export file'),
          DOWNLOAD,
          withBoard((board) => exportBoard(app, board)),
        )}
        ${entry.own && menuItem(t('Delete'), BIN, () => this.attempt(() => this.#delete(entry)))}
      </div>`,
    );
  }

  async #choose(entry: Entry): Promise<void> {
    const { app } = this;
    const board = entry.own && (await this.#list.read(entry));
    if (board && errorIn(board)) {
      app.router.go('editor', { source: entry.id });
      return;
    }
    if (board?.stage) playStage(app, board, entry.id);
    else {
      app.chooseBoard(entry.id);
      app.router.back();
    }
  }

  async #delete({ id }: Entry): Promise<void> {
    await deleteWithUndo(this.app, id);
    this.find('h2')?.focus({ preventScroll: true });
  }
}

customElements.define('boards-screen', BoardsScreen);
