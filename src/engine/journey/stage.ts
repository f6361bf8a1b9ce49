// Reads the stages' data files. Saves and replays name a stage by its id and revision, so a released file never changes.
import { makeBoard, type Board } from '../board/board.ts';
import { readBoardText } from '../board/text.ts';
import { LATEST } from '../revisions.ts';
import type { FruitKind, GhostName, GoalKind } from '../state.ts';
import { stageIndex, STAGES } from './catalog.ts';

interface StageFile {
  /** The stage's idea, in one line for the player. */
  hint: string;
  /** One for each ghost start, in row order. */
  chasers: GhostName[];
  /** Everyone's speed, in percent of the first level of Arcade. A multiple of 5. */
  pace: number;
  /** The chasers' speed, in percent of that. */
  chaserPace: number;
  treasure: FruitKind;
  /** The two that earn a star each, with their targets. */
  goals: Partial<Record<GoalKind, number>>;
  /** The rows of a grid in version 2 of the board text. */
  board: string[];
}

export interface Stage extends Omit<StageFile, 'board'> {
  id: string;
  board: Board;
}

const FILES = import.meta.glob<StageFile>('./stages/*.json', { import: 'default', eager: true });

const known = new Map<string, Stage>();

/** `id` is one of STAGES. Its first revision is in `<id>.json`, and a later one in `<id>.<revision>.json`. */
export function stageOf(id: string, revision = LATEST.stage[id] ?? 1): Stage {
  const path = `./stages/${revision > 1 ? `${id}.${revision}` : id}.json`;
  let stage = known.get(path);
  if (stage) return stage;
  const file = FILES[path];
  const grid = readBoardText(['frillwater: 2', ...file.board].join('\n'));
  stage = { ...file, id, board: makeBoard({ ...grid, name: STAGES[stageIndex(id)].name }) };
  known.set(path, stage);
  return stage;
}
