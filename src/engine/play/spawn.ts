// Puts players and ghosts on their starts. The spreads come last: V8 gives each object that begins with one
// a hidden class of its own, which makes a tick several times slower.
import { cellOf, type Board } from '../board/board.ts';
import { isReachable } from '../board/layout.ts';
import { DOWN, FACINGS, LEFT, RIGHT, UP, type Point } from '../geometry.ts';
import { behaviorOf } from '../ghosts/decide.ts';
import { homeOf } from '../ghosts/home.ts';
import { NO_HEADING } from '../heading.ts';
import { actorAt } from '../motion/actor.ts';
import type { Sim } from '../sim.ts';
import { GHOST_NAMES } from '../state.ts';
import type { Ghost, Player } from '../world.ts';

/** Players who share a start set off in these ways. */
const FIRST_WAYS = [LEFT, RIGHT, UP, DOWN];

/** The seat's own start if it has one within reach. Seats without take turns at the first two. */
function startOf(board: Board, seat: number): Point {
  const own = board.playerStarts.at(seat);
  return own && (seat === 0 || isReachable(board, own)) ? own : startOf(board, seat > 1 ? seat - 2 : 0);
}

/** `before` is the same player until now, if there was one: the role, the score and the held stick carry over. */
export function playerAtStart(sim: Sim, seat: number, before?: Player): Player {
  const { board } = sim.layout;
  const cells = Array.from({ length: seat + 1 }, (_, each) => cellOf(board, startOf(board, each)));
  const cell = cells[seat];
  const way = FIRST_WAYS[cells.filter((other) => other === cell).length - 1];
  const role = before?.role ?? 'swimmer';
  const lives = before?.lives ?? sim.setup.options.lives;
  return {
    role,
    score: before?.score ?? 0,
    lives,
    powered: sim.world.frightLeft > 0 && role === 'swimmer',
    status: lives > 0 ? 'alive' : 'out',
    statusLeft: 0,
    facing: FACINGS[way],
    moving: false,
    waiting: null,
    lastJunction: startOf(board, seat),
    ghostsEaten: before?.ghostsEaten ?? 0,
    fruitEaten: before?.fruitEaten ?? 0,
    multiplier: 1,
    input: before && sim.rules.motion.steering === 'stick' ? before.input : NO_HEADING,
    stallLeft: 0,
    ...actorAt(sim, cell, way),
  };
}

export function ghostStart({ layout: { board, fromStart } }: Sim, index: number): number {
  const starts = board.ghostStarts;
  if (starts.length > 0) return cellOf(board, starts[index % starts.length]);
  return fromStart.reduce((farthest, steps, cell) => (steps > fromStart[farthest] ? cell : farthest), 0);
}

export function ghostAtStart(sim: Sim, index: number, cell = ghostStart(sim, index)): Ghost {
  const { cast = GHOST_NAMES } = sim.setup.objective;
  return {
    name: cast[index % cast.length],
    behavior: behaviorOf(sim, { index }).name,
    kind: 'chaser',
    isSleeper: false,
    mode: 'scatter',
    modeLeft: null,
    inPen: sim.layout.penDepth[cell] > 0,
    graceLeft: 0,
    target: null,
    choice: null,
    index,
    home: homeOf(sim.layout, cell),
    arrivedBy: UP,
    planCell: cell,
    held: false,
    ...actorAt(sim, cell, UP),
  };
}
