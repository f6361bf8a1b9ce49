import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { MAX_BURROWS, MAX_SLEEPERS } from '../../engine/board/board.ts';
import { icon, MINUS, MORE, PLAY, PLUS, TICK, WARNING } from '../../ui/icons.ts';
import {
  blankBoard,
  deleteWithUndo,
  errorIn,
  exportBoard,
  NOT_STORED,
  UNNAMED,
} from '../boards/board-actions.ts';
import { problemText } from '../boards/problems.ts';
import { t } from '../language.ts';
import { readOwnBoard } from '../load-board.ts';
import type { ScreenData } from '../router.ts';
import { Screen } from '../ui/screen.ts';
import { sheet, sheetStyles } from '../ui/sheet.ts';
import type { EditableBoard } from './editable-board.ts';
import { EditorCanvas, type CanvasContent } from './editor-canvas.ts';
import { BLANK, OpenBoard, openBoard } from './open-board.ts';
import { editorSheet, KEYS_HELP, type SheetHost, type SheetName } from './editor-sheets.ts';
import { editorStyles } from './editor-styles.ts';
import { filled } from './reshape.ts';
import { stageFormStyles } from './stage-form.ts';
import { isExtra, toolbox, toolsFor } from './toolbox.ts';
import { isAtLimit } from './tools.ts';

const UNDO = 'M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-2';
const REDO = 'M15 5l5 5-5 5M20 10H10a5 5 0 000 10h2';
const ZOOM_STEP = 1.6;

/** Not `disabled`, which would drop the focus on reaching the last step. */
function stepButton(label: string, path: string, isEnabled: boolean, run: () => void): TemplateResult {
  return html`<button
    class="icon"
    aria-label=${label}
    title=${label}
    aria-disabled=${!isEnabled}
    @click=${run}
  >
    ${icon(path)}
  </button>`;
}

/** Outlasts the screen, so that undo, the tool and the zoom are still there after a try. */
let latest: OpenBoard | undefined;

/** A key by its letter on a Latin keyboard, and by its place on any other. */
const keyOf = ({ key, code }: KeyboardEvent): string =>
  (/^[ -~]$/.test(key) ? key : (/^Key(.)$/.exec(code)?.[1] ?? key)).toLowerCase();

export class EditorScreen extends Screen<ScreenData['editor']> {
  static override styles = [Screen.styles, sheetStyles, editorStyles, stageFormStyles];

  @state() private opened: OpenBoard | undefined;
  @state() private editorCanvas: EditorCanvas | undefined;
  @state() private sheet: SheetName | undefined;
  @state() private announcement = '';
  /** How to use the tool just chosen, until it has been used. */
  @state() private hint = '';

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', this.#onKey, { signal: this.signal });
    void this.attempt(async () => this.#show(await this.#openWanted()));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.editorCanvas?.release();
  }

  protected override updated(): void {
    if (this.opened && this.isConnected) this.editorCanvas?.show(this.#contentOf(this.opened));
  }

  protected override render(): TemplateResult {
    const opened = this.opened;
    const title = opened ? opened.name || t(UNNAMED) : t('Editor');
    const tools =
      opened &&
      html`<button class="save" aria-disabled=${opened.isSaved} @click=${() => this.#save(opened)}>
          ${opened.isSaved ? t('Saved') : t('Save')}
        </button>
        <button class="icon" aria-label=${t('More')} @click=${() => this.#open('menu')}>
          ${icon(MORE)}
        </button>`;
    return html`<div class="editor">${this.header(title, tools)} ${opened && this.#workspace(opened)}</div>
      <p id="keys" hidden>${t(KEYS_HELP)}</p>
      <p class="unseen" aria-live="polite">${this.announcement}</p>
      ${opened && keyed(this.sheet, this.#renderSheet(opened))}`;
  }

  #workspace(opened: OpenBoard): TemplateResult {
    const { edits, view } = opened;
    return html`<div class="playfield">${this.editorCanvas?.canvas}</div>
      <div class="status">
        ${this.#verdict(opened)}
        ${stepButton(t('Zoom out'), MINUS, view.canZoomOut, () => this.editorCanvas?.zoomBy(1 / ZOOM_STEP))}
        ${stepButton(t('Zoom in'), PLUS, view.canZoomIn, () => this.editorCanvas?.zoomBy(ZOOM_STEP))}
      </div>
      ${toolbox(opened, this.app.look, (change) => this.#choose(opened, change))}
      <div class="actions">
        ${stepButton(t('Undo'), UNDO, edits.canUndo, () => this.#moveInHistory(opened, 'undo'))}
        ${stepButton(t('Redo'), REDO, edits.canRedo, () => this.#moveInHistory(opened, 'redo'))}
        <button class="fill" @click=${() => this.#commit(filled(edits.editable))}>${t('Fill pearls')}</button>
        <button class="primary" @click=${() => this.#try(opened)}>${icon(PLAY)}${t('Try')}</button>
      </div>`;
  }

  #verdict({ edits }: OpenBoard): TemplateResult {
    const { problems, board } = edits.review;
    const first = problems.at(0);
    const more = problems.length > 1 ? ` ${t('+{count} more', { count: problems.length - 1 })}` : '';
    const verdict = first
      ? problemText(first) + more
      : `${t('Ready to play')} · ${board.stage ? t('Stage') : `${board.width}×${board.height}`}`;
    const hint = this.hint;
    return html`<button
      class="verdict ${hint ? 'hint' : (first?.severity ?? '')}"
      @click=${() => this.#open(hint ? 'help' : board.stage && !first ? 'stage' : 'problems')}
    >
      ${hint ? nothing : icon(first ? WARNING : TICK)}<span aria-live="polite">${hint || verdict}</span>
    </button>`;
  }

  #renderSheet(opened: OpenBoard): TemplateResult | typeof nothing {
    const name = this.sheet;
    if (!name) return nothing;
    const host: SheetHost = {
      app: this.app,
      opened,
      open: (other) => this.#open(other),
      commit: (editable) => this.#commit(editable),
      rename: (name) => void this.#store(() => opened.rename(name)),
      save: (name) => this.#saveAs(opened, name),
      startOver: (editable) => this.#startOver(opened, editable),
      discard: () => void this.attempt(() => this.#discard(opened)),
      play: () => this.#try(opened),
      pointAt: (tile) => {
        this.editorCanvas?.canvas.focus();
        this.editorCanvas?.pointAt(tile);
      },
      attempt: (work) => this.attempt(work),
    };
    const [title, content] = editorSheet(name, host);
    const onClose = (): void => {
      if (this.sheet === name) this.#open(undefined);
    };
    return sheet(title, onClose, content);
  }

  async #openWanted(): Promise<OpenBoard> {
    const { data, app } = this;
    if (data && 'board' in data)
      return Object.assign(new OpenBoard(app.store, data.board), { hasWork: true });
    if (!data && latest?.source === app.router.argument) return latest;
    const opened = await openBoard(app.store, data?.source ?? app.router.argument);
    if (data && opened.boardId === data.source && opened.isChanged) {
      app.notices.show({
        text: t('Your unsaved changes are still here. Undo goes back to the saved board.'),
      });
    }
    return opened;
  }

  #show(opened: OpenBoard): void {
    if (!this.isConnected) return;
    this.editorCanvas?.release();
    this.opened = latest = opened;
    this.editorCanvas = new EditorCanvas(opened.view, this.#contentOf(opened), {
      commit: (editable) => this.#commit(editable),
      announce: (text) => this.#announce(text),
      viewChanged: () => this.requestUpdate(),
    });
    // Opening a draft is no change to it, but a board that is nowhere else needs one.
    void this.#store(() => opened.isChanged && opened.source === BLANK && opened.keepDraft());
  }

  /** Runs a write, and then has the address say what a reload should open. */
  #store(write: () => unknown): Promise<void> {
    this.requestUpdate();
    return this.attempt(async () => {
      await write();
      if (this.opened && this.isConnected && this.app.router.route.name === 'editor')
        this.app.router.argument = this.opened.source;
      this.requestUpdate();
    });
  }

  #contentOf({ edits, tool, mirror }: OpenBoard): CanvasContent {
    const brush = tool === 'move' ? null : { tool, mirror };
    return { editable: edits.editable, brush, faults: edits.review.faults, look: this.app.look };
  }

  #open(name: SheetName | undefined): void {
    this.sheet = name;
  }

  #announce(text: string): void {
    this.announcement = text;
  }

  #choose(opened: OpenBoard, change: Partial<Pick<OpenBoard, 'tool' | 'mirror'>>): void {
    if (change.tool && isExtra(change.tool) !== isExtra(opened.tool)) opened.otherTool = opened.tool;
    Object.assign(opened, change);
    const hint = toolsFor(opened.edits.editable).find(({ id }) => id === change.tool)?.hint;
    this.hint = hint ? t(hint) : '';
    this.requestUpdate();
  }

  #commit(editable: EditableBoard): void {
    if (!this.opened) return;
    this.opened.edits.commit(editable);
    this.opened.hasWork = true;
    this.#changed();
    const { tool } = this.opened;
    if (tool === 'move' || !isAtLimit(editable, tool)) return;
    this.hint =
      tool === 'burrow'
        ? t('A board has room for {most} burrows, and no more.', { most: MAX_BURROWS })
        : t('A board has room for {most} sleepers, and no more.', { most: MAX_SLEEPERS });
  }

  #moveInHistory({ edits }: OpenBoard, way: 'undo' | 'redo'): void {
    edits[way]();
    this.#changed();
  }

  #changed(): void {
    this.hint = '';
    this.opened?.keepToolOffered();
    void this.#store(() => this.opened?.keepDraft());
  }

  /** A blank or generated board is a board of its own, unless there is nothing here that it could replace. */
  #startOver(opened: OpenBoard, editable: EditableBoard): void {
    if (!opened.hasWork && !opened.boardId) {
      opened.edits.commit(editable);
      this.#changed();
      return;
    }
    const fresh = new OpenBoard(this.app.store, blankBoard(), BLANK);
    fresh.edits.commit(editable);
    this.#show(fresh);
    this.app.notices.show({
      text: t(
        opened.isChanged
          ? 'This is a new board. “{name}” is still in your boards, as a draft.'
          : 'This is a new board. “{name}” is still in your boards.',
        { name: opened.name || t(UNNAMED) },
      ),
    });
  }

  async #discard(opened: OpenBoard): Promise<void> {
    const id = await opened.draftId();
    if (id) await deleteWithUndo(this.app, id);
    latest = undefined;
    this.app.router.back();
  }

  #save(opened: OpenBoard): void {
    if (!opened.name) this.#open('save');
    else if (!opened.isSaved) this.#saveAs(opened);
  }

  /** With a name, as a new board. */
  #saveAs(opened: OpenBoard, name?: string): void {
    const { app } = this;
    const { boardId } = opened;
    void this.#store(async () => {
      const saved = await opened.save(name);
      const { id } = saved;
      const board = readOwnBoard(saved);
      const play = (): void => {
        if (!board.stage) app.chooseBoard(id);
        app.router.go('play', {
          game: { activity: 'classic', ...(board.stage && { staged: { board, id } }) },
        });
      };
      const isPlayable = !errorIn(board);
      if (!isPlayable && app.hasChosen(id)) app.chooseBoard(null);
      if (app.store.isMemoryOnly('boards', id)) {
        app.notices.show({
          text: t(NOT_STORED),
          action: { label: t('Export'), run: () => exportBoard(app, board) },
        });
      } else if (boardId && !name && id !== boardId) {
        app.notices.show({
          text: t('That board has been changed elsewhere, so yours is saved as “{name}”.', {
            name: saved.name,
          }),
        });
      } else if (isPlayable)
        app.notices.show({ text: t('Saved to your boards.'), action: { label: t('Play'), run: play } });
      else app.notices.show({ text: t('Saved, though it cannot be played yet.') });
    });
  }

  #try({ board, boardId, isSaved, edits }: OpenBoard): void {
    if (edits.review.problems.some(({ severity }) => severity === 'error')) this.#open('problems');
    else if (board.stage)
      this.app.router.go('play', {
        game: { activity: 'classic', staged: { board, id: isSaved ? boardId : null, isTrial: true } },
      });
    else this.app.router.go('practice', { board });
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const opened = this.opened;
    if (!opened || this.sheet || event.altKey) return;
    const key = keyOf(event);
    const command = event.ctrlKey || event.metaKey ? `ctrl+${key}` : key;
    const tool = toolsFor(opened.edits.editable).find((each) => each.key === command);
    if (tool) this.#choose(opened, { tool: tool.id });
    else if (command === 'ctrl+z') this.#moveInHistory(opened, event.shiftKey ? 'redo' : 'undo');
    else if (command === 'ctrl+y') this.#moveInHistory(opened, 'redo');
    else if (command === 'ctrl+s') this.#save(opened);
    else if (command === '+' || command === '=') this.editorCanvas?.zoomBy(ZOOM_STEP);
    else if (command === '-') this.editorCanvas?.zoomBy(1 / ZOOM_STEP);
    else if (command === 'm') {
      this.#choose(opened, { mirror: !opened.mirror });
      this.#announce(opened.mirror ? t('Mirror on') : t('Mirror off'));
    } else return;
    event.preventDefault();
  };
}

customElements.define('editor-screen', EditorScreen);
