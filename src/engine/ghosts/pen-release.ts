// Lets ghosts out of the pen one at a time, by the dots eaten or when none has been for a while.
import type { PenRelease } from '../sim.ts';
import { GHOST_NAMES } from '../state.ts';
import { scaleDots, type Ghost, type World } from '../world.ts';

/** Dot counts are for a board of 244, and listed by a ghost's place in the list. */
interface PenLimits {
  ownDots(level: number): readonly number[];
  /** Used instead after a lost life. The last does not free its ghost, but hands back to `ownDots`. */
  sharedDots: readonly number[];
  idleTicks(level: number): number;
}

interface PenState {
  /** For each ghost, the dots counted toward its release. */
  ownDots: number[];
  /** Dots eaten since a life was lost, while they decide who leaves. */
  sharedDots: number | null;
  ticksSinceDot: number;
  fourthStillPenned: boolean;
}

const stateOf = (world: World): PenState => world.parts.pen as PenState;

/** Whether a life has been lost, and the fourth ghost has not left the pen since. */
export const isFourthStillPenned = (world: World): boolean => stateOf(world).fourthStillPenned;

const LAST_ROLE = GHOST_NAMES.length - 1;
const roleOf = (ghost: Ghost): number => ghost.index % GHOST_NAMES.length;

/** A ghost that has just been eaten is held too, but not by the pen. */
const isWaiting = (ghost: Ghost): boolean => ghost.held && ghost.mode !== 'dead';

function nextInLine({ ghosts }: World): Ghost | undefined {
  let next: Ghost | undefined;
  for (const ghost of ghosts) if (isWaiting(ghost) && (!next || roleOf(ghost) < roleOf(next))) next = ghost;
  return next;
}

function release(world: World, ghost: Ghost): void {
  ghost.held = false;
  if (ghost.index === LAST_ROLE) stateOf(world).fourthStillPenned = false;
}

function admit(ghost: Ghost): void {
  ghost.held = ghost.inPen && roleOf(ghost) > 0;
}

export function countingDots(limits: PenLimits): PenRelease {
  return {
    admit,
    start({ world }, lifeLost) {
      world.ghosts.forEach(admit);
      world.parts.pen = {
        ownDots: lifeLost ? stateOf(world).ownDots : world.ghosts.map(() => 0),
        sharedDots: lifeLost ? 0 : null,
        ticksSinceDot: 0,
        fourthStillPenned: lifeLost && world.ghosts.at(LAST_ROLE)?.held === true,
      } satisfies PenState;
    },
    tick({ world }) {
      const pen = stateOf(world);
      const isIdle = ++pen.ticksSinceDot >= limits.idleTicks(world.level);
      if (isIdle) pen.ticksSinceDot = 0;
      const next = nextInLine(world);
      if (!next) return;
      const limit = scaleDots(world, limits.ownDots(world.level)[roleOf(next)]);
      if (isIdle || (pen.sharedDots === null && pen.ownDots[next.index] >= limit)) release(world, next);
    },
    countDot({ world }) {
      const pen = stateOf(world);
      pen.ticksSinceDot = 0;
      if (pen.sharedDots === null) {
        const next = nextInLine(world);
        if (next) pen.ownDots[next.index]++;
        return;
      }
      const count = ++pen.sharedDots;
      for (const ghost of world.ghosts) {
        if (!isWaiting(ghost) || count !== scaleDots(world, limits.sharedDots[roleOf(ghost)])) continue;
        if (roleOf(ghost) === LAST_ROLE) pen.sharedDots = null;
        else release(world, ghost);
      }
    },
  };
}
