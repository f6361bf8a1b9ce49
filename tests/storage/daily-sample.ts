// Apart from the other samples, which Playwright loads without Vite and so without the engine.
import { createGame, daily, type GameOptions } from '../../src/engine/index.ts';
import type { GameMeta } from '../../src/storage/game-schemas.ts';
import { finished } from './samples.ts';

/** An ordinary game on a day's maze, unless the last two say more. */
export function finishedOnDay(
  id: string,
  score: number,
  day: string,
  meta: Partial<GameMeta> = {},
  options: GameOptions = {},
) {
  const game = finished(id, score, { boardId: 'daily', day, ...meta });
  const { inputs, result } = game.recording;
  const { board, seed } = daily(day).options;
  return { ...game, recording: { ...createGame({ board, seed, ...options }).recording(), inputs, result } };
}
