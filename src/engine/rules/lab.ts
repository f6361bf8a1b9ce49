import type { GhostView } from '../behavior.ts';
import { squaredDistance, type Point } from '../geometry.ts';
import { ahead, aiming, corner, flanking, shy } from '../ghosts/goals.ts';
import { betweenJunctions, nearestJunction } from '../ghosts/junction-steering.ts';
import { ownTimers } from '../ghosts/mode-schedules.ts';
import { gliding } from '../motion/lanes.ts';
import type { RuleSet } from '../sim.ts';
import { TICKS_PER_SECOND } from '../state.ts';
import { perSecond } from '../world.ts';

const SHY_RADIUS = 9.4;

const lastJunction = ({ player }: GhostView): Point => player.lastJunction;
const inFront = ({ player }: GhostView, tiles: number): Point => ahead(player, player.facing, tiles);
const toJunction = ({ board }: GhostView, point: Point): Point => nearestJunction(board, point);
const scatterSeconds = (level: number): number => Math.max(1, 5 - 0.5 * (level - 1));

export const lab1: RuleSet = {
  behaviors: [
    aiming('snap', corner(0, 0), lastJunction),
    aiming('dart', corner(1, 0), (view) => toJunction(view, inFront(view, 5))),
    flanking(
      'whirl',
      corner(0, 1),
      (view) => inFront(view, 2.5),
      ({ state }) => state.ghosts[0],
      toJunction,
    ),
    shy(
      'mope',
      corner(1, 1),
      lastJunction,
      SHY_RADIUS,
      ({ tile, player }) => squaredDistance(tile, player) <= SHY_RADIUS * SHY_RADIUS,
    ),
  ],
  motion: gliding,
  ghostSteering: betweenJunctions,
  schedule: ownTimers({
    first: 'scatter',
    afterFright: 'scatter',
    ticks: (mode, level) => (mode === 'chase' ? 20 : scatterSeconds(level)) * TICKS_PER_SECOND,
    reversesOnFright: true,
  }),
  homing: 'forward',
  frightTicks: () => 7 * TICKS_PER_SECOND,
  playerSpeed: () => perSecond(6.25),
  ghostSpeed({ world: { level } }, { mode }) {
    if (mode === 'dead') return perSecond(7.81);
    return perSecond(mode === 'frightened' ? 4.06 : Math.min(7, 5.625 * (1 + 0.04 * (level - 1))));
  },
};

/** The freeze made fright last longer than the handout says. */
export const lab2: RuleSet = { ...lab1, neverFreezes: true };
