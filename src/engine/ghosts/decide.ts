// Asks a ghost's behaviour which way to leave a tile, and notes the answer in the state.
import type { GhostView } from '../behavior.ts';
import { tileOf } from '../board/board.ts';
import { routesOf } from '../board/routes.ts';
import { messageOf, oneOf, throwInvalid } from '../errors.ts';
import {
  DIRECTIONS,
  directionsOf,
  firstWay,
  hasSeveral,
  opposite,
  squaredDistance,
  without,
  type Point,
  type Way,
  type Ways,
} from '../geometry.ts';
import { rollFraction } from '../random.ts';
import type { Sim } from '../sim.ts';
import { isSwimming, type Ghost, type Player } from '../world.ts';
import { HUNTER } from './shared-behaviors.ts';
import {
  pick,
  scoreWays,
  ScoringBehavior,
  type AnyBehavior,
  type WayScorer,
  type WayScores,
} from './way-scores.ts';

/** How a rule set's ghosts find their way. */
export interface ChoiceStrategy {
  toward(view: GhostView, ways: Ways, goal: Point): WayScores;
  frightened: WayScorer;
  /** True for a ghost that chases even in scatter. */
  alwaysChases?(sim: Sim, ghost: Ghost): boolean;
}

/** The open ways other than straight back; in a dead end, straight back. */
export function waysAhead({ layout: { open } }: Sim, cell: number, heading: Way): Ways {
  return without(open[cell], opposite(heading)) || open[cell];
}

/** The nearest swimmer, and the first of equals. */
export function huntedBy({ world: { players } }: Sim, ghost: Ghost): Player {
  let prey = players[0];
  let least = Infinity;
  for (const player of players) {
    const distance = isSwimming(player) ? squaredDistance(player, ghost) : Infinity;
    if (distance >= least) continue;
    prey = player;
    least = distance;
  }
  return prey;
}

export function behaviorOf({ setup: { behaviors } }: Sim, ghost: Pick<Ghost, 'index'>): AnyBehavior {
  return behaviors[ghost.index % behaviors.length];
}

/** A hunter ignores banned turns and cooldowns, which would have it circle the turn it needs for ever. */
export function ignoresTurnLimits(sim: Sim, ghost: Ghost): boolean {
  return ghost.mode !== 'frightened' && behaviorOf(sim, ghost) === HUNTER;
}

export function viewOf(sim: Sim, ghost: Ghost): GhostView {
  const { board } = sim.layout;
  const { ways, distance } = routesOf(sim.layout).ghost;
  return {
    ways,
    distance,
    board,
    state: sim.world,
    ghost,
    player: huntedBy(sim, ghost),
    tile: tileOf(board, ghost.planCell),
    leader: tileOf(board, sim.world.ghosts[0].planCell),
  };
}

/** Far beyond any board, and small enough that squared distances stay exact. */
const FARTHEST_GOAL = 1e6;

function checkGoal(goal: Point): Point {
  const { x, y } = Object(goal) as Point;
  const isValid = (n: number): boolean => Number.isFinite(n) && Math.abs(n) <= FARTHEST_GOAL;
  if (isValid(x) && isValid(y)) return { x: x + 0, y: y + 0 };
  return throwInvalid('its goal', goal, `a point with x and y within ±${FARTHEST_GOAL}`);
}

function chooseWay(sim: Sim, ghost: Ghost, ways: Ways, strategy: ChoiceStrategy): Way {
  const behavior = behaviorOf(sim, ghost);
  const isCalm = ghost.mode !== 'frightened';
  const isForced = !hasSeveral(ways);
  const view = viewOf(sim, ghost);
  const random = (): number => rollFraction(sim.world);
  let scored: WayScores;
  let way: Way | undefined;

  if (isCalm && !(behavior instanceof ScoringBehavior || 'choose' in behavior)) {
    const chases = ghost.mode === 'chase' || strategy.alwaysChases?.(sim, ghost);
    ghost.target = checkGoal(chases ? behavior.chase(view) : behavior.scatter(view));
    if (isForced) return firstWay(ways);
    scored = strategy.toward(view, ways, ghost.target);
  } else if (isForced) {
    if (!isCalm) ghost.target = null;
    return firstWay(ways);
  } else if (isCalm && behavior instanceof ScoringBehavior) {
    scored = behavior.reason(view, ways);
  } else if (isCalm && 'choose' in behavior) {
    const answer = behavior.choose(view, directionsOf(ways), random);
    way = DIRECTIONS.indexOf(oneOf('its choice', answer, directionsOf(ways)));
    scored = { method: 'behavior', scores: scoreWays(ways, () => 1), target: null };
  } else {
    scored = strategy.frightened(view, ways);
  }

  way ??= pick(scored, random);
  const { method, scores, target } = scored;
  ghost.target = target;
  ghost.choice = { tile: view.tile, direction: DIRECTIONS[way], method, scores, target, mode: ghost.mode };
  return way;
}

export function failureOf(ghost: Ghost, cause: unknown): Error {
  return new Error(`The behaviour "${ghost.behavior}" failed: ${messageOf(cause)}`, { cause });
}

/** Chooses among `ways`, of which there must be at least one, for leaving `cell`. */
export function decide(sim: Sim, ghost: Ghost, cell: number, ways: Ways, strategy: ChoiceStrategy): Way {
  ghost.planCell = cell;
  try {
    return chooseWay(sim, ghost, ways, strategy);
  } catch (cause) {
    throw failureOf(ghost, cause);
  }
}
