// Reads the stages' data files. Saves and replays name a stage by its id and revision, so what is released never changes.
import type { AimKind } from '../aim-state.ts';
import { cellOf, makeBoard, type Board } from '../board/board.ts';
import { readBoardText } from '../board/text.ts';
import { LATEST } from '../revisions.ts';
import type { FruitKind, GhostName, GoalKind } from '../state.ts';
import { stageIndex, STAGES } from './catalog.ts';
import { FIRST_STAGES } from './first-stages.ts';
import REVISIONS from './revisions.json' with { type: 'json' };
import { spreadCells } from './spread.ts';

interface StageFile {
  /** The stage's idea, in one line for the player. */
  hint: string;
  /** How it is won. Without it, by eating every pearl. */
  aim?: AimKind;
  /** For an aim that runs against the clock. */
  seconds?: number;
  /** They take the ghost starts in row order. */
  chasers: GhostName[];
  /** Everyone's speed, in percent of the first level of Arcade. A multiple of 5. */
  pace: number;
  /** The chasers' speed, in percent of that. */
  chaserPace: number;
  treasure: FruitKind;
  /** The two that earn a star each, with their targets. */
  goals: Partial<Record<GoalKind, number>>;
  /** The rows of a grid in version 2 of the board text, with the aim's own marks. */
  board: string[];
}

export interface Stage extends Omit<StageFile, 'board'> {
  id: string;
  aim: AimKind;
  board: Board;
  /** Cells for the aim: those marked `*`, or `%` on land, and the one marked `X`. */
  spots: readonly number[];
  home: number;
  /** Whether it plays as in release 1.1, which had no aims and no rush for the last pearls. */
  isOriginal: boolean;
}

const FILES = import.meta.glob<StageFile>('./stages/*.json', { import: 'default', eager: true });
/** By id: what each revision after the first changes. */
const CHANGES = REVISIONS as Partial<Record<string, Partial<StageFile>[]>>;

const USUAL_SPOTS = 4;

export function readStage(id: string, name: string, file: StageFile): Stage {
  const rows = file.board.map((row) => row.replace(/[*X]/g, '_').replaceAll('%', '#'));
  const board = makeBoard({ ...readBoardText(['frillwater: 2', ...rows].join('\n')), name });
  const marked = (mark: RegExp): number[] =>
    [...file.board.join('').matchAll(mark)].map(({ index }) => index);
  const spots = marked(/[*%]/g);
  const home = marked(/X/g).at(0) ?? cellOf(board, board.playerStarts[0]);
  return {
    ...{ ...file, id, board, home, aim: file.aim ?? 'pearls', isOriginal: false },
    spots: spots.length > 0 ? spots : spreadCells(board, home, USUAL_SPOTS),
  };
}

const known = new Map<string, Stage>();

/** `id` is one of STAGES. */
export function stageOf(id: string, revision = LATEST.stage[id] ?? 1): Stage {
  const key = `${id}@${revision}`;
  let stage = known.get(key);
  if (stage) return stage;
  const changes = CHANGES[id]?.slice(0, revision - 1) ?? [];
  const file = changes.reduce<StageFile>(
    (old, change) => ({ ...old, ...change }),
    FILES[`./stages/${id}.json`],
  );
  stage = readStage(id, STAGES[stageIndex(id)].name, file);
  stage.isOriginal = revision === 1 && FIRST_STAGES.includes(id);
  known.set(key, stage);
  return stage;
}
