// Swimming over a switch shuts the open gates and opens the shut ones.
import { SWITCH } from '../../board/board.ts';
import { layoutOf } from '../../board/layout.ts';
import { arrive, canLeave } from '../../ghosts/arrival.ts';
import { isCentred } from '../../motion/actor.ts';
import { counting } from '../../play/counting.ts';
import type { Mechanic, Sim } from '../../sim.ts';
import type { Player } from '../../world.ts';

function setGates(sim: Sim, isSwitched: boolean): void {
  sim.world.gatesSwitched = isSwitched;
  sim.layout = layoutOf(sim.layout.board, isSwitched);
}

function touchSwitch(sim: Sim, player: Player): void {
  const { world } = sim;
  const { board, gatesWork } = sim.layout;
  if (!gatesWork || player.cell === player.cellBefore || !(board.tiles[player.cell] & SWITCH)) return;
  setGates(sim, !world.gatesSwitched);
  sim.events.push({ type: 'switch', player: world.players.indexOf(player), tile: player.tile });
  // One that stands facing a gate that has just shut must choose again.
  for (const ghost of world.ghosts)
    if (isCentred(ghost) && !ghost.inPen && !canLeave(sim, ghost)) arrive(sim, ghost);
}

export const gates: Mechanic = {
  reset: (sim) => setGates(sim, false),
  afterMove: touchSwitch,
  goals: { switches: counting('switch') },
};
