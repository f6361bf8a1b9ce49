// The board that is open in the editor, and its ties to storage.
import type { Board } from '../../engine/board/board.ts';
import { formatBoard } from '../../engine/board/text.ts';
import { saveDraft } from '../../storage/boards.ts';
import { DEFAULT_SETTINGS } from '../../storage/settings.ts';
import type { AppState } from '../app-state.ts';
import { blankBoard, errorIn, keepBoard, named, UNNAMED } from '../boards/board-actions.ts';
import { isSaved, markReplaceable, readDraft, unsavedDraft } from '../boards/draft.ts';
import type { ScreenData } from '../router.ts';
import { Editing } from './editing.ts';
import { sketchOf } from './sketch.ts';
import type { Tool } from './tools.ts';
import { Viewport } from './viewport.ts';

export class Desk {
  readonly editing: Editing;
  readonly view = new Viewport();
  tool: Tool | 'move' = 'wall';
  mirror = false;
  /** Of the own board that Save replaces. */
  id: string | null;
  /** The text as it was last saved. */
  savedText = '';
  readonly #app: AppState;
  #draftText = '';

  constructor(app: AppState, board: Board, id: string | null) {
    this.#app = app;
    this.editing = new Editing(board);
    this.id = id;
  }

  get isSaved(): boolean {
    return this.savedText === this.editing.review.text;
  }

  async keepDraft(): Promise<void> {
    const { text } = this.editing.review;
    if (text !== this.#draftText)
      await saveDraft(this.#app.store, { text: (this.#draftText = text), id: this.id });
  }

  async save(): Promise<void> {
    const app = this.#app;
    const { board, text } = this.editing.review;
    this.id = (await keepBoard(app.store, board, this.id)).id;
    this.savedText = text;
    this.#draftText = '';
    await this.keepDraft();
    const { id } = this;
    if (errorIn(board)) {
      if (app.settings.board === id) app.change({ board: DEFAULT_SETTINGS.board });
      app.notify({ text: 'Saved, though it cannot be played yet.' });
      return;
    }
    const play = (): void => {
      app.change({ board: id });
      app.router.go('play', {});
    };
    app.notify({ text: 'Saved to your boards.', action: { label: 'Play', run: play } });
  }
}

/** Outlasts the screen, so that undo, the tool and the zoom are still there after a try. */
let latest: Desk | undefined;

async function resume(app: AppState): Promise<Desk> {
  const draft = await readDraft(app.store);
  if (!draft) return new Desk(app, blankBoard(), null);
  const isLatest = latest?.editing.review.text === draft.text && latest.id === draft.id;
  const desk = isLatest && latest ? latest : new Desk(app, draft.board, draft.id);
  if (await isSaved(app.store, draft)) desk.savedText = draft.text;
  else if (desk.isSaved) desk.savedText = '';
  return desk;
}

async function start(app: AppState, { board, id }: ScreenData['editor']): Promise<Desk> {
  const desk = new Desk(app, board, id);
  const text = formatBoard(board);
  const unsaved = await unsavedDraft(app.store);
  if (id) desk.savedText = text;
  if (unsaved && id && unsaved.id === id) {
    desk.editing.commit(sketchOf(unsaved.board));
    app.notify({ text: 'Your unsaved changes are still here. Undo goes back to the saved board.' });
  } else if (unsaved && unsaved.text !== text) {
    const name = `${unsaved.board.name || UNNAMED} (draft)`;
    await keepBoard(app.store, named(unsaved.board, name));
    app.notify({ text: `Your earlier draft is now in your boards, as “${name}”.` });
  }
  // An import that needs mending has not been stored anywhere else.
  markReplaceable(id || !errorIn(board) ? text : '');
  return desk;
}

/** Opens a board, or without one the draft. */
export async function openDesk(app: AppState, wanted?: ScreenData['editor']): Promise<Desk> {
  latest = await (wanted ? start(app, wanted) : resume(app));
  await latest.keepDraft();
  return latest;
}
