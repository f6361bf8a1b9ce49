// The two ways of telling that a player and a ghost have met.
import { TILE, type Actor, type Sim } from '../world.ts';

/** Sharing a tile, or having just swapped tiles. */
export function sharesTile(_: Sim, a: Actor, b: Actor): boolean {
  // An edge tile also holds the hidden stretch of tunnel, where two can be tiles apart.
  if (a.cell === b.cell) return Math.abs(a.dx - b.dx) <= TILE && Math.abs(a.dy - b.dy) <= TILE;
  return a.cell === b.cellBefore && b.cell === a.cellBefore;
}

/** Two bodies with a wall between them are never this close, and two that pass always are. */
const TOUCH = 0.7 * TILE;

function gap(tiles: number, units: number, side: number): number {
  const direct = Math.abs(tiles * TILE + units);
  return Math.min(direct, Math.abs(side * TILE - direct));
}

export function touches({ layout: { board } }: Sim, a: Actor, b: Actor): boolean {
  const x = gap(a.tile.x - b.tile.x, a.dx - b.dx, board.width);
  if (x >= TOUCH) return false;
  const y = gap(a.tile.y - b.tile.y, a.dy - b.dy, board.height);
  return y < TOUCH && x * x + y * y < TOUCH * TOUCH;
}
