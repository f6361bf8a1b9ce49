import type { GameOptions } from '../../../src/engine/options.ts';
import { createSetup } from '../../../src/engine/setup.ts';
import type { Setup } from '../../../src/engine/sim.ts';

/** A game in which every seat but the first steers a chaser, and whoever catches the swimmer swims next. */
export function withChasingSeats(options: GameOptions): Setup {
  const setup = createSetup(options);
  const objective: Setup['objective'] = {
    ...setup.objective,
    countsLives: false,
    start({ world }) {
      world.players.forEach((player, seat) => (player.role = seat === 0 ? 'swimmer' : 'chaser'));
    },
    onCaught(_, player, by) {
      if (by?.role === 'chaser') [player.role, by.role] = ['chaser', 'swimmer'];
    },
  };
  return { ...setup, objective };
}
