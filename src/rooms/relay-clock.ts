// The relay's clock, as a phone reckons it from the relay's beats.
import { TICKS_PER_SECOND } from '../engine/state.ts';
import { GRACE_TICKS } from './protocol.ts';

/** About ten seconds of them. */
const SAMPLES = 10;
/** In ms: room for an input to be slower than most. */
const MARGIN_MS = 70;
const MOST_LEAD_MS = 750;

export class RelayClock {
  /** The relay's time less ours, as each beat arrived. The highest is the one that was held up least. */
  #offsets: number[] = [];
  #roundTrips: number[] = [];
  #offset = 0;

  /** A phone's clock may have stood still while it slept. */
  reset(): void {
    [this.#offsets, this.#roundTrips] = [[], []];
  }

  note(time: number, roundTrip: number | null): void {
    this.#offsets = [...this.#offsets, time - performance.now()].slice(-SAMPLES);
    if (roundTrip !== null) this.#roundTrips = [...this.#roundTrips, roundTrip].slice(-SAMPLES);
    const trips = this.#roundTrips.toSorted((a, b) => a - b);
    const [quickest = 0, usual = 0] = [trips.at(0), trips.at(trips.length >> 1)];
    // All phones show the same tick at once, but for one so far off that its every input would come too late.
    const lead = usual / 2 + MARGIN_MS - (GRACE_TICKS * 1000) / TICKS_PER_SECOND;
    this.#offset = Math.max(...this.#offsets) + quickest / 2 + Math.min(Math.max(lead, 0), MOST_LEAD_MS);
  }

  /** Of a round that starts at that time of the relay's. It has a fraction, and is negative before the start. */
  tickSince(startsAt: number): number {
    return ((performance.now() + this.#offset - startsAt) * TICKS_PER_SECOND) / 1000;
  }
}
