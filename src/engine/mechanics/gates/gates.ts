// Swimming over a switch shuts the open gates and opens the shut ones.
import { SWITCH } from '../../board/board.ts';
import { layoutOf, UNREACHED } from '../../board/layout.ts';
import { stepsBack } from '../../board/ways-back.ts';
import { arrive, canLeave } from '../../ghosts/arrival.ts';
import { isCentred } from '../../motion/actor.ts';
import { counting } from '../../play/counting.ts';
import type { Mechanic, Sim } from '../../sim.ts';
import { isSwimming, type Player } from '../../world.ts';

/** The longest that a swimmer can keep a seat's chaser shut in. */
const CHASER_WAIT_TICKS = 180;

function setGates(sim: Sim, isSwitched: boolean): void {
  sim.world.gatesSwitched = isSwitched;
  sim.layout = layoutOf(sim.layout.board, isSwitched);
}

function changeGates(sim: Sim): void {
  setGates(sim, !sim.world.gatesSwitched);
  // One that stands facing a gate that has just shut must choose again.
  for (const ghost of sim.world.ghosts)
    if (isCentred(ghost) && !ghost.inPen && !canLeave(sim, ghost)) arrive(sim, ghost);
}

function touchSwitch(sim: Sim, player: Player): void {
  const { board, gatesWork } = sim.layout;
  if (!gatesWork || player.cell === player.cellBefore || !(board.tiles[player.cell] & SWITCH)) return;
  sim.events.push({ type: 'switch', player: sim.world.players.indexOf(player), tile: player.tile });
  changeGates(sim);
}

/**
 * A player can shut another in and then be caught, or come back to a start that is shut in. With nobody left to work a
 * switch, the gates change by themselves. `checkBoard` has made sure that every tile has a way out one way or the other.
 */
function freeTheShutIn(sim: Sim): void {
  const { board, gatesWork } = sim.layout;
  if (!gatesWork) return;
  const back = stepsBack(board);
  const offset = sim.world.gatesSwitched ? board.tiles.length : 0;
  const isShutIn = ({ cell }: Player): boolean => back[cell + offset] === UNREACHED;
  const { players, tick } = sim.world;
  const swimmers = players.filter(isSwimming);
  const freesChaser =
    tick % CHASER_WAIT_TICKS === 0 && players.some((each) => each.role === 'chaser' && isShutIn(each));
  if (freesChaser || (swimmers.length > 0 && swimmers.every(isShutIn))) changeGates(sim);
}

export const gates: Mechanic = {
  reset: (sim) => setGates(sim, false),
  afterMove: touchSwitch,
  finishTick: freeTheShutIn,
  goals: { switches: counting('switch') },
};
