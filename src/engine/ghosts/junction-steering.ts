// Ghost steering that plans from junction to junction.
import { cellOf, contains, tileOf, type Board } from '../board/board.ts';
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
import type { GhostSteering, Sim } from '../sim.ts';
import type { Ghost } from '../world.ts';
import { decide, huntedBy, ignoresTurnLimits, waysAhead, type ChoiceStrategy } from './decide.ts';
import { atRandom, scoreWays } from './way-scores.ts';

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

const strategy: ChoiceStrategy = {
  frightened: atRandom,
  toward({ board, state, tile }, ways, target) {
    const endOf = (way: Way): Point =>
      wrap(
        board,
        along(tile, way, runLength(layoutOf(board, state.gatesSwitched), cellOf(board, tile), way)),
      );
    return {
      method: 'junction',
      scores: scoreWays(ways, (way) => squaredDistance(endOf(way), target)),
      target,
    };
  },
};

/** Drops the ways that wrap round the board, unless the ghost is chasing a player who is in one. */
function avoidingTunnels(sim: Sim, ghost: Ghost, ways: Ways): Ways {
  if (!hasSeveral(ways) || ignoresTurnLimits(sim, ghost)) return ways;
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

export const betweenJunctions: GhostSteering = {
  steer(sim, ghost, fresh) {
    const { cell } = ghost;
    const ways = fresh ? sim.layout.open[cell] : waysAhead(sim, cell, ghost.way);
    const chooses = fresh || sim.layout.junctions[cell] || hasSeveral(ways);
    turn(
      ghost,
      chooses ? decide(sim, ghost, cell, avoidingTunnels(sim, ghost, ways), strategy) : firstWay(ways),
    );
  },
};

/** The junction nearest a point, which may lie off the board; of equals, the first in row order. */
export function nearestJunction(board: Board, point: Point): Point {
  const { junctions, hasJunctions } = layoutOf(board);
  if (!hasJunctions) return point;
  const clamp = (value: number, side: number): number => Math.max(0, Math.min(side - 1, value));
  const inside = { x: clamp(point.x, board.width), y: clamp(point.y, board.height) };
  const centre = { x: Math.round(inside.x), y: Math.round(inside.y) };
  const outside = squaredDistance(point, inside);
  let best = 0;
  let least = Infinity;
  // Search in growing square rings, until no tile of the next ring could be nearer.
  for (let ring = 0; outside + (ring - 0.5) * (ring - 0.5) <= least; ring++) {
    for (let y = Math.max(0, centre.y - ring); y <= Math.min(board.height - 1, centre.y + ring); y++) {
      const stride = Math.abs(y - centre.y) === ring ? 1 : 2 * ring;
      for (let x = centre.x - ring; x <= centre.x + ring; x += stride) {
        const cell = y * board.width + x;
        if (x < 0 || x >= board.width || !junctions[cell]) continue;
        const distance = squaredDistance({ x, y }, point);
        if (distance > least || (distance === least && cell > best)) continue;
        best = cell;
        least = distance;
      }
    }
  }
  return tileOf(board, best);
}
