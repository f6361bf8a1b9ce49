// Where on a board a Frenzy puts things.
import { flood } from '../../board/layout.ts';
import { DIRECTIONS, NO_WAY } from '../../geometry.ts';
import { rollBelow } from '../../random.ts';
import type { Sim } from '../../sim.ts';
import { isSwimming, type Player } from '../../world.ts';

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
  const isNear = ({ cell: at }: Player): boolean =>
    at === cell || DIRECTIONS.some((_, way) => beside[cell * 4 + way] === at);
  return world.players.some((player) => isSwimming(player) && isNear(player));
}
