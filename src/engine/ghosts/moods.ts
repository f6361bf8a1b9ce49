// The two kinds of clock that move ghosts between scatter and chase.
import { has, opposite } from '../geometry.ts';
import { isCentred, turn } from '../motion/actor.ts';
import type { Moods } from '../rules/rule-set.ts';
import type { GhostMode } from '../state.ts';
import type { Ghost, Sim } from '../world.ts';

type Hunting = 'scatter' | 'chase';

export function setMode(sim: Sim, ghost: Ghost, mode: GhostMode, ticks: number | null): void {
  ghost.modeLeft = ticks;
  if (ghost.mode === mode) return;
  ghost.mode = mode;
  sim.events.push({ type: 'ghost-mode', ghost: ghost.index, mode });
}

const isHunting = ({ mode }: Ghost): boolean => mode === 'scatter' || mode === 'chase';

/**
 * One clock for all, which holds during fright. `waves` alternates scatter and chase, in ticks, and then
 * chase lasts for good. Each change, and each power pellet, orders the ghosts to reverse.
 */
export function sharedClock(waves: (level: number) => readonly number[]): Moods {
  function follow(sim: Sim, ghost: Ghost): void {
    setMode(sim, ghost, sim.world.wave % 2 ? 'chase' : 'scatter', sim.world.waveLeft);
  }
  function begin(sim: Sim, wave: number): void {
    sim.world.wave = wave;
    sim.world.waveLeft = waves(sim.world.level).at(wave) ?? null;
  }
  return {
    start(sim) {
      begin(sim, 0);
      for (const ghost of sim.world.ghosts) follow(sim, ghost);
    },
    tick(sim) {
      const { world } = sim;
      // Fright ends early once every ghost has been eaten and is back.
      if (world.frightLeft > 1 && world.ghosts.length > 0 && world.ghosts.every(isHunting))
        world.frightLeft = 1;
      if (world.frightLeft > 0 || world.waveLeft === null) return;
      const changes = --world.waveLeft === 0;
      if (changes) begin(sim, world.wave + 1);
      for (const ghost of world.ghosts) {
        if (!isHunting(ghost)) continue;
        follow(sim, ghost);
        ghost.reversing ||= changes;
      }
    },
    startle(_, ghost) {
      ghost.reversing = true;
    },
    recover: follow,
  };
}

function turnBack({ layout: { open } }: Sim, ghost: Ghost): void {
  // On a junction's very centre it has already turned, and the way back is the one it came by.
  if (!isCentred(ghost)) turn(ghost, opposite(ghost.way));
  else if (has(open[ghost.cell], opposite(ghost.arrivedBy))) turn(ghost, opposite(ghost.arrivedBy));
}

interface Timetable {
  first: Hunting;
  /** What follows fright, and being eaten. */
  afterFright: Hunting;
  /** null: for good. */
  ticks(mode: Hunting, level: number): number | null;
  reversesOnFright?: boolean;
}

/** A timer for each ghost. */
export function ownTimers(table: Timetable): Moods {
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
    startle(sim, ghost) {
      if (table.reversesOnFright && ghost.mode !== 'frightened' && !ghost.inPen) turnBack(sim, ghost);
    },
    recover: (sim, ghost) => begin(sim, ghost, table.afterFright),
  };
}
