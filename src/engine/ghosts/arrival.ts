// What a ghost does on a tile centre, under any rules: go home, or steer as its kind does.
import { tileOf } from '../board/board.ts';
import { has, NO_WAY, UP } from '../geometry.ts';
import { actorAt, isCentred, turn } from '../motion/actor.ts';
import type { Sim } from '../sim.ts';
import type { Ghost } from '../world.ts';
import { wayHome } from './home.ts';
import { kindOf } from './kinds.ts';
import { setMode } from './mode-schedules.ts';

/** Whether a ghost on a tile centre can set off the way it faces. */
export function canLeave({ layout }: Sim, ghost: Ghost): boolean {
  const open = ghost.inPen || ghost.mode === 'dead' ? layout.ghostOpen : layout.open;
  return !ghost.held && ghost.mode !== 'asleep' && has(open[ghost.cell], ghost.way);
}

function revive(sim: Sim, ghost: Ghost): void {
  ghost.inPen = sim.layout.penDepth[ghost.cell] > 0;
  ghost.target = null;
  kindOf(sim, ghost).revive(sim, ghost);
}

export function arrive(sim: Sim, ghost: Ghost, fresh = ghost.inPen): void {
  const { cell } = ghost;
  ghost.arrivedBy = ghost.way;
  ghost.planCell = cell;
  const homeward =
    ghost.mode === 'dead' && cell !== ghost.home
      ? wayHome(sim, ghost, fresh || sim.layout.penDepth[cell] > 0)
      : NO_WAY;
  if (ghost.mode === 'dead' && homeward === NO_WAY) revive(sim, ghost);
  ghost.inPen = sim.layout.penDepth[cell] > 0;

  if (ghost.mode === 'dead') {
    ghost.target = tileOf(sim.layout.board, ghost.home);
    turn(ghost, homeward);
  } else kindOf(sim, ghost).steer(sim, ghost, fresh);
}

export function launch(sim: Sim, ghost: Ghost): void {
  arrive(sim, ghost, true);
}

export function sendHome(sim: Sim, ghost: Ghost): void {
  const kind = kindOf(sim, ghost);
  kind.onEaten?.(sim, ghost);
  if (sim.rules.homing === 'at-once') {
    Object.assign(ghost, actorAt(sim, kind.startOf(sim, ghost), UP));
    revive(sim, ghost);
    return;
  }
  setMode(sim, ghost, 'dead', null);
  // One that stands with no way on will never reach another tile centre to decide at.
  if (isCentred(ghost) && !has(sim.layout.ghostOpen[ghost.cell], ghost.way)) launch(sim, ghost);
}
