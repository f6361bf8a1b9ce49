import type { Board } from '../../engine/board/board.ts';
import { checkBoard, type BoardProblem } from '../../engine/board/check.ts';
import { formatBoard, readBoardText } from '../../engine/board/text.ts';
import { boardOfStage, stageOfBoard } from '../../engine/journey/own-stage.ts';
import { addBoard, deleteBoard, restoreBoard, type OwnBoard } from '../../storage/boards.ts';
import { boardFragment, stageFragment, type Shared } from '../../storage/links.ts';
import type { Store } from '../../storage/store.ts';
import type { AppState } from '../app-state.ts';
import { t, type Text } from '../language.ts';
import { named } from '../load-board.ts';
import { fitsLink, offerFile, shareLink } from '../ui/files.ts';

export const UNNAMED: Text = 'My board';

/** The first reason why it cannot be played. */
export const errorIn = (board: Board): BoardProblem | undefined =>
  checkBoard(board).find(({ severity }) => severity === 'error');

/** Open water inside a rim, with tiles large enough for a thumb on a small phone. */
export function blankBoard(): Board {
  const rows = Array.from({ length: 13 }, (_, y) => `#      ${y === 10 ? 'P' : ' '}      #`);
  return readBoardText(['#'.repeat(15), ...rows, '#'.repeat(15)].join('\n'));
}

export const sharedBoard = (shared: Exclude<Shared, { kind: 'replay' }>): Board =>
  shared.kind === 'stage'
    ? boardOfStage(shared.stage)
    : named(shared.board, shared.board.name || t('Shared board'));

/** Adds a board from outside to the player's. */
export function keepBoard(store: Store, board: Board): Promise<OwnBoard> {
  return addBoard(store, { name: board.name || t(UNNAMED), text: formatBoard(board) });
}

export const NOT_STORED: Text =
  'It could not be stored, and lasts only for this visit. Export it to keep it.';

export function exportBoard(app: AppState, board: Board, lead?: string): void {
  offerFile(
    app,
    new Blob([formatBoard(board)], { type: 'text/plain' }),
    `${board.name || t(UNNAMED)}.txt`,
    lead,
  );
}

export async function shareBoard(app: AppState, board: Board): Promise<void> {
  const stage = stageOfBoard(named(board, board.name || t(UNNAMED)));
  const fragment = await (stage && !errorIn(board) ? stageFragment(stage) : boardFragment(board));
  if (fitsLink(fragment)) await shareLink(app, fragment, board.name || t(UNNAMED));
  else
    exportBoard(
      app,
      board,
      t('This board is too large for a link. Its file opens with Import, under Boards.'),
    );
}

/** `id` is the board's, if it is one of the player's as it stands. */
export function playStage({ router }: AppState, board: Board, id: string | null, replace = false): void {
  router.go('play', { game: { activity: 'classic', staged: { board, id } } }, { replace });
}

/** Deletes a board or a draft, and offers to undo that. */
export async function deleteWithUndo(app: AppState, id: string): Promise<void> {
  const wasChosen = app.hasChosen(id);
  const deleted = await deleteBoard(app.store, id);
  if (wasChosen) app.chooseBoard(null);
  app.invalidate();
  if (!deleted) return;
  const undo = async (): Promise<void> => {
    await restoreBoard(app.store, id);
    if (wasChosen && !app.settings.boardChosen) app.chooseBoard(id);
    app.invalidate();
  };
  app.notices.show({
    text: t(
      'boardId' in deleted && deleted.boardId
        ? 'Your changes to “{name}” were discarded. The board is as you saved it.'
        : '“{name}” is now under Recently deleted.',
      { name: deleted.name || t(UNNAMED) },
    ),
    action: { label: t('Undo'), run: () => void undo() },
  });
}
