import { DOWN, DX, RIGHT, type Point } from '../geometry.ts';
import { MAX_PLAYERS } from '../options.ts';
import { BoardError } from './board-error.ts';
import { cellOf, DOOR, GATE, neighbour, tileOf, type Board } from './board.ts';
import { flood, graphWithGates, isReachable, layoutOf, UNREACHED } from './layout.ts';
import { inEnglish, type BoardMessageValues, type Coded } from './messages.ts';
import { stepsBack } from './ways-back.ts';

type PlainCode =
  | 'no-start'
  | 'start-on-door'
  | 'no-food'
  | 'trap'
  | 'gate-order'
  | 'no-food-in-reach'
  | 'no-switch'
  | 'second-start-cut-off'
  | 'fruit-out-of-reach';
type CountedCode =
  'food-out-of-reach' | 'ghosts-walled-in' | 'sleepers-out-of-reach' | 'crowded-pen' | 'extra-starts';
type ProblemMessage = Coded<BoardMessageValues, PlainCode | CountedCode>;

/** Its `code` and `values` are for wording it in another language. */
export type BoardProblem = ProblemMessage & {
  /** A board with an error cannot be played. */
  severity: 'error' | 'warning';
  /** In a player's words. */
  message: string;
  /** The first tile that has the problem. Every warning has one. */
  tile?: Point;
};

/** As many as the arcade has. */
export const USUAL_GHOSTS = 4;

/** Of the places that pass the test, the one that is the fewest steps away. */
function nearest(steps: Int32Array, test: (place: number) => boolean): number | undefined {
  const places = [...steps.keys()].filter((place) => steps[place] !== UNREACHED && test(place));
  return places.sort((a, b) => steps[a] - steps[b]).at(0);
}

/**
 * What keeps one player from finishing alone: the first step that cannot be taken back, or a gate that is never open
 * in time. More players can shut each other in, which `mechanics/gates` undoes.
 */
function findObstacle(board: Board): { code: 'trap' | 'gate-order'; tile: Point } | undefined {
  const { fromStart, hasBarriers, gatesWork } = layoutOf(board);
  if (!hasBarriers && !gatesWork && board.burrows.length === 0) return undefined;
  const outward = flood(graphWithGates(board), [cellOf(board, board.playerStarts[0])]);
  const back = stepsBack(board);
  const cells = fromStart.length;
  const trap = nearest(outward, (place) => back[place] === UNREACHED);
  if (trap !== undefined) return { code: 'trap', tile: tileOf(board, trap % cells) };
  const gate = nearest(
    fromStart,
    (cell) => outward[cell] === UNREACHED && outward[(cell + cells) % outward.length] === UNREACHED,
  );
  return gate === undefined ? undefined : { code: 'gate-order', tile: tileOf(board, gate) };
}

/** Some games fill their pen with the ghosts' mark, and play four. A single line of ghosts looks meant. */
function isCrowded(board: Board): boolean {
  const starts = new Set(board.ghostStarts.map((tile) => cellOf(board, tile)));
  const hasNext = (cell: number, way: number): boolean => {
    const next = neighbour(board, cell, way);
    return next !== cell && starts.has(next);
  };
  return (
    starts.size > USUAL_GHOSTS &&
    [...starts].every((cell) => DX.some((_, way) => hasNext(cell, way))) &&
    [...starts].some((cell) => hasNext(cell, RIGHT) && hasNext(cell, DOWN))
  );
}

/** What is wrong with a board, errors first, with one entry for each kind of problem. */
export function checkBoard(board: Board): BoardProblem[] {
  const { playerStarts } = board;
  const food = [...board.dots, ...board.powers];
  const problems: BoardProblem[] = [];
  const add = (severity: BoardProblem['severity'], coded: ProblemMessage, tile?: Point): void => {
    problems.push({ severity, ...coded, message: inEnglish(coded), ...(tile && { tile }) });
  };
  const report = (severity: BoardProblem['severity'], code: PlainCode, tile?: Point): void =>
    add(severity, { code, values: {} }, tile);
  const warnOfAll = (code: CountedCode, tiles: readonly Point[], tile = tiles[0]): void => {
    if (tiles.length > 0) add('warning', { code, values: { count: tiles.length } }, tile);
  };

  if (!playerStarts.length) report('error', 'no-start');
  const onDoor = playerStarts.find((tile) => board.tiles[cellOf(board, tile)] & DOOR);
  if (onDoor) report('error', 'start-on-door', onDoor);
  if (!food.length) report('error', 'no-food');
  // Reach means nothing without a sound start.
  if (!playerStarts.length || onDoor) return problems;

  const obstacle = findObstacle(board);
  if (obstacle) report('error', obstacle.code, obstacle.tile);

  const isCutOff = (tile: Point): boolean => !isReachable(board, tile);
  const lost = food.filter(isCutOff);
  if (lost.length && lost.length === food.length) report('error', 'no-food-in-reach', playerStarts[0]);
  else warnOfAll('food-out-of-reach', lost);

  const { penDepth, gatesWork } = layoutOf(board);
  warnOfAll(
    'ghosts-walled-in',
    board.ghostStarts.filter((tile) => penDepth[cellOf(board, tile)] === UNREACHED),
  );
  warnOfAll('sleepers-out-of-reach', board.sleepers.filter(isCutOff));
  const gate = board.tiles.findIndex((tile) => tile & GATE);
  if (gate >= 0 && !gatesWork) report('warning', 'no-switch', tileOf(board, gate));

  if (isCrowded(board)) warnOfAll('crowded-pen', board.ghostStarts);

  if (playerStarts.length > MAX_PLAYERS) warnOfAll('extra-starts', playerStarts, playerStarts[MAX_PLAYERS]);
  const cutOff = playerStarts.slice(1, MAX_PLAYERS).find(isCutOff);
  if (cutOff) report('warning', 'second-start-cut-off', cutOff);
  if (board.fruitSpot && isCutOff(board.fruitSpot)) report('warning', 'fruit-out-of-reach', board.fruitSpot);
  return problems;
}

export function assertPlayable(board: Board): void {
  const error = checkBoard(board).find(({ severity }) => severity === 'error');
  if (error) throw new BoardError(error);
}
