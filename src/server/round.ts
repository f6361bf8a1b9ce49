// A round as the relay has it: a clock, and the inputs in their order. It never plays the game.
import { randomInt } from 'node:crypto';
import { TICKS_PER_SECOND } from '../engine/state.ts';
import {
  GRACE_TICKS,
  MAX_ROUND_INPUTS,
  MAX_ROUND_TICKS,
  type RelayMessage,
  type RoomGame,
  type Seat,
} from '../rooms/protocol.ts';

/** For the word to reach every phone. */
const START_MS = 400;
/** No phone runs further ahead of the relay. */
const MOST_LEAD_TICKS = TICKS_PER_SECOND;
/** Of the latest hashes. */
const KEPT_CHECKS = 16;

export class Round {
  /** Set once it has been stopped. */
  lastTick: number | undefined;
  hasDisagreed = false;
  readonly #seed: number;
  readonly #startsAt = performance.now() + START_MS;
  /** A tick, a seat and a code for each. */
  readonly #inputs: number[] = [];
  readonly #latestTicks: number[];
  readonly #hashes = new Map<number | 'end', number>();

  constructor(
    readonly number: number,
    readonly game: RoomGame,
    readonly seats: readonly Seat[],
    /** The seat that swims first in Tag, unless the game has a seed of its own. */
    firstSeat: number,
  ) {
    // The engine takes that seat from the seed's remainder.
    this.#seed = game.seed ?? randomInt(Math.floor(2 ** 32 / seats.length)) * seats.length + firstSeat;
    this.#latestTicks = seats.map(() => 0);
  }

  get isRunning(): boolean {
    return this.lastTick === undefined;
  }

  get #now(): number {
    return Math.floor(((performance.now() - this.#startsAt) * TICKS_PER_SECOND) / 1000);
  }

  /** It goes by the clock alone, so a silent phone holds nobody up. */
  get settled(): number {
    return this.lastTick ?? Math.max(0, this.#now - GRACE_TICKS);
  }

  get isTooLong(): boolean {
    return this.#now >= MAX_ROUND_TICKS || this.#inputs.length >= 3 * MAX_ROUND_INPUTS;
  }

  seatOf(id: number): number {
    return this.seats.findIndex((seat) => seat.id === id);
  }

  /** What a phone needs to be where the round is now. */
  story(): RelayMessage[] {
    const { number: round, game, seats, settled, lastTick } = this;
    return [
      {
        type: 'round',
        round,
        game,
        seats: [...seats],
        seed: this.#seed,
        startsAt: this.#startsAt,
        settled,
        inputs: this.#inputs,
      },
      ...(lastTick === undefined ? [] : [{ type: 'stop', tick: lastTick } as const]),
      ...(this.hasDisagreed ? [{ type: 'disagreement' } as const] : []),
    ];
  }

  /** One that comes too late is moved to the first tick that is still open. */
  place(seat: number, wanted: number, code: number): Extract<RelayMessage, { type: 'input' }> {
    const { settled } = this;
    const tick = Math.max(Math.min(wanted, this.#now + MOST_LEAD_TICKS), settled, this.#latestTicks[seat]);
    this.#latestTicks[seat] = tick;
    this.#inputs.push(tick, seat, code);
    return { type: 'input', tick, seat, code, settled };
  }

  /** Returns whether it is what any other phone has said of that moment. */
  agrees(at: number | 'end', hash: number): boolean {
    const known = this.#hashes.get(at) ?? hash;
    this.#hashes.set(at, known);
    const [oldest] = this.#hashes.keys();
    if (this.#hashes.size > KEPT_CHECKS && oldest !== 'end') this.#hashes.delete(oldest);
    return known === hash;
  }
}
