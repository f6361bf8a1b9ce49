import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { icon, PLAY } from '../../element/view/icon.ts';
import { errorIn, UNNAMED } from '../boards/board-actions.ts';
import { MINUS, MORE, PLUS, TICK, WARNING } from '../boards/icons.ts';
import { sheet, sheetStyles } from '../boards/sheet.ts';
import type { ScreenData } from '../router.ts';
import { Screen } from '../ui/screen.ts';
import { openDesk, type Desk } from './desk.ts';
import { Easel, type Subject } from './easel.ts';
import { editorSheet, KEYS_HELP, type SheetHost, type SheetName } from './editor-sheets.ts';
import { editorStyles } from './editor-styles.ts';
import { filled } from './reshape.ts';
import type { Sketch } from './sketch.ts';
import { toolbox, TOOLS } from './toolbox.ts';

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

export class EditorScreen extends Screen<ScreenData['editor']> {
  static override styles = [Screen.styles, sheetStyles, editorStyles];

  #desk: Desk | undefined;
  #easel: Easel | undefined;
  #sheet: SheetName | undefined;
  #announcement = '';
  /** How to use the tool just chosen, until it has been used. */
  #hint = '';

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', this.#onKey);
    void this.attempt(async () => {
      const desk = await openDesk(this.app, this.data);
      if (!this.isConnected) return;
      this.#desk = desk;
      this.#easel = new Easel(desk.view, this.#subjectOf(desk), {
        commit: (sketch) => this.#commit(sketch),
        announce: (text) => this.#announce(text),
        viewChanged: () => this.requestUpdate(),
      });
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('keydown', this.#onKey);
    this.#easel?.release();
  }

  protected override updated(): void {
    if (this.#desk && this.isConnected) this.#easel?.show(this.#subjectOf(this.#desk));
  }

  protected override render(): TemplateResult {
    const desk = this.#desk;
    const title = desk ? desk.editing.sketch.name || UNNAMED : 'Editor';
    const tools =
      desk &&
      html`<button class="save" aria-disabled=${desk.isSaved} @click=${() => this.#save(desk)}>
          ${desk.isSaved ? 'Saved' : 'Save'}
        </button>
        <button class="icon" aria-label="More" @click=${() => this.#open('menu')}>${icon(MORE)}</button>`;
    return html`<div class="editor">${this.header(title, tools)} ${desk && this.#workspace(desk)}</div>
      <p id="keys" hidden>${KEYS_HELP}</p>
      <p class="unseen" aria-live="polite">${this.#announcement}</p>
      ${desk && keyed(this.#sheet, this.#renderSheet(desk))}`;
  }

  #workspace(desk: Desk): TemplateResult {
    const { editing, view } = desk;
    return html`<div class="stage">${this.#easel?.canvas}</div>
      <div class="status">
        ${this.#verdict(desk)}
        ${stepButton('Zoom out', MINUS, view.canZoomOut, () => this.#easel?.zoomBy(1 / ZOOM_STEP))}
        ${stepButton('Zoom in', PLUS, view.canZoomIn, () => this.#easel?.zoomBy(ZOOM_STEP))}
      </div>
      ${toolbox(desk, this.app.look, (change) => this.#choose(desk, change))}
      <div class="actions">
        ${stepButton('Undo', UNDO, editing.canUndo, () => this.#travel(desk, 'undo'))}
        ${stepButton('Redo', REDO, editing.canRedo, () => this.#travel(desk, 'redo'))}
        <button @click=${() => this.#commit(filled(editing.sketch))}>Fill pearls</button>
        <button class="primary" @click=${() => this.#try(desk)}>${icon(PLAY)}Try</button>
      </div>`;
  }

  #verdict({ editing }: Desk): TemplateResult {
    const { problems, board } = editing.review;
    const first = problems.at(0);
    const more = problems.length > 1 ? ` +${problems.length - 1} more` : '';
    const verdict = first ? first.message + more : `Ready to play · ${board.width}×${board.height}`;
    const hint = this.#hint;
    return html`<button
      class="verdict ${hint ? 'hint' : (first?.severity ?? '')}"
      @click=${() => this.#open(hint ? 'help' : 'problems')}
    >
      ${hint ? nothing : icon(first ? WARNING : TICK)}<span aria-live="polite">${hint || verdict}</span>
    </button>`;
  }

  #renderSheet(desk: Desk): TemplateResult | typeof nothing {
    const name = this.#sheet;
    if (!name) return nothing;
    const host: SheetHost = {
      app: this.app,
      editing: desk.editing,
      open: (other) => this.#open(other),
      commit: (sketch) => this.#commit(sketch),
      save: () => this.#save(desk),
      pointAt: (tile) => {
        this.#easel?.canvas.focus();
        this.#easel?.pointAt(tile);
      },
      attempt: (work) => this.attempt(work),
    };
    const [title, content] = editorSheet(name, host);
    const onClose = (): void => {
      if (this.#sheet === name) this.#open(undefined);
    };
    return sheet(title, onClose, content);
  }

  #subjectOf({ editing, tool, mirror }: Desk): Subject {
    const brush = tool === 'move' ? null : { tool, mirror };
    return { sketch: editing.sketch, brush, faults: editing.review.faults, look: this.app.look };
  }

  #open(name: SheetName | undefined): void {
    this.#sheet = name;
    this.requestUpdate();
  }

  #announce(text: string): void {
    this.#announcement = text;
    this.requestUpdate();
  }

  #choose(desk: Desk, change: Partial<Pick<Desk, 'tool' | 'mirror'>>): void {
    Object.assign(desk, change);
    this.#hint = TOOLS.find(({ id }) => id === change.tool)?.hint ?? '';
    this.requestUpdate();
  }

  #commit(sketch: Sketch): void {
    this.#desk?.editing.commit(sketch);
    this.#changed();
  }

  #travel({ editing }: Desk, way: 'undo' | 'redo'): void {
    editing[way]();
    this.#changed();
  }

  #changed(): void {
    this.#hint = '';
    this.requestUpdate();
    void this.attempt(() => this.#desk?.keepDraft());
  }

  #save(desk: Desk): void {
    if (!desk.editing.sketch.name) this.#open('save');
    else if (!desk.isSaved) void this.attempt(() => desk.save());
  }

  #try({ editing: { review } }: Desk): void {
    if (errorIn(review.board)) this.#open('problems');
    else this.app.router.go('practice', { board: review.board });
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const desk = this.#desk;
    if (!desk || this.#sheet || event.altKey) return;
    const key = event.key.toLowerCase();
    const command = event.ctrlKey || event.metaKey ? `ctrl+${key}` : key;
    const tool = /^\d$/.test(command) ? TOOLS[(Number(key) + 9) % 10] : undefined;
    if (tool) this.#choose(desk, { tool: tool.id });
    else if (command === 'ctrl+z') this.#travel(desk, event.shiftKey ? 'redo' : 'undo');
    else if (command === 'ctrl+y') this.#travel(desk, 'redo');
    else if (command === 'ctrl+s') this.#save(desk);
    else if (command === '+' || command === '=') this.#easel?.zoomBy(ZOOM_STEP);
    else if (command === '-') this.#easel?.zoomBy(1 / ZOOM_STEP);
    else if (command === 'm') {
      this.#choose(desk, { mirror: !desk.mirror });
      this.#announce(desk.mirror ? 'Mirror on' : 'Mirror off');
    } else return;
    event.preventDefault();
  };
}

customElements.define('editor-screen', EditorScreen);
