// A boss's attacks: where they are aimed, which tiles they cover, and whom they catch.
import { STRIKE_TICKS, type Strike } from '../../aim-state.ts';
import { firstWay, has, hasSeveral, squaredDistance, type Point } from '../../geometry.ts';
import { waysAhead } from '../../ghosts/decide.ts';
import type { Sim } from '../../sim.ts';
import { aimOf, isTouching, playerOf, strikePlayer, tell, tileAt } from '../aims/aim.ts';

/** In tiles. Whoever has left a struck tile is clear of it. */
const REACH = 0.55;

/** Where the player will be in so many steps if they take no turn that they need not. It stops short of a tunnel or a burrow. */
export function ahead(sim: Sim, steps: number): Point {
  let { cell, way } = playerOf(sim);
  for (let step = 0; step < steps && playerOf(sim).moving; step++) {
    const ways = waysAhead(sim, cell, way);
    if (!has(ways, way) && (ways === 0 || hasSeveral(ways))) break;
    if (!has(ways, way)) way = firstWay(ways);
    const to = sim.layout.next[cell * 4 + way];
    if (squaredDistance(tileAt(sim, cell), tileAt(sim, to)) > 1) break;
    cell = to;
  }
  return tileAt(sim, cell);
}

/** The water that can be swum. */
export const waterWhere = (sim: Sim, holds: (tile: Point) => boolean): Point[] =>
  [...sim.layout.fromStart.keys()]
    .filter((cell) => sim.layout.fromStart[cell] >= 0)
    .map((cell) => tileAt(sim, cell))
    .filter(holds);

export function signal(sim: Sim, strike: Omit<Strike, 'age'>): void {
  aimOf(sim).strikes = [...aimOf(sim).strikes, { ...strike, age: 0 }];
  tell(sim, 'signalled', strike.at);
}

const COVERS: Record<Exclude<Strike['shape'], 'ray'>, (tile: Point, at: Point) => boolean> = {
  disc: (tile, at) => squaredDistance(tile, at) <= 2,
  row: (tile, at) => tile.y === at.y,
  column: (tile, at) => tile.x === at.x,
};

export function aimAt(sim: Sim, shape: keyof typeof COVERS, at: Point, warning: number): void {
  signal(sim, { shape, at, warning, tiles: waterWhere(sim, (tile) => COVERS[shape](tile, at)) });
}

/** Returns whether the player is caught. */
export function tickStrikes(sim: Sim): boolean {
  const aim = aimOf(sim);
  if (aim.strikes.length === 0) return false;
  aim.strikes = aim.strikes
    .map((strike) => ({ ...strike, age: strike.age + 1 }))
    .filter(({ age, warning }) => age < warning + STRIKE_TICKS);
  for (const { age, warning, at } of aim.strikes) if (age === warning) tell(sim, 'landed', at);
  const isHit = aim.strikes.some(
    ({ age, warning, tiles }) => age >= warning && tiles.some((tile) => isTouching(sim, tile, REACH)),
  );
  return isHit && strikePlayer(sim);
}
