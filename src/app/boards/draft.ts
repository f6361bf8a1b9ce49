// The editor has one draft. These keep work in it from being lost when another board is opened.
import type { Board } from '../../engine/board/board.ts';
import { formatBoard, readBoardText } from '../../engine/board/text.ts';
import { getBoard, loadDraft, type Draft } from '../../storage/boards.ts';
import type { Store } from '../../storage/store.ts';
import { blankBoard, readOwnBoard } from './board-actions.ts';

export interface OpenDraft extends Draft {
  board: Board;
}

/** The text of a board that can be had again from where it came. After a reload it counts as work, to be safe. */
let replaceable = '';

export function markReplaceable(text: string): void {
  replaceable = text;
}

export async function readDraft(store: Store): Promise<OpenDraft | null> {
  const draft = await loadDraft(store);
  try {
    return draft && { ...draft, board: readBoardText(draft.text) };
  } catch {
    return null; // A damaged draft must not lock the player out of the editor.
  }
}

/** Whether one of the player's boards is just as the draft is. */
export async function isSaved(store: Store, { id, text }: Draft): Promise<boolean> {
  const own = id === null ? null : await getBoard(store, id);
  return own !== null && (text === own.text || text === formatBoard(readOwnBoard(own)));
}

/** The draft, if it holds work that is nowhere else. */
export async function unsavedDraft(store: Store): Promise<OpenDraft | null> {
  const draft = await readDraft(store);
  if (!draft || draft.text === replaceable || draft.text === formatBoard(blankBoard())) return null;
  return (await isSaved(store, draft)) ? null : draft;
}
