// A burrow is a way like any other in the board's layout. This tells of each trip through one.
import { hasSurfaced } from '../../motion/actor.ts';
import { counting } from '../../play/counting.ts';
import type { Mechanic } from '../../sim.ts';

export const burrows: Mechanic = {
  afterMove(sim, player) {
    if (hasSurfaced(sim, player))
      sim.events.push({ type: 'burrow', player: sim.world.players.indexOf(player), tile: player.tile });
  },
  goals: { burrows: counting('burrow') },
};
