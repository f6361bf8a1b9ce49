import { resolveBoard } from '../../../engine/board/catalog.ts';
import { resultPanel } from '../../play/result-panel.ts';
import type { ActivityGames } from '../activity.ts';

export const frenzyGames: ActivityGames = {
  choose({ settings: { players, frenzyBoard } }) {
    const board = resolveBoard(frenzyBoard);
    const options = { rules: 'arcade', objective: 'frenzy', board, players } as const;
    return { activity: 'frenzy', options, boardId: frenzyBoard, boardName: board.name, day: null };
  },
  resultPanel,
};
