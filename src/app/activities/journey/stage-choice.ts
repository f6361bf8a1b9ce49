import { stageOf } from '../../../engine/journey/stage.ts';
import type { GameChoice } from '../../play/choice.ts';

export function stageChoice(stage: string): GameChoice {
  const { board } = stageOf(stage);
  return {
    activity: 'journey',
    options: { stage, board },
    boardId: `stage:${stage}`,
    boardName: board.name,
    day: null,
  };
}
