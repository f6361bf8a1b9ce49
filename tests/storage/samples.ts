// Well-formed games with chosen results, for tests that do not play them.
import type { Recording } from '../../src/engine/api.ts';
import type { GameMeta } from '../../src/storage/game-schemas.ts';
import type { TableId } from '../../src/storage/scores.ts';

export const TABLE: TableId = { rules: 'arcade', maze: 'classic', players: 1, assisted: false };

export function recordingOf(scores: number[], ticks = 900, inputs = [130, 0, 1, 150, 0, 2]): Recording {
  return {
    version: 1,
    revisions: { rules: 1, generator: 1 },
    options: {
      rules: 'arcade',
      board: 'endless',
      seed: 0xffffffff,
      players: scores.length as 1 | 2,
      ghosts: null,
      lives: 3,
      level: 1,
      collisions: 'normal',
      behaviors: ['snap', 'dart', 'whirl', 'mope'],
      ownBehaviors: [],
    },
    inputs,
    result: { ticks, level: 2, scores, over: true },
  };
}

function metaOf(id: string, meta: Partial<GameMeta> = {}): GameMeta {
  return {
    id,
    activity: 'classic',
    boardId: 'classic',
    boardName: 'Lily Garden',
    assisted: false,
    speed: 1,
    day: null,
    ...meta,
  };
}

export function finished(id: string, score: number | number[], meta: Partial<GameMeta> = {}) {
  return { meta: metaOf(id, meta), recording: recordingOf([score].flat()), names: ['Ada', 'Bo'] };
}

export function unfinished(id: string, ticks: number, meta: Partial<GameMeta> = {}) {
  const snapshot = { version: 1 as const, state: { tick: ticks }, recording: recordingOf([10], ticks, []) };
  return { meta: metaOf(id, meta), snapshot };
}
