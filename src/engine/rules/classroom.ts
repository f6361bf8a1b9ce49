import { squaredDistance } from '../geometry.ts';
import { ahead, aiming, corner, shy } from '../ghosts/goals.ts';
import { ownTimers } from '../ghosts/mode-schedules.ts';
import { choosingOnArrival } from '../ghosts/tile-steering.ts';
import { STEP_SPEED, stepping } from '../motion/steps.ts';
import type { RuleSet } from '../sim.ts';
import { TICKS_PER_SECOND } from '../state.ts';

const SHY_RADIUS = 8;

export const classroom1: RuleSet = {
  behaviors: [
    aiming('snap', corner(0, 0), ({ player }) => player.tile),
    aiming('dart', corner(1, 0), ({ player }) => ahead(player.tile, player.facing, 4)),
    aiming('whirl', corner(0, 1), ({ player }) => ahead(player.tile, player.facing, -4)),
    shy(
      'mope',
      corner(1, 1),
      ({ player }) => player.tile,
      SHY_RADIUS,
      ({ tile, player }) => squaredDistance(tile, player.tile) <= SHY_RADIUS * SHY_RADIUS,
    ),
  ],
  motion: stepping,
  ghostSteering: choosingOnArrival,
  schedule: ownTimers({
    first: 'scatter',
    afterFright: 'chase',
    ticks: (mode) => (mode === 'chase' ? 20 : 5) * TICKS_PER_SECOND,
  }),
  homing: 'at-once',
  frightTicks: () => 10 * TICKS_PER_SECOND,
  playerSpeed: () => STEP_SPEED,
  ghostSpeed: () => STEP_SPEED,
};

/** The freeze made fright last longer than the handout says. */
export const classroom2: RuleSet = { ...classroom1, neverFreezes: true };
