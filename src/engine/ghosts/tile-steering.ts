// Ghost steering that compares the tiles one step away.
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
import type { GhostSteering, Sim } from '../sim.ts';
import type { Ghost } from '../world.ts';
import { decide, ignoresTurnLimits, waysAhead, type ChoiceStrategy } from './decide.ts';
import { atRandom, scoreWays, type WayScorer } from './way-scores.ts';

const byNextTile: ChoiceStrategy['toward'] = ({ board, tile }, ways, target) => ({
  method: 'distance',
  scores: scoreWays(ways, (way) =>
    squaredDistance(tileOf(board, neighbour(board, cellOf(board, tile), way)), target),
  ),
  target,
});

/** A direction is drawn, and a closed one hands its chance to the next clockwise. */
const clockwiseFromRandom: WayScorer = (_, ways) => {
  const chances = (way: Way): number => (has(ways, (way + 1) & 3) ? 1 : 1 + chances((way + 1) & 3));
  return { method: 'dice', scores: scoreWays(ways, chances), target: null };
};

const onTheSpot: ChoiceStrategy = { toward: byNextTile, frightened: atRandom };

/** Chooses how to leave the tile that it stands on. */
export const choosingOnArrival: GhostSteering = {
  steer(sim, ghost) {
    turn(ghost, decide(sim, ghost, ghost.cell, waysAhead(sim, ghost.cell, ghost.way), onTheSpot));
  },
};

function noteReversal(ghost: Ghost, way: Way): void {
  const { tile, mode } = ghost;
  const scores = scoreWays(1 << way, () => 1);
  ghost.choice = { tile, direction: DIRECTIONS[way], method: 'reversal', scores, target: null, mode };
}

interface Intent {
  /** The way by which it will leave the next tile. */
  plan: Way;
  /** Ordered to turn back at the next tile centre. */
  reversing: boolean;
}

const noIntent = (): Intent => ({ plan: NO_WAY, reversing: false });
const intentOf = ({ world }: Sim, { index }: Ghost): Intent => (world.parts.steering as Intent[])[index];

/** Chooses one tile early, keeps to the no-upward zones, and obeys orders to reverse. */
export function planningAhead(alwaysChases: ChoiceStrategy['alwaysChases']): GhostSteering {
  const strategy: ChoiceStrategy = { toward: byNextTile, frightened: clockwiseFromRandom, alwaysChases };

  function plan(sim: Sim, ghost: Ghost, cell: number, ways: number): Way {
    const isBanned =
      sim.layout.board.tiles[cell] & NO_UP && ghost.mode !== 'frightened' && !ignoresTurnLimits(sim, ghost);
    return decide(sim, ghost, cell, (isBanned && without(ways, UP)) || ways, strategy);
  }

  const steer: GhostSteering['steer'] = (sim, ghost, fresh) => {
    const { cell } = ghost;
    const intent = intentOf(sim, ghost);
    const open = sim.layout.open[cell];
    let way = intent.plan;
    if (fresh) way = intent.reversing ? RIGHT : LEFT;
    else if (intent.reversing) noteReversal(ghost, (way = opposite(ghost.way)));
    intent.reversing = false;
    if (way === NO_WAY || !has(open, way))
      way = plan(sim, ghost, cell, fresh ? open : waysAhead(sim, cell, ghost.way));
    turn(ghost, way);

    const ahead = sim.layout.next[cell * 4 + way];
    intent.plan = plan(sim, ghost, ahead, waysAhead(sim, ahead, way));
  };

  return {
    steer,
    start({ world }) {
      world.parts.steering = world.ghosts.map(noIntent);
    },
    orderReversal(sim, ghost) {
      intentOf(sim, ghost).reversing = true;
    },
    onEaten(sim, ghost) {
      Object.assign(intentOf(sim, ghost), noIntent());
    },
  };
}
