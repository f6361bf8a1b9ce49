// Lines of dots that lead a player on through the maze.
import { tileOf } from '../../board/board.ts';
import { firstWay, has, hasSeveral, NO_WAY, type Way } from '../../geometry.ts';
import { waysAhead } from '../../ghosts/decide.ts';
import { rollBelow } from '../../random.ts';
import type { Sim } from '../../sim.ts';
import { DOT, NO_FOOD, POWER } from '../../state.ts';
import type { Actor } from '../../world.ts';

/** In steps. Another stretch is laid when fewer than LEAD are left. */
const STRETCH = 22;
const LEAD = 16;
/** How much of the way already swum is remembered. The shoal is there, so a trail keeps off it. */
const WAKE = 40;
/** More than crossing any part of its own line. */
const POWER_COST = 1000;

export interface Trail {
  /** From behind the player to its far end. */
  cells: number[];
  /** How many of them the player has passed. */
  passed: number;
  /** The way by which it reached its end. */
  way: Way;
}

export function layFood({ world, layout, events }: Sim, cell: number, food: number): void {
  if (world.food[cell] >= food) return;
  if (world.food[cell] === NO_FOOD) world.dotsLeft++;
  world.food[cell] = food;
  events.push({ type: 'food-shown', food: food === DOT ? 'dot' : 'power', tile: tileOf(layout.board, cell) });
  world.dotsTotal = Math.max(world.dotsTotal, world.dotsLeft);
}

/** Whether there is a power pellet between a move and the next junction. */
function leadsToPower(sim: Sim, from: number, way: Way): boolean {
  let [cell, heading] = [from, way];
  for (let left = STRETCH; left > 0 && heading !== NO_WAY; left--) {
    cell = sim.layout.next[cell * 4 + heading];
    if (sim.world.food[cell] === POWER) return true;
    const ways = waysAhead(sim, cell, heading);
    heading = hasSeveral(ways) ? NO_WAY : firstWay(ways);
  }
  return false;
}

/** Keeps off its own line and off power pellets, which are the player's to choose, and otherwise likes to go straight. */
function nextWay(sim: Sim, { cells, way: ahead }: Trail, from: number): Way {
  const ways = waysAhead(sim, from, ahead);
  let best = NO_WAY;
  let least = Infinity;
  for (let way = 0; way < 4; way++) {
    if (!has(ways, way)) continue;
    const to = sim.layout.next[from * 4 + way];
    const reuse = cells.lastIndexOf(to) + 1;
    const food = leadsToPower(sim, from, way) ? POWER_COST : sim.world.food[to] ? 8 : 0;
    const cost = 4 * reuse + food + rollBelow(sim.world, way === ahead ? 5 : 7);
    if (cost < least) [best, least] = [way, cost];
  }
  return best;
}

export function extend(sim: Sim, trail: Trail): void {
  const { cells } = trail;
  for (let left = STRETCH; left > 0; left--) {
    const from = cells[cells.length - 1];
    const way = nextWay(sim, trail, from);
    if (way === NO_WAY) break;
    const to = sim.layout.next[from * 4 + way];
    trail.way = way;
    cells.push(to);
    layFood(sim, to, DOT);
  }
  trail.passed -= cells.splice(0, Math.max(0, trail.passed - WAKE)).length;
}

export function startTrail(sim: Sim, { cell, way }: Actor): Trail {
  const trail = { cells: [cell], passed: 1, way };
  extend(sim, trail);
  return trail;
}

/** A dot has been eaten, by anyone. */
export function advanceTrail(sim: Sim, trail: Trail, cell: number): void {
  const { cells } = trail;
  trail.passed = Math.max(trail.passed, cells.indexOf(cell, trail.passed) + 1);
  const left = cells.filter((each, at) => at >= trail.passed && sim.world.food[each] !== NO_FOOD).length;
  if (left >= LEAD) return;
  // Where it has crossed itself, all of it may be eaten before it is passed.
  trail.passed = Math.max(trail.passed, cells.length - 2 * STRETCH);
  extend(sim, trail);
}
