// Ghost steering that weights the four directions and rolls.
import type { GhostView } from '../behavior.ts';
import {
  DOWN,
  has,
  HORIZONTAL,
  isHorizontal,
  LEFT,
  opposite,
  RIGHT,
  UP,
  VERTICAL,
  type Point,
  type Ways,
} from '../geometry.ts';
import { turn } from '../motion/actor.ts';
import type { GhostSteering, Sim } from '../sim.ts';
import { TICKS_PER_SECOND } from '../state.ts';
import { decide, ignoresTurnLimits, type ChoiceStrategy } from './decide.ts';
import { scoreWays, type WayScores } from './way-scores.ts';

/** Toward on the major axis, toward on the minor, away on the major, away on the minor. */
type Weights = readonly [number, number, number, number];

export const TRACKING: Weights = [6, 4, 1, 1];
export const FLEEING: Weights = [1, 1, 6, 4];

const COOLDOWN = TICKS_PER_SECOND / 2;

/** The major axis is the one on which the target is farther. */
export function weigh({ tile }: GhostView, ways: Ways, { x, y }: Point, weights: Weights): WayScores {
  const across = x > tile.x ? RIGHT : LEFT;
  const along = y > tile.y ? DOWN : UP;
  const [major, minor] = Math.abs(x - tile.x) > Math.abs(y - tile.y) ? [across, along] : [along, across];
  const order = [major, minor, opposite(major), opposite(minor)];
  return { method: 'dice', scores: scoreWays(ways, (way) => weights[order.indexOf(way)]), target: { x, y } };
}

const strategy: ChoiceStrategy = {
  toward: (view, ways, goal) => weigh(view, ways, goal, TRACKING),
  frightened: (view, ways) => weigh(view, ways, view.player, FLEEING),
};

/** For each ghost, the ticks until it may turn by choice again. */
const cooldownsOf = ({ world }: Sim): number[] => world.parts.steering as number[];

export const rollingDice: GhostSteering = {
  start({ world }) {
    world.parts.steering = world.ghosts.map(() => 0);
  },
  tick(sim, { index }) {
    const cooldowns = cooldownsOf(sim);
    if (cooldowns[index] > 0) cooldowns[index]--;
  },
  steer(sim, ghost, fresh) {
    const cooldowns = cooldownsOf(sim);
    const open = sim.layout.open[ghost.cell];
    const canTurn =
      cooldowns[ghost.index] === 0 && (open & (isHorizontal(ghost.way) ? VERTICAL : HORIZONTAL)) !== 0;
    if (!fresh && !canTurn && has(open, ghost.way)) return;
    turn(ghost, decide(sim, ghost, ghost.cell, open, strategy));
    cooldowns[ghost.index] = ignoresTurnLimits(sim, ghost) ? 0 : COOLDOWN;
  },
};
