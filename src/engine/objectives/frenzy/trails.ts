// Lines of dots that lead a player on through the maze.
import { tileOf } from '../../board/board.ts';
import { firstWay, has, hasSeveral, NO_WAY, type Way } from '../../geometry.ts';
import { waysAhead } from '../../ghosts/decide.ts';
import { rollBelow } from '../../random.ts';
import type { Sim } from '../../sim.ts';
import { DOT, NO_FOOD, POWER } from '../../state.ts';

/** In steps. No corridor is looked down farther. */
const LOOKAHEAD = 22;
/** More than crossing any part of its own line. */
const BARRED_COST = 1000;

export interface Trail {
  /** Up to its far end. */
  cells: number[];
  /** The way by which it reached its end. */
  way: Way;
  /** Cells whose corridors it keeps out of, as it does those of power pellets. */
  avoided?: ReadonlySet<number>;
}

export function layFood({ world, layout, events }: Sim, cell: number, food: number): void {
  if (world.food[cell] >= food) return;
  if (world.food[cell] === NO_FOOD) world.dotsLeft++;
  world.food[cell] = food;
  events.push({ type: 'food-shown', food: food === DOT ? 'dot' : 'power', tile: tileOf(layout.board, cell) });
  world.dotsTotal = Math.max(world.dotsTotal, world.dotsLeft);
}

/** Whether there is something to avoid between a move and the next junction. */
function isBarred(sim: Sim, { avoided }: Trail, from: number, way: Way): boolean {
  let [cell, heading] = [from, way];
  for (let left = LOOKAHEAD; left > 0 && heading !== NO_WAY; left--) {
    cell = sim.layout.next[cell * 4 + heading];
    if (sim.world.food[cell] === POWER || avoided?.has(cell)) return true;
    const ways = waysAhead(sim, cell, heading);
    heading = hasSeveral(ways) ? NO_WAY : firstWay(ways);
  }
  return false;
}

/** Keeps off its own line and off power pellets, which are the player's to choose, and otherwise likes to go straight. */
function nextWay(sim: Sim, trail: Trail, from: number): Way {
  const { cells, way: ahead } = trail;
  const ways = waysAhead(sim, from, ahead);
  let best = NO_WAY;
  let least = Infinity;
  for (let way = 0; way < 4; way++) {
    if (!has(ways, way)) continue;
    const to = sim.layout.next[from * 4 + way];
    const reuse = cells.lastIndexOf(to) + 1;
    const food = isBarred(sim, trail, from, way) ? BARRED_COST : sim.world.food[to] ? 8 : 0;
    const cost = 4 * reuse + food + rollBelow(sim.world, way === ahead ? 5 : 7);
    if (cost < least) [best, least] = [way, cost];
  }
  return best;
}

/** Takes a trail one step on. Returns its new end, unless there is no way. */
export function stepTrail(sim: Sim, trail: Trail): number | undefined {
  const from = trail.cells[trail.cells.length - 1];
  const way = nextWay(sim, trail, from);
  if (way === NO_WAY) return undefined;
  trail.way = way;
  trail.cells.push(sim.layout.next[from * 4 + way]);
  return trail.cells.at(-1);
}
