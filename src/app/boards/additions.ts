// What another game's maze often leaves to its code: the start, the pearls and the chasers.
import { cellOf, tileOf, type Board } from '../../engine/board/board.ts';
import { checkBoard, USUAL_GHOSTS } from '../../engine/board/check.ts';
import { flood, layoutOf, UNREACHED } from '../../engine/board/layout.ts';
import type { Point } from '../../engine/geometry.ts';
import { boardOf, DOT, hasPiece, POWER, toEditable, type EditableBoard } from '../editor/editable-board.ts';
import { filled } from '../editor/reshape.ts';
import { put } from '../editor/tools.ts';

export type Addition = 'start' | 'pearls' | 'chasers' | 'fewer-chasers';

/** More chasers than this in a block are only a way to draw the pen. */
const MOST_MEANT = 8;
/** A smaller maze gets fewer chasers. */
const TILES_TO_A_CHASER = 25;
/** In steps. The player and the chasers begin no nearer to each other, where the maze has the room. */
const HEAD_START = 8;

export function additionsFor(board: Board): Addition[] {
  const isWanted: Record<Addition, boolean> = {
    start: !board.playerStarts.length,
    pearls: !board.dots.length,
    chasers: !board.ghostStarts.length,
    'fewer-chasers': checkBoard(board).some(({ code }) => code === 'crowded-pen'),
  };
  return (Object.keys(isWanted) as Addition[]).filter((addition) => isWanted[addition]);
}

/** Whether an addition that is on offer is made unless the player says no. */
export const isAdvised = (addition: Addition, board: Board): boolean =>
  addition !== 'fewer-chasers' || board.ghostStarts.length > MOST_MEANT;

function nearestFirst(board: Board, cells: readonly number[], goal: Point): number[] {
  const distance = (cell: number): number => {
    const { x, y } = tileOf(board, cell);
    return Math.abs(x - goal.x) + Math.abs(y - goal.y);
  };
  return [...cells].sort((a, b) => distance(a) - distance(b));
}

const isFree = (editable: EditableBoard, cell: number): boolean =>
  !(editable.cells[cell] & POWER) && !hasPiece(editable, cell);

/** The maze itself, as against its pen or the space around it: the water with the most pearls, and then the most tiles. */
function mainWater(board: Board, { cells }: EditableBoard): number[] {
  const { open, next } = layoutOf(board);
  const seen = new Set<number>();
  let best = { water: [] as number[], score: 0 };
  open.forEach((ways, first) => {
    if (!ways || seen.has(first)) return;
    const water = [first];
    seen.add(first);
    for (const cell of water) {
      for (const [way, to] of next.subarray(cell * 4, cell * 4 + 4).entries()) {
        if (!(open[cell] & (1 << way)) || seen.has(to)) continue;
        seen.add(to);
        water.push(to);
      }
    }
    const score = water.length + water.filter((cell) => cells[cell] & DOT).length * cells.length;
    if (score > best.score) best = { water, score };
  });
  return best.water;
}

/** Below the middle, as in the arcade, but with a head start on the chasers. */
function withStart(board: Board): Board {
  const editable = toEditable(board);
  const free = mainWater(board, editable).filter((cell) => isFree(editable, cell));
  const { next, ghostOpen } = layoutOf(board);
  const chasers = [...board.ghostStarts, ...board.sleepers].map((tile) => cellOf(board, tile));
  const steps = flood({ next, open: ghostOpen }, chasers);
  const leadAt = (cell: number): number =>
    steps[cell] === UNREACHED ? HEAD_START : Math.min(steps[cell], HEAD_START);
  const lead = free.reduce((most, cell) => Math.max(most, leadAt(cell)), 0);
  const safe = free.filter((cell) => leadAt(cell) === lead);
  const start = nearestFirst(board, safe, { x: (board.width - 1) / 2, y: (board.height - 1) * 0.75 }).at(0);
  if (start !== undefined) put(editable, 'player', start);
  return boardOf(editable);
}

/** In the pen if there is one, and otherwise near the middle. */
function withChasers(board: Board): Board {
  const editable = toEditable(board);
  const { penDepth, fromStart } = layoutOf(board);
  const cells = [...editable.cells.keys()].filter((cell) => isFree(editable, cell));
  const water = cells.filter((cell) => fromStart[cell] !== UNREACHED);
  const farthest = water.reduce((most, cell) => Math.max(most, fromStart[cell]), 0);
  const pen = cells.filter((cell) => penDepth[cell] > 1);
  const places =
    pen.length > 0 ? pen : water.filter((cell) => fromStart[cell] >= Math.min(HEAD_START, farthest));
  const count = Math.min(USUAL_GHOSTS, Math.ceil(water.length / TILES_TO_A_CHASER));
  const middle = { x: (board.width - 1) / 2, y: (board.height - 1) * 0.45 };
  for (const cell of nearestFirst(board, places, middle).slice(0, count)) put(editable, 'ghost', cell);
  return boardOf(editable);
}

function withFewerChasers(board: Board): Board {
  const editable = toEditable(board);
  const middle = tileOf(board, editable.ghosts[editable.ghosts.length >> 1]);
  return boardOf({
    ...editable,
    ghosts: nearestFirst(board, editable.ghosts, middle).slice(0, USUAL_GHOSTS),
  });
}

/** Each builds on those before it. */
const ADD: Record<Addition, (board: Board) => Board> = {
  start: withStart,
  'fewer-chasers': withFewerChasers,
  chasers: withChasers,
  pearls: (board) => boardOf(filled(toEditable(board))),
};

export const withAdditions = (board: Board, wanted: readonly Addition[]): Board =>
  (Object.keys(ADD) as Addition[])
    .filter((each) => wanted.includes(each))
    .reduce((sum, each) => ADD[each](sum), board);
