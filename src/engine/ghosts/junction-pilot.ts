// A pilot that plans from junction to junction.
import { cellOf, contains, type Board } from '../board/board.ts';
import { layoutOf, type Layout } from '../board/layout.ts';
import {
  DX,
  DY,
  firstWay,
  has,
  hasSeveral,
  squaredDistance,
  without,
  type Point,
  type Way,
  type Ways,
} from '../geometry.ts';
import { turn } from '../motion/actor.ts';
import type { Pilot } from '../rules/rule-set.ts';
import type { Ghost, Sim } from '../world.ts';
import { decide, huntedBy, isUnbound, waysAhead, type Style } from './decide.ts';
import { atRandom, scoreWays } from './reasoning.ts';

/** Steps from a cell to the next junction or dead end. Bends are junctions, so the run is straight. */
function runLength({ next, open, junctions }: Layout, from: number, way: Way): number {
  let steps = 1;
  for (let cell = next[from * 4 + way]; cell !== from && !junctions[cell] && has(open[cell], way); steps++) {
    cell = next[cell * 4 + way];
  }
  return steps;
}

/** May lie off the board. */
const along = ({ x, y }: Point, way: Way, steps: number): Point => ({
  x: x + DX[way] * steps,
  y: y + DY[way] * steps,
});
const wrap = ({ width, height }: Board, { x, y }: Point): Point => ({
  x: (x + width) % width,
  y: (y + height) % height,
});

const style: Style = {
  frightened: atRandom,
  toward({ board, tile }, ways, target) {
    const endOf = (way: Way): Point =>
      wrap(board, along(tile, way, runLength(layoutOf(board), cellOf(board, tile), way)));
    return {
      method: 'junction',
      scores: scoreWays(ways, (way) => squaredDistance(endOf(way), target)),
      target,
    };
  },
};

/** Drops the ways that wrap round the board, unless the ghost is chasing a player who is in one. */
function avoidingTunnels(sim: Sim, ghost: Ghost, ways: Ways): Ways {
  if (!hasSeveral(ways) || isUnbound(sim, ghost)) return ways;
  const { layout } = sim;
  let kept = ways;
  for (let way = 0; way < 4; way++) {
    if (!has(ways, way)) continue;
    const steps = runLength(layout, ghost.cell, way);
    if (contains(layout.board, along(ghost.tile, way, steps))) continue;
    const prey = ghost.mode === 'chase' ? huntedBy(sim, ghost).cell : -1;
    let holdsPrey = false;
    // The far junction is not in the tunnel, unless nothing lies between.
    for (let step = 0, cell = ghost.cell; step < Math.max(1, steps - 1); step++) {
      cell = layout.next[cell * 4 + way];
      holdsPrey ||= cell === prey;
    }
    if (!holdsPrey) kept = without(kept, way);
  }
  return kept || ways;
}

export const betweenJunctions: Pilot = (sim, ghost, fresh) => {
  const { cell } = ghost;
  const ways = fresh ? sim.layout.open[cell] : waysAhead(sim, cell, ghost.way);
  const chooses = fresh || sim.layout.junctions[cell] || hasSeveral(ways);
  turn(ghost, chooses ? decide(sim, ghost, cell, avoidingTunnels(sim, ghost, ways), style) : firstWay(ways));
};
