import type { Board } from '../../../engine/board/board.ts';
import { checkBoard } from '../../../engine/board/check.ts';
import { ENDLESS } from '../../../engine/board/names.ts';
import type { GameOptions } from '../../../engine/options.ts';
import { stageHint } from '../../../ui/stage-aim.ts';
import type { AppState } from '../../app-state.ts';
import { t } from '../../language.ts';
import { loadBoard } from '../../load-board.ts';
import type { GameChoice } from '../../play/choice.ts';
import { resultPanel } from '../../play/result-panel.ts';
import type { ActivityGames } from '../activity.ts';
import { ownStageChoice, ownStagePanel } from './own-stage.ts';

/** Those options on the board with that id. `trial` stands in for that board. */
export async function gameOn(
  { store }: AppState,
  boardId: string,
  options: GameOptions,
  trial?: Board,
): Promise<GameChoice> {
  const { name, board, daily } = trial ? { name: trial.name, board: trial } : await loadBoard(store, boardId);
  const fault = checkBoard(board).find(({ severity }) => severity === 'error');
  if (fault) throw new Error((await import('../../boards/problems.ts')).problemText(fault));
  return {
    activity: 'classic',
    options: {
      ...options,
      board: boardId === ENDLESS && !trial ? ENDLESS : board,
      ...(daily && { seed: daily.seed }),
    },
    boardId,
    boardName: name,
    day: daily?.day ?? null,
  };
}

/** The chosen rule set, on the chosen board. */
export function chosenGame(app: AppState, trial?: Board): Promise<GameChoice> {
  const { rules, players, board } = app.settings;
  return gameOn(app, board, { rules, players }, trial);
}

export const classicGames: ActivityGames = {
  choose: (app, { staged }) => (staged ? ownStageChoice(staged) : chosenGame(app)),
  options: ({ linkOptions }, { options }) =>
    options.stage ? { assist: 'on' } : { ...linkOptions, stage: undefined },
  resultPanel: (app, result, start) =>
    (result.game.state.stage ? ownStagePanel : resultPanel)(app, result, start),
  reminder: (_, { state }) => stageHint(t, state),
};
