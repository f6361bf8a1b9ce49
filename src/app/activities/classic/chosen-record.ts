import { dailyStats } from '../../../storage/daily-stats.ts';
import { bestScore } from '../../../storage/scores.ts';
import type { AppState } from '../../app-state.ts';
import { loadBoard, type LoadedBoard } from '../../load-board.ts';
import { bestText, describeDaily } from '../../ui/descriptions.ts';

/** The chosen board, and the best that has been done on it in the chosen mode, or ''. */
export async function chosenRecord({
  store,
  settings,
}: AppState): Promise<{ board: LoadedBoard; record: string }> {
  const mode = { rules: settings.rules, players: settings.players };
  const board = await loadBoard(store, settings.board);
  if (board.daily) return { board, record: describeDaily(await dailyStats(store, board.daily.day, mode)) };
  const best = await bestScore(store, { ...mode, maze: board.maze, assisted: false });
  return { board, record: best ? bestText(best) : '' };
}
