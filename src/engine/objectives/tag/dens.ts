// Where the seats' chasers begin, and come back to. They keep to the swimmer's water, so never in a pen.
import { cellOf, type Board } from '../../board/board.ts';
import { isReachable } from '../../board/layout.ts';
import { routesOf } from '../../board/routes.ts';
import { FACINGS, firstWay, LEFT, NO_WAY } from '../../geometry.ts';
import { spreadCells } from '../../journey/spread.ts';
import { actorAt } from '../../motion/actor.ts';
import { MAX_PLAYERS } from '../../options.ts';
import type { Sim } from '../../sim.ts';
import { TICKS_PER_SECOND } from '../../state.ts';
import type { Player } from '../../world.ts';

const DENS = MAX_PLAYERS - 1;
const RETURN_SAFE_TICKS = TICKS_PER_SECOND;

const known = new WeakMap<Board, number[]>();

/** The board's ghost starts if enough lie in open water, and otherwise places far from the start and from each other. */
function densOf(board: Board): number[] {
  let dens = known.get(board);
  if (!dens) {
    const start = cellOf(board, board.playerStarts[0]);
    const own = board.ghostStarts
      .filter((tile) => isReachable(board, tile))
      .map((tile) => cellOf(board, tile));
    dens = own.length >= DENS ? own : spreadCells(board, start, DENS);
    known.set(board, (dens = dens.length > 0 ? dens : [start]));
  }
  return dens;
}

function put(sim: Sim, player: Player, cell: number): void {
  const open = firstWay(sim.layout.open[cell]);
  const way = open === NO_WAY ? LEFT : open;
  const actor = actorAt(sim, cell, way);
  Object.assign(player, actor, { facing: FACINGS[way], lastJunction: actor.tile });
}

/** The places go by turn from the swimmer, so each seat gets each as often. */
export function placeChasers(sim: Sim, swimmer: number): void {
  const { board } = sim.layout;
  const { players } = sim.world;
  const dens = densOf(board);
  players.forEach((player, seat) => {
    const turn = (seat - swimmer + players.length) % players.length;
    put(sim, player, turn === 0 ? cellOf(board, board.playerStarts[0]) : dens[(turn - 1) % dens.length]);
  });
}

/** To the den that is farthest from the swimmer. */
export function returnChaser(sim: Sim, chaser: Player, swimmer: Player): void {
  const { steps } = routesOf(sim.layout).player;
  const farther = (a: number, b: number): number => (steps(b, swimmer.cell) > steps(a, swimmer.cell) ? b : a);
  put(sim, chaser, densOf(sim.layout.board).reduce(farther));
  chaser.statusLeft = RETURN_SAFE_TICKS;
}
