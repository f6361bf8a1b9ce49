import type { Sim } from '../sim.ts';
import type { GameEvent } from '../state.ts';

/** The count of a goal that is of one type of event. */
export const counting =
  (type: GameEvent['type']) =>
  ({ events }: Sim, before: number): number =>
    before + events.filter((event) => event.type === type).length;
