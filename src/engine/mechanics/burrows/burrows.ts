// A burrow is a way like any other in the board's layout. This tells of each trip through one.
import { cellOf } from '../../board/board.ts';
import { hasSurfaced } from '../../motion/actor.ts';
import { counting, countingPlaces } from '../../play/counting.ts';
import type { Mechanic, Sim } from '../../sim.ts';

/** Which of the board's pairs the first player has come through in this tick, or -1. */
export function burrowTaken({ events, layout: { board }, world }: Sim): number {
  if (!events.some(({ type }) => type === 'burrow')) return -1;
  return board.burrows.findIndex((ends) => ends.some((end) => cellOf(board, end) === world.players[0].cell));
}

export const burrows: Mechanic = {
  afterMove(sim, player) {
    if (hasSurfaced(sim, player))
      sim.events.push({ type: 'burrow', player: sim.world.players.indexOf(player), tile: player.tile });
  },
  goals: { burrows: counting('burrow'), burrowsFound: countingPlaces('burrowsFound', burrowTaken) },
};
