// Everyone moves one tile together. Tiles change halfway through a step, so meetings and eating come
// after the move and before the ghosts choose, and the picture glides. A current waits for nobody's step.
import { NO_WAY } from '../geometry.ts';
import { arrive, canLeave } from '../ghosts/arrival.ts';
import type { Motion, Sim } from '../sim.ts';
import { TILE, type Actor } from '../world.ts';
import { advance, hasSurfaced, isCentred, speedOf } from './actor.ts';
import { gliding, isBlocked, takeTurn } from './lanes.ts';
import { sharesTile } from './meeting.ts';

export const STEP_TICKS = 10;
export const STEP_SPEED = TILE / STEP_TICKS;

/** How far into the current step: the sum of the game's pace over its ticks so far. */
const beatOf = ({ world }: Sim): number => world.parts.motion as number;

const isOnCurrent = ({ layout }: Sim, { cell }: Actor): boolean => layout.flow[cell] !== NO_WAY;
const maySetOff = (sim: Sim, actor: Actor): boolean => beatOf(sim) === 0 || isOnCurrent(sim, actor);

export const stepping: Motion = {
  steering: 'turns',
  start({ world }) {
    world.parts.motion = 0;
  },
  readsInput: (sim, player) =>
    player.role === 'chaser' || maySetOff(sim, player) || sim.layout.board.burrows.length > 0,
  movePlayer(sim, player, distance) {
    // A seat's chaser has a pace of its own, which whole steps would take away.
    if (player.role === 'chaser') {
      gliding.movePlayer(sim, player, distance);
      return;
    }
    const begins = maySetOff(sim, player);
    if (begins) takeTurn(sim, player, 0);
    player.moving = begins ? !isBlocked(sim, player) : !isCentred(player);
    if (!player.moving) return;
    advance(sim, player, distance);
    if (hasSurfaced(sim, player)) takeTurn(sim, player, 0);
  },
  /** A ghost takes a whole step or none, however fast it would like to go. */
  moveGhost(sim, ghost, distance) {
    if (isCentred(ghost) && !(distance > 0 && maySetOff(sim, ghost) && canLeave(sim, ghost))) return;
    advance(sim, ghost, speedOf(sim, ghost, STEP_SPEED));
    if (isCentred(ghost) && isOnCurrent(sim, ghost)) arrive(sim, ghost);
  },
  meets: sharesTile,
  finish(sim) {
    const beat = beatOf(sim) + sim.world.pace;
    sim.world.parts.motion = beat < 100 * STEP_TICKS ? beat : 0;
    if (beatOf(sim) === 0) for (const ghost of sim.world.ghosts) if (isCentred(ghost)) arrive(sim, ghost);
  },
};
