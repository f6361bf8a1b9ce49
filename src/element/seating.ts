// Who sits where round the screen. Touch, keys, gamepads, the HUD and the picture all follow from this.
import type { Sitter } from '../engine/autopilot/strengths.ts';

export interface Seating {
  /** The seats that people steer at this screen. The controls are shared out among these, in order. */
  people: readonly number[];
  /** Whether they sit at opposite ends. */
  isFacing: boolean;
}

export function seatingOf(players: number, seats: readonly Sitter[], seating: 'side' | 'facing'): Seating {
  const people = [...Array(players).keys()].filter((seat) => (seats.at(seat) ?? 'person') === 'person');
  return { people, isFacing: seating === 'facing' && people.length > 1 };
}

/** The seat of one who plays here alone, among others. */
export const ownSeat = ({ people }: Seating, players: number): number | undefined =>
  people.length === 1 && players > 1 ? people[0] : undefined;

/** How many quarter turns clockwise make something upright for the person in a seat. Ends are those of the longer side. */
export function turnsFor({ people, isFacing }: Seating, seat: number, isWide: boolean): number {
  const person = people.indexOf(seat);
  if (!isFacing || person < 0) return 0;
  if (people.length > 2) return person < 2 ? 2 : 0;
  return isWide ? [1, 3][person] : [0, 2][person];
}

/** The class that places each seat's score: a corner from `p0` to `p3`, or an end. People have theirs by their own controls. */
export function placesOf({ people, isFacing }: Seating, players: number): string[] {
  const seats = [...Array(players).keys()];
  const others = seats.filter((seat) => !people.includes(seat));
  if (isFacing && people.length === 2)
    return seats.map((seat) => ['near', 'far turned'][people.indexOf(seat)] ?? `p${others.indexOf(seat)}`);
  const order = [...people, ...others];
  return seats.map(
    (seat) => `p${order.indexOf(seat)}${isFacing && order.indexOf(seat) < 2 ? ' turned' : ''}`,
  );
}
