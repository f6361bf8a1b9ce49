// A stage of one's own: read from its file, and kept as a board that has its rules.
import { BoardError } from '../board/board-error.ts';
import { cellOf, GATE, makeBoard, tileOf, type Board } from '../board/board.ts';
import { flood, layoutOf, UNREACHED } from '../board/layout.ts';
import { formatBoard } from '../board/text.ts';
import { throwInvalid } from '../errors.ts';
import { checkStage, MAX_STAGE_NAME_LENGTH } from './check-stage.ts';
import { stageIdOf, type StageFile } from './stage-file.ts';
import { readStage, type Stage } from './stage.ts';

export const MAX_SPOTS = 32;

/** Its aim could otherwise never be met. Behind gates, that is left to its maker. */
function checkSpots({ aim, board, spots, home }: Stage, lines: readonly string[]): void {
  if (aim === 'pearls') return;
  const [start] = board.playerStarts;
  const steps = flood(layoutOf(board), [cellOf(board, start)]);
  const far = board.tiles.some((tile) => tile & GATE)
    ? undefined
    : [...spots, home].find((cell) => steps[cell] === UNREACHED);
  if (spots.length === 0 || spots.length > MAX_SPOTS)
    throwInvalid('stage.board', lines, `a maze with 1 to ${MAX_SPOTS} spots for its aim`);
  if (far === undefined) return;
  const { x, y } = tileOf(board, far);
  throwInvalid('stage.board', lines, `a maze in which the mark at ${x},${y} can be reached`);
}

/** `file` is the given one, checked and in its one spelling. Each error names the field at fault. */
export function readOwnStage(given: StageFile): { stage: Stage; file: StageFile } {
  const file = checkStage(given);
  try {
    const stage = readStage(stageIdOf(file), file.name, file);
    checkSpots(stage, file.board);
    return { stage, file };
  } catch (error) {
    if (error instanceof BoardError) error.message = `stage.board: ${error.message}`;
    throw error;
  }
}

/** Its marks go into the rules, since a board has none. */
export function boardOfStage(given: StageFile): Board {
  const { stage, file } = readOwnStage(given);
  const { name, board: lines, ...rules } = file;
  const [spots, home] = [/\*/, /X/].map((mark) =>
    lines.some((line) => !line.includes(':') && mark.test(line)),
  );
  const pairOf = (cell: number): [number, number] => [
    cell % stage.board.width,
    Math.floor(cell / stage.board.width),
  ];
  const marks = {
    ...(spots && { spots: stage.spots.map(pairOf) }),
    ...(home && { home: pairOf(stage.home) }),
  };
  return makeBoard({ ...stage.board, name, stage: { ...rules, ...marks } });
}

/** undefined for a board that is no stage. A mark is left out where something else has since been drawn. */
export function stageOfBoard(board: Board): StageFile | undefined {
  if (!board.stage) return undefined;
  const { spots = [], home, ...rules } = board.stage;
  const lines = formatBoard({ ...board, name: '', stage: undefined })
    .split('\n')
    .slice(1, -1);
  const settings = lines.filter((line) => line.includes(':'));
  const rows = lines.slice(settings.length).map((row) => row.split(''));
  const thin = Number(rows[0][0] === '+');
  for (const place of home ? [...spots, home] : spots) {
    const [x, y] = place.map((each) => (each << thin) + thin);
    if (/^[ _]$/.test(rows.at(y)?.at(x) ?? '')) rows[y][x] = place === home ? 'X' : '*';
  }
  return checkStage({
    name: board.name.slice(0, MAX_STAGE_NAME_LENGTH),
    ...rules,
    board: [...settings, ...rows.map((row) => row.join(''))],
  });
}
