// Ghosts that lie asleep until a player passes, and then follow them.
import { cellOf } from '../../board/board.ts';
import { isReachable } from '../../board/layout.ts';
import { setMode } from '../../ghosts/mode-schedules.ts';
import { ghostAtStart } from '../../play/spawn.ts';
import type { GhostKind, Mechanic, Sim } from '../../sim.ts';
import { follow, followingSpeed, longestShoal, startShoals, tickShoals } from './shoals.ts';

const sleeper: GhostKind = {
  speed: followingSpeed,
  steer: follow,
  recover: (sim, ghost) => setMode(sim, ghost, 'chase', null),
  startOf: (_, { home }) => home,
  revive: (sim, ghost) => setMode(sim, ghost, 'asleep', null),
};

/** The board's own, where a player can get to them, unless the objective has others. */
function bedsOf(sim: Sim): readonly number[] {
  const { board } = sim.layout;
  const own = board.sleepers.filter((tile) => isReachable(board, tile)).map((tile) => cellOf(board, tile));
  return sim.setup.objective.beds?.(sim, own) ?? own;
}

export const sleepers: Mechanic = {
  start(sim) {
    const { ghosts } = sim.world;
    const beds = bedsOf(sim);
    for (const home of beds) {
      const own = { kind: 'sleeper', behavior: 'sleeper', isSleeper: true, mode: 'asleep', home } as const;
      ghosts.push(Object.assign(ghostAtStart(sim, ghosts.length, home), own));
    }
    startShoals(sim, beds.length > 0);
  },
  finishTick: tickShoals,
  ghostKinds: { sleeper },
  goals: { shoal: (sim, before) => Math.max(before, longestShoal(sim)) },
};
