// The usual ways of counting towards a goal.
import type { Sim } from '../sim.ts';
import type { GameEvent, GoalKind } from '../state.ts';

type Count = (sim: Sim, before: number) => number;

/** Counts events. */
export const counting =
  (...types: GameEvent['type'][]): Count =>
  ({ events }, before) =>
    before + events.filter(({ type }) => types.includes(type)).length;

/** Counts each place once. `placeOf` gives the number of the one that was used in this tick, or -1. */
export const countingPlaces =
  (kind: GoalKind, placeOf: (sim: Sim) => number): Count =>
  (sim) => {
    const found = (sim.world.parts[kind] ??= []) as number[];
    const place = placeOf(sim);
    if (place >= 0 && !found.includes(place)) found.push(place);
    return found.length;
  };
