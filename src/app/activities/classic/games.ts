import type { Board } from '../../../engine/board/board.ts';
import { checkBoard } from '../../../engine/board/check.ts';
import { ENDLESS } from '../../../engine/board/names.ts';
import type { AppState } from '../../app-state.ts';
import { loadBoard } from '../../load-board.ts';
import type { GameChoice } from '../../play/choice.ts';
import { resultPanel } from '../../play/result-panel.ts';
import type { ActivityGames } from '../activity.ts';

/** The chosen rule set, on the chosen board. `trial` stands in for that board. */
export async function chosenGame({ settings, store }: AppState, trial?: Board): Promise<GameChoice> {
  const { rules, players, board: boardId } = settings;
  const { name, board, daily } = trial ? { name: trial.name, board: trial } : await loadBoard(store, boardId);
  const fault = checkBoard(board).find(({ severity }) => severity === 'error');
  if (fault) throw new Error((await import('../../boards/problems.ts')).problemText(fault));
  return {
    activity: 'classic',
    options: {
      rules,
      players,
      board: boardId === ENDLESS && !trial ? ENDLESS : board,
      ...(daily && { seed: daily.seed }),
    },
    boardId,
    boardName: name,
    day: daily?.day ?? null,
  };
}

export const classicGames: ActivityGames = {
  choose: (app) => chosenGame(app),
  options: ({ linkOptions }) => ({ ...linkOptions, stage: undefined }),
  resultPanel,
};
