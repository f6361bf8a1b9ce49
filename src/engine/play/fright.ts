import { setMode } from '../ghosts/moods.ts';
import type { Sim } from '../world.ts';

function setFright({ world }: Sim, ticks: number): void {
  world.frightLeft = ticks;
  for (const player of world.players) player.powered = ticks > 0;
}

export function startFright(sim: Sim): void {
  const ticks = sim.rules.frightTicks(sim.world.level);
  sim.world.chain = 0;
  setFright(sim, ticks);
  for (const ghost of sim.world.ghosts) {
    if (ghost.mode === 'dead') continue;
    sim.rules.moods.startle(sim, ghost);
    if (ticks > 0) setMode(sim, ghost, 'frightened', ticks);
  }
}

/** Sets the time left, and lets the ghosts recover if that is none. */
export function windFright(sim: Sim, ticks: number): void {
  setFright(sim, ticks);
  for (const ghost of sim.world.ghosts) {
    if (ghost.mode !== 'frightened') continue;
    if (ticks > 0) ghost.modeLeft = ticks;
    else sim.rules.moods.recover(sim, ghost);
  }
}
