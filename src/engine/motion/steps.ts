// Everyone moves one tile together. Tiles change halfway through a step, so meetings and eating come
// after the move and before the ghosts choose, and the picture glides.
import { arrive, canLeave } from '../ghosts/arrival.ts';
import type { Motion } from '../rules/rule-set.ts';
import { advance, isCentred } from './actor.ts';
import { isBlocked, takeTurn } from './lanes.ts';
import { sharesTile } from './meeting.ts';

export const STEP_TICKS = 10;

export const stepping: Motion = {
  steering: 'turns',
  movePlayer(sim, player, distance) {
    const begins = sim.world.beat === 0;
    if (begins) takeTurn(sim, player, 0);
    player.moving = begins ? !isBlocked(sim, player) : !isCentred(player);
    if (player.moving) advance(sim, player, distance);
  },
  moveGhost(sim, ghost, distance) {
    if (sim.world.beat === 0 ? canLeave(sim, ghost) : !isCentred(ghost)) advance(sim, ghost, distance);
  },
  meets: sharesTile,
  finish(sim) {
    sim.world.beat = (sim.world.beat + 1) % STEP_TICKS;
    if (sim.world.beat === 0) for (const ghost of sim.world.ghosts) arrive(sim, ghost);
  },
};
