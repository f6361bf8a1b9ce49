import { kindOf } from '../ghosts/kinds.ts';
import { setMode } from '../ghosts/mode-schedules.ts';
import type { Sim } from '../sim.ts';
import { isAwake } from '../world.ts';

function setFright({ world }: Sim, ticks: number): void {
  world.frightLeft = ticks;
  for (const player of world.players) player.powered = ticks > 0 && player.role === 'swimmer';
}

export function startFright(sim: Sim): void {
  const ticks = sim.setup.objective.frightTicks?.(sim) ?? sim.rules.frightTicks(sim.world.level);
  sim.world.chain = 0;
  setFright(sim, ticks);
  for (const ghost of sim.world.ghosts) {
    if (!isAwake(ghost)) continue;
    kindOf(sim, ghost).onFright?.(sim, ghost);
    if (ticks > 0) setMode(sim, ghost, 'frightened', ticks);
  }
}

/** Sets the time left, and lets the ghosts recover if that is none. */
export function setFrightLeft(sim: Sim, ticks: number): void {
  setFright(sim, ticks);
  for (const ghost of sim.world.ghosts) {
    if (ghost.mode !== 'frightened') continue;
    if (ticks > 0) ghost.modeLeft = ticks;
    else kindOf(sim, ghost).recover(sim, ghost);
  }
}
