// Reads the stages' data files. Saves and replays name a stage by its id and revision, so what is released never changes.
import type { AimKind } from '../aim-state.ts';
import { cellOf, makeBoard, tileOf, type Board } from '../board/board.ts';
import { assertPlayable } from '../board/check.ts';
import { readBoardLines } from '../board/text.ts';
import { ALL_WAYS, type Point } from '../geometry.ts';
import { LATEST } from '../revisions.ts';
import type { FruitKind, GhostName } from '../state.ts';
import { stageIndex, STAGES } from './catalog.ts';
import { FIRST_STAGES } from './first-stages.ts';
import REVISIONS from './revisions.json' with { type: 'json' };
import { spreadCells } from './spread.ts';
import type { StageFile } from './stage-file.ts';

type JourneyFile = Omit<StageFile, 'name'>;

export interface Stage extends Omit<StageFile, 'board' | 'name'> {
  id: string;
  hint: string;
  chasers: readonly GhostName[];
  treasure: FruitKind;
  aim: AimKind;
  board: Board;
  /** Cells for the aim: those marked `*`, or `%` on land, and the one marked `X`. */
  spots: readonly number[];
  home: number;
  /** Whether it plays as in release 1.1, which had no aims and no rush for the last pearls. */
  isOriginal: boolean;
}

const FILES = import.meta.glob<JourneyFile>('./stages/*.json', { import: 'default', eager: true });
/** By id: what each revision after the first changes. */
const CHANGES = REVISIONS as Partial<Record<string, Partial<JourneyFile>[]>>;

const USUAL_SPOTS = 4;
/** The aims that leave something on each spot. For the others, a spot is only a place to come up. */
const LEAVING_THINGS: readonly AimKind[] = ['escape', 'lead', 'survive'];

const isSetting = (line: string): boolean => line.includes(':');

/** The cells of the grid that have such a mark. With thin walls, tiles lie on the odd lines and columns. */
function marked(lines: readonly string[], board: Board, mark: RegExp): number[] {
  const rows = lines.filter((line) => line.trim() && !isSetting(line));
  const thin = Number(rows[0].startsWith('+'));
  return rows.flatMap((row, y) =>
    [...row.matchAll(mark)].map(({ index }) => cellOf(board, { x: index >> thin, y: y >> thin })),
  );
}

/** Those that hold more than a pearl, which a spot's thing would hide. */
function takenTiles(board: Board): Point[] {
  const { powers, sleepers, ghostStarts, playerStarts, fruitSpot, tiles } = board;
  const special = tiles.flatMap((tile, cell) => (tile & ~ALL_WAYS ? tileOf(board, cell) : []));
  return [
    ...powers,
    ...sleepers,
    ...ghostStarts,
    ...playerStarts,
    ...special,
    ...(fruitSpot ? [fruitSpot] : []),
  ];
}

export function readStage(id: string, name: string, file: JourneyFile): Stage {
  const { hint = '', aim = 'pearls', treasure = 'acorn' } = file;
  const lines = file.board.map((line) =>
    isSetting(line) ? line : line.replace(/[*X]/g, '_').replaceAll('%', '#'),
  );
  // Lines are numbered as in the file.
  const numbered = ['frillwater: 3', ...lines].map((text, number) => ({ text, number }));
  const board = makeBoard({
    ...readBoardLines(numbered.filter(({ text }) => text.trim())),
    name,
    stage: undefined,
  });
  assertPlayable(board);
  const spots = marked(file.board, board, /[*%]/g);
  const home = marked(file.board, board, /X/g).at(0) ?? cellOf(board, board.playerStarts[0]);
  return {
    ...{ ...file, id, board, home, hint, aim, treasure, isOriginal: false },
    chasers: file.chasers as GhostName[],
    spots:
      spots.length > 0
        ? spots
        : spreadCells(board, home, USUAL_SPOTS, LEAVING_THINGS.includes(aim) ? takenTiles(board) : []),
  };
}

const known = new Map<string, Stage>();

/** `id` is one of STAGES. */
export function stageOf(id: string, revision = LATEST.stage[id] ?? 1): Stage {
  const key = `${id}@${revision}`;
  let stage = known.get(key);
  if (stage) return stage;
  const changes = CHANGES[id]?.slice(0, revision - 1) ?? [];
  const file = changes.reduce<JourneyFile>(
    (old, change) => ({ ...old, ...change }),
    FILES[`./stages/${id}.json`],
  );
  stage = readStage(id, STAGES[stageIndex(id)].name, file);
  stage.isOriginal = revision === 1 && FIRST_STAGES.includes(id);
  known.set(key, stage);
  return stage;
}
