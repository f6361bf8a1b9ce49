// Where on a board a Frenzy puts things.
import { flood } from '../../board/layout.ts';
import { NO_WAY } from '../../geometry.ts';
import { rollBelow } from '../../random.ts';
import type { Sim } from '../../sim.ts';
import { isSwimming } from '../../world.ts';

/** Cells far from the players, from those `taken` and from each other, in an order that the seed decides. */
export function spreadOut(sim: Sim, most: number, spacing: number, taken: readonly number[] = []): number[] {
  const { layout, world } = sim;
  const starts = [...world.players.map(({ cell }) => cell), ...taken];
  const chosen: number[] = [];
  while (chosen.length < most) {
    const steps = flood(layout, [...starts, ...chosen]);
    const free = [...steps.keys()].filter((cell) => steps[cell] >= spacing && layout.flow[cell] === NO_WAY);
    if (free.length === 0) break;
    chosen.push(free[rollBelow(world, free.length)]);
  }
  return chosen;
}

/** Whether a swimmer is on the cell or beside it, and so might eat there without moving. */
export function isWithinReach({ world, layout: { beside } }: Sim, cell: number): boolean {
  return world.players.some(
    (player) =>
      isSwimming(player) &&
      (player.cell === cell || beside.subarray(cell * 4, cell * 4 + 4).includes(player.cell)),
  );
}
