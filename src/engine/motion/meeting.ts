// The two ways of telling that a player and a ghost have met.
import type { Sim } from '../sim.ts';
import { HALF_TILE, TILE, type Actor } from '../world.ts';

/** In units, the short way round a ring of `side` tiles. */
function gap(tiles: number, units: number, side: number): number {
  const direct = Math.abs(tiles * TILE + units);
  return Math.min(direct, Math.abs(side * TILE - direct));
}

const gapAcross = ({ layout, world }: Sim, a: Actor, b: Actor): number =>
  gap(a.tile.x - b.tile.x, a.dx - b.dx, layout.board.width + 2 * world.hiddenTiles);
const gapAlong = ({ layout, world }: Sim, a: Actor, b: Actor): number =>
  gap(a.tile.y - b.tile.y, a.dy - b.dy, layout.board.height + 2 * world.hiddenTiles);

/** Across plus along, in units, whatever lies between. */
export const gapBetween = (sim: Sim, a: Actor, b: Actor): number =>
  gapAcross(sim, a, b) + gapAlong(sim, a, b);

/** Sharing a tile, or having just passed each other across its edge. */
export function sharesTile(sim: Sim, a: Actor, b: Actor): boolean {
  // An edge tile also holds the hidden stretch of tunnel, where two can be tiles apart.
  if (a.cell === b.cell) return Math.abs(a.dx - b.dx) <= TILE && Math.abs(a.dy - b.dy) <= TILE;
  // They shared one to no effect a tick ago, but a power pellet or the end of a grace may have changed that.
  if (a.cellBefore === b.cellBefore) return gapBetween(sim, a, b) <= HALF_TILE;
  return a.cell === b.cellBefore && b.cell === a.cellBefore;
}

/** Two bodies with a wall between them are never this close, and two that pass always are. */
const TOUCH = 0.7 * TILE;

export function touches(sim: Sim, a: Actor, b: Actor): boolean {
  const x = gapAcross(sim, a, b);
  if (x >= TOUCH) return false;
  const y = gapAlong(sim, a, b);
  return y < TOUCH && x * x + y * y < TOUCH * TOUCH;
}
