// Pilots that compare the tiles one step away.
import { cellOf, neighbour, NO_UP, tileOf } from '../board/board.ts';
import {
  DIRECTIONS,
  has,
  LEFT,
  NO_WAY,
  opposite,
  RIGHT,
  squaredDistance,
  UP,
  without,
  type Way,
} from '../geometry.ts';
import { turn } from '../motion/actor.ts';
import type { Pilot } from '../rules/rule-set.ts';
import type { Ghost, Sim } from '../world.ts';
import { decide, isUnbound, waysAhead, type Style } from './decide.ts';
import { atRandom, scoreWays, type Reasoner } from './reasoning.ts';

const byNextTile: Style['toward'] = ({ board, tile }, ways, target) => ({
  method: 'distance',
  scores: scoreWays(ways, (way) =>
    squaredDistance(tileOf(board, neighbour(board, cellOf(board, tile), way)), target),
  ),
  target,
});

/** A direction is drawn, and a closed one hands its chance to the next clockwise. */
const clockwiseFromRandom: Reasoner = (_, ways) => {
  const chances = (way: Way): number => (has(ways, (way + 1) & 3) ? 1 : 1 + chances((way + 1) & 3));
  return { method: 'dice', scores: scoreWays(ways, chances), target: null };
};

const onTheSpot: Style = { toward: byNextTile, frightened: atRandom };

/** Chooses how to leave the tile that it stands on. */
export const choosingOnArrival: Pilot = (sim, ghost) => {
  turn(ghost, decide(sim, ghost, ghost.cell, waysAhead(sim, ghost.cell, ghost.way), onTheSpot));
};

function noteReversal(ghost: Ghost, way: Way): void {
  const { tile, mode } = ghost;
  const scores = scoreWays(1 << way, () => 1);
  ghost.choice = { tile, direction: DIRECTIONS[way], method: 'reversal', scores, target: null, mode };
}

/** Chooses one tile early, keeps to the no-upward zones, and obeys orders to reverse. */
export function planningAhead(presses: Style['presses']): Pilot {
  const style: Style = { toward: byNextTile, frightened: clockwiseFromRandom, presses };

  function plan(sim: Sim, ghost: Ghost, cell: number, ways: number): Way {
    const isBanned =
      sim.layout.board.tiles[cell] & NO_UP && ghost.mode !== 'frightened' && !isUnbound(sim, ghost);
    return decide(sim, ghost, cell, (isBanned && without(ways, UP)) || ways, style);
  }

  return (sim, ghost, fresh) => {
    const { cell } = ghost;
    const open = sim.layout.open[cell];
    let way = ghost.plan;
    if (fresh) way = ghost.reversing ? RIGHT : LEFT;
    else if (ghost.reversing) noteReversal(ghost, (way = opposite(ghost.way)));
    ghost.reversing = false;
    if (way === NO_WAY || !has(open, way))
      way = plan(sim, ghost, cell, fresh ? open : waysAhead(sim, cell, ghost.way));
    turn(ghost, way);

    const ahead = sim.layout.next[cell * 4 + way];
    ghost.plan = plan(sim, ghost, ahead, waysAhead(sim, ahead, way));
  };
}
