// The toad's tongue shoots across the pond. A long enough shoal, led under its nose, swarms over it.
import { squaredDistance, type Point } from '../../geometry.ts';
import { sendHome } from '../../ghosts/arrival.ts';
import { shoalOf } from '../../mechanics/sleepers/shoals.ts';
import type { Sim } from '../../sim.ts';
import { aimOf, enterStep, isTouching, propAt, tileAt, type Aim } from '../aims/aim.ts';
import type { Stage } from '../stage.ts';
import { fight, hit, open } from './boss.ts';
import { ahead, signal, waterWhere } from './strikes.ts';

const VOLLEY_TICKS = 300;
const LASH_GAP = 70;
const WARNING = 100;
/** For each lash of a volley: how many steps ahead of the player it is aimed. */
const LEADS = [8, 3, 8];
const SHOALS = [5, 7, 9];
/** A sleeper that is this near has been stirred, and will wake by itself. */
const STIRRED = 2.5;

/** The water from one point to another, and a tile beyond. */
function along(sim: Sim, from: Point, to: Point): Point[] {
  const length = squaredDistance(from, to);
  return waterWhere(sim, (tile) => {
    const [x, y, dx, dy] = [tile.x - from.x, tile.y - from.y, to.x - from.x, to.y - from.y];
    const [onward, aside] = [x * dx + y * dy, x * dy - y * dx];
    return squaredDistance(tile, to) <= 1 || (onward > 0 && onward < length && aside * aside * 3 < length);
  });
}

/** It sits on the first spot, and the shoal is led to the home. */
export function toad({ spots, home }: Stage): Aim {
  function tick(sim: Sim, _: number, round: number): void {
    const aim = aimOf(sim);
    const [seat, nose] = [tileAt(sim, spots[0]), tileAt(sim, home)];
    const order = (aim.ticks % VOLLEY_TICKS) / LASH_GAP - 1;
    if (Number.isInteger(order) && order >= 0 && order <= round) {
      const at = ahead(sim, LEADS[order]);
      signal(sim, { shape: 'ray', at, warning: WARNING, tiles: along(sim, seat, at) });
    }
    const shoal = shoalOf(sim, 0);
    const isLong = shoal.length >= SHOALS[round];
    if (isLong && isTouching(sim, nose)) {
      for (const index of shoal) sendHome(sim, sim.world.ghosts[index]);
      hit(sim, seat);
      return;
    }
    if (isLong && aim.step === 'working') open(sim, [nose]);
    if (!isLong && aim.step === 'open') enterStep(sim, 'working');
    if (!isLong) {
      const asleep = sim.world.ghosts.filter(
        (ghost) => ghost.mode === 'asleep' && !isTouching(sim, ghost, STIRRED),
      );
      aim.targets = asleep.map(({ tile }) => tile);
    }
    aim.tally = { done: Math.min(shoal.length, SHOALS[round]), total: SHOALS[round] };
  }
  return fight({
    begin(sim) {
      aimOf(sim).props = [propAt('toad', tileAt(sim, spots[0]))];
    },
    working: tick,
    open: tick,
  });
}
