// The rule set's own kind of ghost, and the one place that tells it from a mechanic's.
import { has, type Way } from '../geometry.ts';
import { turn } from '../motion/actor.ts';
import { ghostStart } from '../play/spawn.ts';
import type { GhostKind, Sim } from '../sim.ts';
import { TICKS_PER_SECOND } from '../state.ts';
import { isChaser, type Ghost } from '../world.ts';

function wayOut({ layout: { ghostOpen, next, penDepth } }: Sim, cell: number): Way {
  let way = 0;
  while (!has(ghostOpen[cell], way) || penDepth[next[cell * 4 + way]] !== penDepth[cell] - 1) way++;
  return way;
}

/** A speed, as the objective has it for a chaser. */
export function atChaserPace(sim: Sim, speed: number): number {
  const ghostPace = sim.setup.objective.ghostPace?.(sim);
  return ghostPace ? Math.round((speed * ghostPace) / 100) : speed;
}

const chaser: GhostKind = {
  speed: (sim, ghost) => atChaserPace(sim, sim.rules.ghostSpeed(sim, ghost)),
  tick: (sim, ghost) => sim.rules.ghostSteering.tick?.(sim, ghost),
  steer(sim, ghost, fresh) {
    if (ghost.inPen) turn(ghost, wayOut(sim, ghost.cell));
    else if (sim.layout.open[ghost.cell] !== 0) sim.rules.ghostSteering.steer(sim, ghost, fresh);
  },
  onFright: (sim, ghost) => sim.rules.schedule.onFright(sim, ghost),
  recover: (sim, ghost) => sim.rules.schedule.recover(sim, ghost),
  onEaten: (sim, ghost) => sim.rules.ghostSteering.onEaten?.(sim, ghost),
  startOf: (sim, { index }) => ghostStart(sim, index),
  revive(sim, ghost) {
    sim.rules.schedule.recover(sim, ghost);
    if (ghost.inPen) sim.rules.pen?.admit(ghost);
    // Otherwise a ghost eaten beside its home would catch the player at once.
    if (!ghost.inPen || sim.rules.homing === 'at-once') ghost.graceLeft = TICKS_PER_SECOND;
  },
};

export const kindOf = ({ setup }: Sim, ghost: Ghost): GhostKind =>
  isChaser(ghost) ? chaser : setup.ghostKinds[ghost.kind];
