// Lets ghosts out of the pen one at a time, by the dots eaten or when none has been for a while.
import type { Warden } from '../rules/rule-set.ts';
import { GHOST_NAMES } from '../state.ts';
import { scaleDots, type Ghost, type World } from '../world.ts';

/** Dot counts are for a board of 244, and listed by a ghost's place in the cast. */
interface PenLimits {
  ownDots(level: number): readonly number[];
  /** Used instead after a lost life. The last does not free its ghost, but hands back to `ownDots`. */
  sharedDots: readonly number[];
  idleTicks(level: number): number;
}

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
  if (ghost.index === LAST_ROLE) world.rushHeld = false;
}

function admit(ghost: Ghost): void {
  ghost.held = ghost.inPen && roleOf(ghost) > 0;
}

export function countingDots(limits: PenLimits): Warden {
  return {
    admit,
    start({ world }, lifeLost) {
      world.ghosts.forEach(admit);
      world.sharedPenDots = lifeLost ? 0 : null;
      world.ticksSinceDot = 0;
      world.rushHeld = lifeLost && world.ghosts.at(LAST_ROLE)?.held === true;
    },
    tick({ world }) {
      const isIdle = ++world.ticksSinceDot >= limits.idleTicks(world.level);
      if (isIdle) world.ticksSinceDot = 0;
      const next = nextInLine(world);
      if (!next) return;
      const limit = scaleDots(world, limits.ownDots(world.level)[roleOf(next)]);
      if (isIdle || (world.sharedPenDots === null && next.penDots >= limit)) release(world, next);
    },
    countDot({ world }) {
      world.ticksSinceDot = 0;
      if (world.sharedPenDots === null) {
        const next = nextInLine(world);
        if (next) next.penDots++;
        return;
      }
      const count = ++world.sharedPenDots;
      for (const ghost of world.ghosts) {
        if (!isWaiting(ghost) || count !== scaleDots(world, limits.sharedDots[roleOf(ghost)])) continue;
        if (roleOf(ghost) === LAST_ROLE) world.sharedPenDots = null;
        else release(world, ghost);
      }
    },
  };
}
