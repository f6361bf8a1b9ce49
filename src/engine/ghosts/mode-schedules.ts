// The two kinds of clock that move ghosts between scatter and chase.
import { has, opposite } from '../geometry.ts';
import { canTurnBack, isCentred, turn } from '../motion/actor.ts';
import type { ModeSchedule, Sim } from '../sim.ts';
import type { GhostMode } from '../state.ts';
import { isChaser, type Ghost } from '../world.ts';

type Hunting = 'scatter' | 'chase';

export function setMode(sim: Sim, ghost: Ghost, mode: GhostMode, ticks: number | null): void {
  ghost.modeLeft = ticks;
  if (ghost.mode === mode) return;
  ghost.mode = mode;
  sim.events.push({ type: 'ghost-mode', ghost: ghost.index, mode });
}

const isCalm = ({ mode }: Ghost): boolean => mode !== 'frightened' && mode !== 'dead';
/** A mechanic's ghosts keep no schedule. */
const isHunting = (ghost: Ghost): boolean => isCalm(ghost) && isChaser(ghost);

interface Wave {
  index: number;
  ticksLeft: number | null;
}

const waveOf = ({ world }: Sim): Wave => world.parts.schedule as Wave;

const orderReversal = (sim: Sim, ghost: Ghost): void => sim.rules.ghostSteering.orderReversal?.(sim, ghost);

/**
 * One clock for all, which holds during fright. `waves` alternates scatter and chase, in ticks, and then
 * chase lasts for good. Each change, and each power pellet, orders the ghosts to reverse.
 */
export function sharedClock(waves: (level: number) => readonly number[]): ModeSchedule {
  function follow(sim: Sim, ghost: Ghost): void {
    const { index, ticksLeft } = waveOf(sim);
    setMode(sim, ghost, index % 2 ? 'chase' : 'scatter', ticksLeft);
  }
  function begin({ world }: Sim, index: number): void {
    world.parts.schedule = { index, ticksLeft: waves(world.level).at(index) ?? null } satisfies Wave;
  }
  return {
    start(sim) {
      begin(sim, 0);
      for (const ghost of sim.world.ghosts) follow(sim, ghost);
    },
    tick(sim) {
      const { world } = sim;
      // Fright ends early once every ghost has been eaten and is back.
      if (world.frightLeft > 1 && world.ghosts.length > 0 && world.ghosts.every(isCalm)) world.frightLeft = 1;
      const wave = waveOf(sim);
      if (world.frightLeft > 0 || wave.ticksLeft === null) return;
      const changes = --wave.ticksLeft === 0;
      if (changes) begin(sim, wave.index + 1);
      for (const ghost of world.ghosts) {
        if (!isHunting(ghost)) continue;
        follow(sim, ghost);
        if (changes) orderReversal(sim, ghost);
      }
    },
    onFright: orderReversal,
    recover: follow,
  };
}

function turnBack({ layout }: Sim, ghost: Ghost): void {
  const { open } = layout;
  // On a junction's very centre it has already turned, and the way back is the one it came by.
  if (!isCentred(ghost)) {
    if (canTurnBack(layout, ghost)) turn(ghost, opposite(ghost.way));
  } else if (has(open[ghost.cell], opposite(ghost.arrivedBy))) turn(ghost, opposite(ghost.arrivedBy));
}

interface ModeDurations {
  first: Hunting;
  /** What follows fright, and being eaten. */
  afterFright: Hunting;
  /** null: for good. */
  ticks(mode: Hunting, level: number): number | null;
  reversesOnFright?: boolean;
}

/** A timer for each ghost. */
export function ownTimers(table: ModeDurations): ModeSchedule {
  function begin(sim: Sim, ghost: Ghost, mode: Hunting): void {
    setMode(sim, ghost, mode, table.ticks(mode, sim.world.level));
  }
  return {
    start(sim) {
      for (const ghost of sim.world.ghosts) begin(sim, ghost, table.first);
    },
    tick(sim) {
      for (const ghost of sim.world.ghosts) {
        if (ghost.modeLeft === null || !isHunting(ghost) || --ghost.modeLeft > 0) continue;
        begin(sim, ghost, ghost.mode === 'scatter' ? 'chase' : 'scatter');
      }
    },
    onFright(sim, ghost) {
      if (table.reversesOnFright && ghost.mode !== 'frightened' && !ghost.inPen) turnBack(sim, ghost);
    },
    recover: (sim, ghost) => begin(sim, ghost, table.afterFright),
  };
}
