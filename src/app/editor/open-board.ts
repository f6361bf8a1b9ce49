// The board that is open in the editor, and its ties to storage.
import type { Board } from '../../engine/board/board.ts';
import { resolveBoard } from '../../engine/board/catalog.ts';
import { BOARD_NAMES } from '../../engine/board/names.ts';
import {
  drawingPrint,
  dropDraft,
  listBoards,
  renameBoard,
  saveBoard,
  saveDraft,
  type Draft,
  type OwnBoard,
  type SeenDraft,
} from '../../storage/boards.ts';
import { isKept } from '../../storage/creations.ts';
import type { Store } from '../../storage/store.ts';
import { blankBoard } from '../boards/board-actions.ts';
import { t } from '../language.ts';
import { named } from '../load-board.ts';
import { readDrawing } from './drawing-text.ts';
import { EditHistory } from './edit-history.ts';
import { toEditable, type EditableBoard } from './editable-board.ts';
import { hasMarks } from './marks.ts';
import type { Tool } from './tools.ts';
import { Viewport } from './viewport.ts';

/** The source of a new, empty board. */
export const BLANK = 'blank';

export class OpenBoard {
  readonly edits: EditHistory;
  readonly view = new Viewport();
  tool: Tool | 'move' = 'wall';
  /** The tool last used on the toolbox's other page, which turning to that page takes up again. */
  otherTool: Tool | 'move' = 'current';
  mirror = false;
  /** Kept apart from the drawing, so that neither an undo nor a save can take a renaming back. */
  name: string;
  /** Whether it holds anything that a person drew or brought in. */
  hasWork = false;
  readonly #store: Store;
  /** The own board that Save replaces, and its fingerprint when this work began. */
  #own: Pick<Draft, 'boardId' | 'basedOn'> = { boardId: null, basedOn: null };
  /** Where it was opened from, and how it was then. There is no need of a draft while it is still so. */
  #origin: { source: string; name: string; text: string } | null;
  #draft: SeenDraft | null = null;
  /** Each write builds on what the one before left. */
  #writes: Promise<unknown> = Promise.resolve();

  /** Without a `source`, the board is nowhere else. */
  constructor(store: Store, board: Board | EditableBoard, source?: string) {
    this.#store = store;
    this.name = board.name;
    this.edits = new EditHistory({ ...('cells' in board ? board : toEditable(board)), name: '' });
    this.#origin = source ? { source, name: board.name, text: this.edits.review.text } : null;
  }

  /** On one of the player's boards, on a draft, or on a draft of that board. */
  static on(store: Store, own: OwnBoard | undefined, draft: Draft | undefined): OpenBoard {
    const drawing = own ?? draft;
    if (!drawing) return new OpenBoard(store, blankBoard(), BLANK);
    const opened = new OpenBoard(store, { ...readDrawing(drawing.text), name: drawing.name }, own?.id);
    opened.hasWork = true;
    opened.#draft = draft ?? null;
    if (own) opened.#own = { boardId: own.id, basedOn: draft?.basedOn ?? drawingPrint(own.text) };
    if (own && draft) opened.edits.commit(readDrawing(draft.text));
    return opened;
  }

  /** The toolbox has either the second player or the marks, as the board is a stage with an aim or not. */
  keepToolOffered(): void {
    const gone = hasMarks(this.edits.editable) ? 'partner' : 'spot';
    if (this.tool === gone) this.tool = 'wall';
    if (this.otherTool === gone) this.otherTool = 'wall';
  }

  /** What opens it again as it is now. */
  get source(): string {
    return this.#draft?.id ?? this.#origin?.source ?? BLANK;
  }

  get board(): Board {
    return named(this.edits.review.board, this.name);
  }

  get boardId(): string | null {
    return this.#own.boardId;
  }

  get isChanged(): boolean {
    return (
      this.#origin?.text !== this.edits.review.text || (!this.boardId && this.#origin.name !== this.name)
    );
  }

  get isSaved(): boolean {
    return this.boardId !== null && !this.isChanged && !this.#store.isMemoryOnly('boards', this.boardId);
  }

  /** Call after every change. */
  keepDraft(): Promise<void> {
    const work = this.isChanged && { name: this.name, text: this.edits.review.text };
    return this.#write(async () => {
      if (work) this.#draft = await saveDraft(this.#store, { ...work, ...this.#own }, this.#draft);
      else if (this.#draft) await dropDraft(this.#store, this.#draft);
      if (!work) this.#draft = null;
    });
  }

  rename(name: string): Promise<unknown> {
    const { boardId } = this;
    this.name = name;
    return boardId ? renameBoard(this.#store, boardId, name) : this.keepDraft();
  }

  /** With a `copyName`, as a new board, which is then the one being edited. */
  save(copyName?: string): Promise<OwnBoard> {
    const { text } = this.edits.review;
    const name = copyName ?? this.name;
    return this.#write(async () => {
      const own = copyName ? { boardId: null, basedOn: null } : this.#own;
      const saved = await saveBoard(this.#store, { name, text, ...own }, this.#draft);
      this.#own = { boardId: saved.id, basedOn: drawingPrint(saved.text) };
      this.#origin = { source: saved.id, name: (this.name = saved.name), text };
      this.#draft = null;
      return saved;
    });
  }

  /** The id of its draft, once that is stored; null if it needs none. */
  draftId(): Promise<string | null> {
    return this.#write(() => Promise.resolve(this.#draft?.id ?? null));
  }

  #write<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#writes.then(work);
    this.#writes = result.catch(() => undefined);
    return result;
  }
}

/**
 * `source` is a draft's id, an own board's (which opens with its latest draft), a built-in board's (which opens as a
 * copy) or BLANK. '' is the latest draft.
 */
export async function openBoard(store: Store, source: string): Promise<OpenBoard> {
  if (BOARD_NAMES.includes(source)) {
    const board = resolveBoard(source);
    return new OpenBoard(store, named(board, t('{name} copy', { name: t.known(board.name) })), source);
  }
  const { boards, drafts } = await listBoards(store);
  const draft = drafts
    .filter(isKept)
    .find(({ id, boardId }) => source === '' || source === id || source === boardId);
  const own = boards.filter(isKept).find(({ id }) => id === (draft?.boardId ?? source));
  return OpenBoard.on(store, own, draft);
}
