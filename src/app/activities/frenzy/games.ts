import { resolveBoard } from '../../../engine/board/catalog.ts';
import { resultPanel } from '../../play/result-panel.ts';
import type { ActivityGames } from '../activity.ts';

export const FRENZY_BOARD = 'shoals';

export const frenzyGames: ActivityGames = {
  choose({ settings: { players } }) {
    const board = resolveBoard(FRENZY_BOARD);
    const options = { rules: 'arcade', objective: 'frenzy', board, players } as const;
    return { activity: 'frenzy', options, boardId: FRENZY_BOARD, boardName: board.name, day: null };
  },
  resultPanel,
};
