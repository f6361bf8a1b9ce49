// Whatever is eaten grows back where it was, late enough that a small circuit does not pay.
import { cellOf, tileOf } from '../../board/board.ts';
import { squaredDistance } from '../../geometry.ts';
import type { Sim } from '../../sim.ts';
import { DOT, POWER, TICKS_PER_SECOND } from '../../state.ts';
import { isSwimming } from '../../world.ts';

const DOT_TICKS = 15 * TICKS_PER_SECOND;
const POWER_TICKS = 30 * TICKS_PER_SECOND;
const CHECK_TICKS = 6;
/** In tiles. Nothing grows this near the swimmer, so waiting on a spot feeds nobody. */
const CLEARANCE = 2;

/** The cells that are bare, each followed by the tick from which it may grow. */
const bareOf = ({ world }: Sim): number[] => world.parts.objective as number[];

const isPower = ({ layout: { board } }: Sim, cell: number): boolean =>
  board.powers.some((tile) => cellOf(board, tile) === cell);

export function startRegrowth({ world }: Sim): void {
  world.parts.objective = [];
}

export function sow(sim: Sim, cell: number): void {
  bareOf(sim).push(cell, sim.world.tick + (isPower(sim, cell) ? POWER_TICKS : DOT_TICKS));
}

export function regrow(sim: Sim): void {
  const { world, layout } = sim;
  if (world.tick % CHECK_TICKS !== 0) return;
  const bare = bareOf(sim);
  const swimmer = world.players.find(isSwimming);
  for (let at = bare.length - 2; at >= 0; at -= 2) {
    if (bare[at + 1] > world.tick) continue;
    const cell = bare[at];
    const tile = tileOf(layout.board, cell);
    if (swimmer && squaredDistance(swimmer.tile, tile) <= CLEARANCE * CLEARANCE) continue;
    const food = isPower(sim, cell) ? 'power' : 'dot';
    bare.splice(at, 2);
    world.food[cell] = food === 'power' ? POWER : DOT;
    world.dotsLeft++;
    sim.events.push({ type: 'food-shown', food, tile });
  }
}
